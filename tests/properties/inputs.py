"""Generated inputs. Vocabularies are small, so that repeats and ties are common. The word lists are model-written."""

from hypothesis import strategies as st

VOCABULARIES = {
    "und": "ka lo mi nu pe ra so tu vi wo xa ze",
    "en": "river rivers town the flood of barrier barriers is large mud overall 12 walls and building quickly rain",
    "ug": "دەريا دەريانىڭ شەھەر ۋە چوڭ كەلكۈن شەھەرگە كەلدى بۇ يېڭى دېمەك كەلگەن 12 مەكتەپ مەكتىپى ئوقۇغان ئوقۇدى",
}
SHARES = st.sampled_from([0, 0.1, 0.25, 0.4, 0.5, 0.8, 1])

budgets = st.one_of(
    st.fixed_dictionaries({"sentences": st.integers(1, 12)}),
    st.fixed_dictionaries({"words": st.integers(1, 60)}),
    st.fixed_dictionaries({"chars": st.integers(1, 300)}),
    st.fixed_dictionaries({"ratio": st.sampled_from([0.01, 0.1, 0.25, 0.3, 0.5, 0.7, 1])}),
    st.just({}),
)
GROWTH = {"min_count": st.integers(1, 3), "min_confidence": SHARES, "max_phrase_words": st.integers(1, 8)}
growth_thresholds = st.fixed_dictionaries({}, optional=GROWTH)
thresholds = st.fixed_dictionaries(
    {},
    optional={
        **GROWTH,
        "min_entropy": st.sampled_from([0, 0.3, 0.6931471805599453, 1, 5]),
        "max_keywords": st.integers(1, 6),
        "max_overlap": SHARES,
        "near_duplicate": SHARES,
        "themes": st.integers(1, 6),
        "theme_rounds": st.integers(0, 3),
        "block_sentences": st.integers(1, 12),
        "damping": SHARES,
        "tolerance": st.sampled_from([1e-9, 0.0123]),
        "lexrank_rounds": st.integers(1, 5),
        "lexrank_share": SHARES,
        "verb_weight": st.sampled_from([0, 0.3, 1, 2]),
        "title_weight": st.sampled_from([0, 1, 3]),
        "cue_weight": st.sampled_from([0, 1, 3]),
        "fragment_weight": SHARES,
    },
)
# Hypothesis's own lists are mostly short. A seeded generator fills documents of a drawn size, and far more quickly.
generators = st.randoms(use_true_random=True)


def runs(random, vocabulary, count):
    """`count` items, many of them in stock runs, as the words of real phrases are."""
    stock = [random.choices(vocabulary, k=random.randint(1, 5)) for _ in range(4)]
    items = []
    while len(items) < count:
        items += random.choice(stock) if random.random() < 0.4 else [random.choice(vocabulary)]
    return items[:count]


@st.composite
def token_streams(draw):
    """Terms from 0 up, with -1 for a barrier."""
    terms = list(range(-draw(st.integers(0, 1)), draw(st.integers(1, 12))))
    return runs(draw(generators), terms, draw(st.integers(0, 200)))


@st.composite
def sentence_lists(draw, language, most=24):
    random = draw(generators)
    vocabulary = VOCABULARIES[language].split()
    vocabulary = vocabulary[: draw(st.integers(1, len(vocabulary)) | st.just(len(vocabulary)))]
    longest = draw(st.integers(1, 12))
    sizes = [random.randint(1, longest) for _ in range(draw(st.integers(1, most)))]
    words = iter(runs(random, vocabulary, sum(sizes)))
    sentences = []
    for size in sizes:
        if sentences and random.random() < 0.1:
            sentences.append(random.choice([*sentences, "* * *"]))
            continue
        body = "".join(next(words) + random.choice([" "] * 9 + [", "]) for _ in range(size)).rstrip(", ")
        sentences.append(body + random.choice([".", ".", ".", ".", "!", "?", "؟", ".»", "?!", ". )", " 3.5", ""]))
    return sentences


def word_lists(language):
    """A title or a query. "qoz" is in no document."""
    return st.lists(st.sampled_from([*VOCABULARIES[language].split(), "qoz"]), min_size=1, max_size=4).map(" ".join)


@st.composite
def vector_lists(draw, least=0):
    """Sparse rows of small counts: some are equal, some are zero, and many pairs share nothing."""
    random, width = draw(generators), draw(st.integers(1, 10))
    values = [0] * draw(st.integers(1, 10)) + [1, 1, 2, 3]
    return [random.choices(values, k=width) for _ in range(draw(st.integers(max(1, least), 24)))]


@st.composite
def similarity_matrices(draw):
    """Symmetric, from 0 to 1: either with few values, so that ties abound, or with hardly any tie."""
    random, size = draw(generators), draw(st.integers(1, 24))
    levels = draw(st.sampled_from([1, 2, 4, 10, 10**6]))
    density = draw(st.sampled_from([0.1, 0.4, 1]))
    matrix = [[1.0] * size for _ in range(size)]
    for row in range(size):
        for column in range(row):
            matrix[row][column] = matrix[column][row] = random.randint(0, levels) / levels * (random.random() < density)
    return matrix
