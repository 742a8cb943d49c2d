"""The sentence ranker's features, its trees and the model format, against the reference."""

from array import array
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import forest
from reference import sentences as reference
from xulase import Corpus, Summarizer, _core
from xulase.errors import FormatError
from xulase.readers.builder import DocumentBuilder

from .bridge import analysed
from .inputs import VOCABULARIES
from .looks import looks

NAMES = _core.SENTENCE_FEATURES
ROOT = Path(__file__).parents[2]
BUILT_IN = _core.read_model((ROOT / "rust/core/models/summary/sentences.model").read_bytes())["sentences"]
TREES, PRIOR, WORD_WEIGHTS = BUILT_IN.trees, BUILT_IN.linear["prior"], BUILT_IN.words["words"]
EXTRA_WORDS = {"und": "b2 Ka", "en": "we but River www.example.org", "ug": "بىز لېكىن Tarim"}
EXAMPLES = {"en": "karez.en.txt", "ug": "apricots.ug.txt"}


def capitalized(text):
    return text[0].upper() + text[1:]


def texts(language):
    words = st.sampled_from(f"{VOCABULARIES[language]} {EXTRA_WORDS[language]}".split())
    body = st.lists(st.tuples(words, st.sampled_from([" ", " ", " ", ", "])).map("".join), min_size=1, max_size=25)
    ends = st.sampled_from([". ", ". ", ".\n\n", "? ", ".» ", "\n\n"])
    sentence = st.tuples(
        st.sampled_from(["", "", "«"]), body.map(lambda it: capitalized("".join(it).strip(", "))), ends
    )
    return st.lists(sentence.map("".join), min_size=1, max_size=16).map("".join)


def core_rows(engine, text):
    values = array("f", _core.sentence_example(engine, text)[1])
    return [values[start : start + len(NAMES)] for start in range(0, len(values), len(NAMES))]


def check_text(text, language, others=None):
    summarizer = Summarizer(language=language)
    engine, corpus = summarizer.engine, None
    if others:
        engine = engine.with_corpus(Corpus.build(others, language=language, threads=1, min_count=1).core)
        corpus = [analysed(summarizer, [other]) for other in others]
    inputs = analysed(summarizer, [text]), looks(summarizer, [text]), corpus
    rows = core_rows(engine, text)
    for found, expected in zip(rows, reference.features(*inputs), strict=True):
        assert dict(zip(NAMES, found, strict=True)) == pytest.approx(expected, rel=1e-4, abs=1e-4)

    # The trees get the core's rows, since a rounding error could cross a threshold.
    owners, keys, _ = (array("I", column) for column in _core.sentence_example(engine, text)[3])
    expected = []
    for number, (values, sentence) in enumerate(zip(rows, inputs[0], strict=True)):
        row = dict(zip(NAMES, values, strict=True))
        own_keys = [key for owner, key in zip(owners, keys, strict=True) if owner == number]
        assert own_keys[:-2] == [term >> 32 for term in sentence.terms]
        expected.append(
            forest.score(TREES, [row[name] for name in BUILT_IN.features])
            + sum(weight * row[name] for name, weight in PRIOR.items())
            + reference.word_score(sentence, WORD_WEIGHTS, own_keys[-2:])
        )
    assert _core.sentence_scores(engine, text) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("language", VOCABULARIES)
@given(data=st.data())
def test_features_and_scores(language, data):
    check_text(data.draw(texts(language)), language)


@given(text=texts("en"), others=st.lists(texts("en"), min_size=1, max_size=3))
def test_features_and_scores_with_a_corpus(text, others):
    check_text(text, "en", others * 10)


@pytest.mark.parametrize("language", EXAMPLES)
def test_features_and_scores_of_a_longer_text(language):
    check_text("\n\n".join([(ROOT / "examples" / EXAMPLES[language]).read_text("utf8")] * 3), language)


def test_features_and_scores_with_headings_and_items():
    builder = DocumentBuilder()
    for kind in ["heading", "paragraph", "item", "item", "heading", "paragraph", "heading", "paragraph"]:
        builder.add(kind, "River walls" if kind == "heading" else "The river rose over the walls. Mud filled the town.")
    check_text(builder.finish(None), "en")


values = st.floats(-300, 300, width=32).filter(lambda value: abs(value) > 1e-30) | st.sampled_from([0.0, 0.5, 1.0])


def trees(depth=_core.TREE_DEPTH):
    leaves = st.floats(-2, 2, width=32)
    return leaves | st.tuples(st.integers(0, 2), values, trees(depth - 1), trees(depth - 1)) if depth else leaves


@given(trees=st.lists(trees(), max_size=5), rows=st.lists(st.tuples(values, values, values), max_size=40))
def test_a_saved_forest_scores_as_its_trees_do(trees, rows):
    ranker = _core.read_model(_core.write_model({"trial": _core.Ranker(["a", "b", "c"], trees)}))["trial"]
    found = array("f", ranker.scores(array("f", [value for row in rows for value in row]).tobytes()))
    assert list(found) == pytest.approx([forest.score(trees, row) for row in rows], abs=1e-3)
    assert list(found) == pytest.approx([forest.score(ranker.trees, row) for row in rows], abs=1e-5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"%PDF" + data, "not a xulase model"),
        (lambda data: data[:-1], "damaged or cut short"),
        (lambda data: data[:14] + b"\x09" + data[15:], "newer xulase"),
    ],
)
def test_an_unreadable_model_is_refused_with_the_cause(change, cause):
    with pytest.raises(FormatError, match=cause):
        _core.read_model(change(_core.write_model({"sentences": BUILT_IN})))
