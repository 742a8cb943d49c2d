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
ENDINGS = [".", ".", ".", ".", "!", "?", "؟", ".»", "?!", ". )", " 3.5", ""]

# Long inputs are drawn as bytes, one for each word or number: Hypothesis makes those quickly and shrinks them well.


def long_lists(items, most, least=1):
    """Lists of any size up to `most`. Hypothesis's own are mostly short."""
    return st.integers(least, most).flatmap(lambda size: st.lists(items, min_size=size, max_size=most))


def grids(rows, columns):
    return st.lists(st.binary(min_size=columns, max_size=columns), min_size=rows, max_size=rows)


@st.composite
def run_makers(draw, vocabulary):
    """A function from bytes to items. High bytes stand for stock runs, which recur as real phrases do."""

    def item(byte):
        return vocabulary[byte % len(vocabulary)]

    stock = [list(map(item, run)) for run in draw(st.tuples(*[st.binary(min_size=1, max_size=5)] * 4))]
    return lambda data: [each for byte in data for each in (stock[byte % 4] if byte > 170 else [item(byte)])]


@st.composite
def token_streams(draw):
    """Terms from 0 up, with -1 for a barrier."""
    terms = list(range(-draw(st.integers(0, 1)), draw(st.integers(1, 12))))
    return draw(run_makers(terms))(b"".join(draw(long_lists(st.binary(min_size=1, max_size=8), 25, least=0))))


@st.composite
def sentence_lists(draw, language, most=24):
    vocabulary = VOCABULARIES[language].split()
    vocabulary = vocabulary[: draw(st.integers(1, len(vocabulary)) | st.just(len(vocabulary)))]
    words_of = draw(run_makers(vocabulary))
    sentences = []
    # The first byte chooses the ending, and the second may choose a repeat.
    for ending, repeat, *body in draw(long_lists(st.binary(min_size=3, max_size=2 + draw(st.integers(1, 8))), most)):
        if sentences and repeat > 230:
            sentences.append([*sentences, "* * *"][repeat % (len(sentences) + 1)])
            continue
        runs = [" ".join(words_of([byte])) + ("," if byte % 7 == 6 else "") for byte in body]
        sentences.append(" ".join(runs).rstrip(",") + ENDINGS[ending % len(ENDINGS)])
    return sentences


@st.composite
def longer_texts(draw):
    """Up to 70 plain sentences over a wider vocabulary."""
    vocabulary = [stem + end for stem in VOCABULARIES["und"].split() for end in ("n", "lar", "dik", "m", "sta")]
    words_of = draw(run_makers(vocabulary))
    bodies = draw(long_lists(st.binary(min_size=3, max_size=9), 70, least=30))
    return " ".join(" ".join(words_of(body)).capitalize() + "." for body in bodies)


def word_lists(language):
    """A title or a query. "qoz" is in no document."""
    return st.lists(st.sampled_from([*VOCABULARIES[language].split(), "qoz"]), min_size=1, max_size=4).map(" ".join)


@st.composite
def vector_lists(draw):
    """Sparse rows of small counts: some are equal, some are zero, and many pairs share nothing."""
    values, width = [0] * draw(st.integers(1, 10)) + [1, 1, 2, 3], draw(st.integers(1, 10))
    rows = draw(long_lists(st.binary(min_size=width, max_size=width), 24))
    return [[values[byte % len(values)] for byte in row] for row in rows]


@st.composite
def similarity_matrices(draw):
    """Symmetric, from 0 to 1: either with few values, so that ties abound, or with few ties."""
    size, levels = draw(st.integers(1, 24)), draw(st.sampled_from([1, 2, 4, 10, 255]))
    density, grid = draw(st.sampled_from([1, 0.4, 0.1])), draw(grids(size, size))

    def similarity(row, column):
        """The byte below the diagonal gives the value, and the one above says whether there is an edge."""
        low, high = sorted((row, column))
        return grid[high][low] % (levels + 1) / levels * (grid[low][high] < 256 * density)

    return [[1.0 if row == column else similarity(row, column) for column in range(size)] for row in range(size)]
