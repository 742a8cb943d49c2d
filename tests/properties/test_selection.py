"""How `auto` fills a budget, against the reference."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference import greedy, queries
from reference.selection import Selection
from xulase import Document, Summarizer, _core

from .bridge import analysed, content_terms
from .inputs import VOCABULARIES, budgets, long_lists, run_makers, word_lists
from .looks import looks
from .queries import MODEL, core_relevance, match_features

SUMMARIZER = Summarizer(language="en")
# Wide enough that most sentences are not near-duplicates.
WORDS = [
    *VOCABULARIES["en"].split(),
    *(stem + end for stem in VOCABULARIES["und"].split() for end in ("n", "lar", "dik")),
]
OPENINGS, ENDINGS = ["", "", "But "], [".", ".", ".", ".", "?", ""]

any_budget = budgets | st.fixed_dictionaries({"words": st.integers(20, 90)})
probes = st.none() | word_lists("en")
more_examples = settings(max_examples=settings().max_examples * 2)


@st.composite
def document_lists(draw, count, most):
    """Texts that share their stock phrases. Scraps of a few words stand among long sentences."""
    words_of = draw(run_makers(WORDS))

    def sentence(data):
        opening, ending, length, *body = data
        words = words_of(body)[: 5 if length % 4 == 3 else 1 + length % 23]
        return OPENINGS[opening % len(OPENINGS)] + " ".join(words) + ENDINGS[ending % len(ENDINGS)]

    sentences = long_lists(st.binary(min_size=26, max_size=26).map(sentence), most)
    return [Document.from_sentences(draw(sentences)) for _ in range(draw(count))]


def check(documents, budget, title=None, query=None):
    summary = SUMMARIZER.summarize_together(documents, title=title, query=query, **budget)
    found = {sentence.index: sentence.score for sentence in summary.sentences}

    sentences, seen, together = analysed(SUMMARIZER, documents), looks(SUMMARIZER, documents), len(documents) > 1
    selection = Selection(sentences, budget, SUMMARIZER.near_duplicate, together)
    rows = match_features(SUMMARIZER, sentences, seen, query or "")
    relevance = queries.relevance(rows, MODEL["relevance"])
    asked = [token[0] for token in SUMMARIZER.engine.tokens([query or ""])]
    if query:
        assert core_relevance(SUMMARIZER.engine, documents, query) == pytest.approx(relevance, rel=1e-4)
    if any(relevance):
        objective = queries.Answer(sentences, seen, rows, asked, MODEL)
    elif together:
        objective = greedy.Coverage(sentences, seen, counts_length=selection.unit != "sentences")
    else:
        objective = greedy.Novelty(sentences, seen, _core.sentence_scores(SUMMARIZER.engine, documents[0]))
    adjustments = greedy.Adjustments(sentences, seen, content_terms(SUMMARIZER, title))
    expected = greedy.Greedy(objective, adjustments, selection, found).summarize(relevance, len(asked) >= 4)
    assert found == pytest.approx(expected, rel=1e-4)


@more_examples
@given(document_lists(st.just(1), 20), any_budget, probes, probes)
def test_one_text(documents, budget, title, query):
    check(documents, budget, title, query)


@more_examples
@given(document_lists(st.integers(2, 4), 7), any_budget, probes, probes)
def test_several_texts(documents, budget, title, query):
    check(documents, budget, title, query)


@given(document_lists(st.just(1), 14))
@settings(max_examples=settings().max_examples // 4)
def test_every_budget_in_words(documents):
    """The rules for the last picks decide only at some sizes of a budget."""
    for words in range(10, 110, 9):
        check(documents, {"words": words})


def test_the_earlier_of_equal_gains_wins():
    texts = ["Kalar lodik min nun pen.", "Ralar sodik tun vin won.", "Xalar zedik kan lon ran."]
    assert [it.source for it in Summarizer(language="und").summarize_together(texts, 2).sentences] == [0, 1]
