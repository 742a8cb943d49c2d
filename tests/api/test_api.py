"""The Python API: options, errors, results, budgets, stop words, titles and queries."""

import copy
import dataclasses
import json
import math
import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import xulase
from xulase import Document, Summarizer, XulaseError, keyphrases, split_sentences, summarize, summarize_together
from xulase._engine.config import METHODS
from xulase.document import MAX_CHARS

LINES = [
    "The river flooded the town.",
    "The town asked for river barriers.",
    "Barriers cost the town money.",
    "Rain kept feeding the river.",
    "Farmers planted apricot trees on the hill.",
    "Owls hunt at night.",
]
TEXT = " ".join(LINES)
TAKE_TEXT = [summarize, keyphrases, split_sentences, xulase.detect_language, lambda text: summarize_together([text])]
every_method = pytest.mark.parametrize("method", METHODS)


def unrelated(count):
    """Sentences of three words and 20 characters, no two of which share a word."""
    return Document.from_sentences(f"ka{i:03} lon{i:03} min{i:03}." for i in range(count))


def indices(summary):
    return [sentence.index for sentence in summary.sentences]


def words_of(phrases):
    return {word.lower() for phrase in phrases for word in phrase.text.split()}


def check_refusal(error, message, call, *arguments, **options):
    with pytest.raises(error, match=message) as caught:
        call(*arguments, **options)
    assert isinstance(caught.value, XulaseError)


@every_method
@pytest.mark.parametrize(
    ("total", "budget", "expected"),
    [
        *[(total, {}, expected) for total, expected in [(2, 1), (7, 1), (8, 2), (25, 5), (80, 10)]],
        *[(10, {"sentences": size}, expected) for size, expected in [(3, 3), (11, 10), (10**30, 10), (np.int8(2), 2)]],
        *[(10, {"ratio": size}, expected) for size, expected in [(0.24, 2), (0.25, 3), (1, 10), (Fraction(1, 2), 5)]],
        (80, {"ratio": 0.5}, 40),
        (45, {"ratio": 0.7}, 32),
        *[(10, {"words": size}, expected) for size, expected in [(2, 0), (3, 1), (8, 2), (9, 3)]],
        *[(10, {"chars": size}, expected) for size, expected in [(19, 0), (20, 1), (40, 1), (41, 2), (10**30, 10)]],
    ],
)
def test_budgets(method, total, budget, expected):
    assert len(summarize(unrelated(total), method=method, **budget).sentences) == expected


@every_method
def test_a_sentence_that_does_not_fit_is_passed_over(method):
    assert summarize(TEXT, words=4, method=method).text == "Owls hunt at night."


def test_a_word_budget_counts_characters_in_scripts_without_spaces():
    assert [summarize("河水淹没了城市。", words=words).text for words in (6, 8)] == ["", "河水淹没了城市。"]


@every_method
def test_a_sentence_without_content_is_the_last_resort(method):
    document = Document.from_sentences(["And so it was.", "Rivers flood the towns every spring.", "Or not."])
    assert indices(summarize(document, 3, method=method, language="en")) == [1]
    assert indices(summarize(document, words=5, method=method, language="en")) == [0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"tokens": 9}, ValueError, "tokens and tokenizer together"),
        ({"sentences": 0}, ValueError, "sentences must be at least 1"),
        ({"words": -5}, ValueError, "words must be at least 1"),
        ({"chars": 2.5}, TypeError, "chars must be a whole number"),
        *[({"sentences": size}, TypeError, "sentences must be a whole number") for size in (True, 1.0, "1", [1])],
        *[({"ratio": size}, ValueError, "ratio must be above 0 and at most 1") for size in (0, 20, math.nan, math.inf)],
        *[({"method": name}, ValueError, "auto, semantic, subtheme, lexrank, lead") for name in ("best", None, [])],
        ({"language": 5}, TypeError, "language must be a str"),
        ({"title": b"Flood"}, TypeError, "title must be a str"),
        ({"query": b"river"}, TypeError, "query must be a str"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    summarize(TEXT, 1)  # remembered, and equal to True and 1.0
    check_refusal(error, message, summarize, TEXT, **options)
    check_refusal(error, message, summarize_together, [TEXT], **options)
    if "title" not in options:
        check_refusal(error, message, xulase.summarize_many, [], **options)


def test_a_bad_keyphrase_option_is_named():
    check_refusal(ValueError, "top must be at least 1", keyphrases, TEXT, 0)
    check_refusal(TypeError, "top must be a whole number", keyphrases, TEXT, [3])
    check_refusal(ValueError, "choose from auto, semantic$", keyphrases, TEXT, method="lead")


@pytest.mark.parametrize(
    "name", [field.name for field in dataclasses.fields(Summarizer) if isinstance(field.default, int | float)]
)
@pytest.mark.parametrize("value", [-1, math.nan, math.inf, "2", None])
def test_every_threshold_is_checked(name, value):
    check_refusal(ValueError, name, Summarizer, **{name: value})


@pytest.mark.parametrize("call", TAKE_TEXT)
@pytest.mark.parametrize(
    ("value", "message"),
    [(None, "not NoneType"), (b"Rain.", "decode"), (Path("a.txt"), "xulase.read"), (LINES, "list")],
)
def test_what_is_not_text_is_refused(call, value, message):
    check_refusal(TypeError, message, call, value)


@pytest.mark.parametrize("call", TAKE_TEXT)
def test_a_text_past_the_limit_is_refused(call):
    check_refusal(ValueError, "limit is 64,000,000", call, "a" * (MAX_CHARS + 1))


@pytest.mark.parametrize(
    "call",
    [summarize_together, xulase.summarize_many, Document.from_sentences, lambda words: Summarizer(stop_words=words)],
)
def test_one_string_is_not_taken_for_a_list(call):
    check_refusal(TypeError, "must be a list", call, TEXT)


def test_the_bad_one_of_several_texts_is_named():
    with pytest.raises(TypeError, match="document 1") as caught:
        summarize_together([TEXT, None])
    assert caught.value.document == 1


def test_a_subclass_of_str_is_text():
    assert summarize(np.str_(TEXT), 2).to_dict() == summarize(TEXT, 2).to_dict()
    assert summarize(np.str_(TEXT), 1, method="lead").text == LINES[0]


def test_a_summarizer_is_a_value():
    summarizer = Summarizer(method="semantic", language="English", stop_words=iter(["the", "town"]), min_count=3)
    summary = summarizer.summarize(TEXT, 2)
    assert len(summary.sentences) == 2
    same = Summarizer(method="semantic", language="en", stop_words={"town", "the"}, min_count=3)
    for twin in (same, pickle.loads(pickle.dumps(summarizer)), copy.deepcopy(summarizer)):
        assert (twin, hash(twin), twin(TEXT, 2)) == (summarizer, hash(summarizer), summary)
    assert dataclasses.replace(summarizer, min_count=2) != summarizer
    assert "town" in words_of(dataclasses.replace(summarizer, stop_words=None).keyphrases(TEXT))


def test_nothing_can_be_changed():
    summary = summarize(TEXT, 2)
    parts = [summary, summary.sentences[0], summary.keyphrases[0], split_sentences(TEXT)[0], Document(TEXT)]
    for value, name in [*((part, "text") for part in parts), (summary.themes[0], "score"), (Summarizer(), "method")]:
        with pytest.raises(AttributeError):
            setattr(value, name, "lead")


@every_method
def test_a_summary_is_a_value(method):
    summary = summarize(TEXT, 2, method=method, title="Barriers", query="town")
    assert len(summary.sentences) == 2
    twin = pickle.loads(pickle.dumps(summary))
    assert (twin, hash(twin), twin.to_dict()) == (summary, hash(summary), summary.to_dict())
    assert [(s, s.theme) for s in pickle.loads(pickle.dumps(summary.sentences))] == [
        (s, s.theme) for s in summary.sentences
    ]
    assert summary != summarize(TEXT, 3, method=method)
    assert json.loads(json.dumps(summary.to_dict())) == summary.to_dict()
    assert (str(summary), summary.method, summary.language) == (summary.text, method, "en")


def test_threads_can_share_a_summarizer():
    summarizer = Summarizer(extra_stop_words=["town"])
    texts = [" ".join(LINES[i % 6 :] + LINES[: i % 5]) for i in range(200)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: summarizer(text, 2).to_dict(), texts))
    assert found == [summarizer(text, 2).to_dict() for text in texts]
    assert all(result["text"] for result in found)


def test_stop_words_replace_or_add_to_those_of_the_language():
    def words(**options):
        return words_of(Summarizer(method="semantic", language="en", **options).keyphrases(TEXT, 50))

    assert {"the", "river"} & words() == {"river"}
    assert {"the", "river"} & words(extra_stop_words=["RIVER"]) == set()
    assert {"the", "river"} & words(stop_words=["river"]) == {"the"}
    assert {"the", "river"} & words(stop_words=[]) == {"the", "river"}


def test_the_callers_sentences_are_kept():
    document = Document.from_sentences(["Rain fell. Rivers rose.", " ", "no mark", "goes\non", "word " * 300], "Rain")
    expected = ["Rain fell. Rivers rose.", "no mark", "goes\non", ("word " * 300).strip()]
    assert [sentence.text for sentence in summarize(document, 9, method="lead").sentences] == expected
    assert document.title == "Rain"
    assert summarize(Document.from_sentences([])).sentences == ()
    check_refusal(TypeError, "each sentence must be a str", Document.from_sentences, ["Rain fell.", None])


def test_a_title_favours_the_sentences_that_share_its_words():
    summarizer = Summarizer(method="subtheme", themes=1, title_weight=2)
    assert indices(summarizer(TEXT, 1)) != [5]
    assert indices(summarizer(TEXT, 1, title="The hunting owl")) == [5]
    assert indices(summarizer(Document(TEXT, "The hunting owl"), 1)) == [5]
    assert indices(summarizer(Document(TEXT, "The hunting owl"), 1, title="Apricots")) == [4]
    assert indices(summarizer.summarize_together([Document(TEXT, "Apricots"), "Mud dried."], 1, title="Owls")) == [5]


@every_method
def test_the_best_match_of_a_query_comes_first_and_others_fill_the_budget(method):
    assert indices(summarize(TEXT, 1, method=method, query="the town's money")) == [2]
    assert indices(summarize(TEXT, 3, method=method, query="the town's money")) == [0, 1, 2]
    filled = indices(summarize(TEXT, 3, method=method, query="owl"))
    assert (len(filled), filled[-1]) == (3, 5)


@pytest.mark.parametrize("query", ["", "the", "?!"])
def test_a_query_without_content_words_matches_nothing(query):
    summary = summarize(TEXT, 2, query=query)
    assert len(summary.sentences) == 2
    assert (summary.query_matched, summary.sentences) == (False, summarize(TEXT, 2).sentences)


def test_every_match_of_a_query_covers_its_keywords():
    """The second sentence is taken though it brings little, and the third must then count as bringing little too."""
    summarizer = Summarizer(method="semantic", language="und", min_entropy=5, max_overlap=0.3)
    document = Document.from_sentences(["ka lo mi nu.", "ka lo pe.", "pe ra.", "so.", "ra."])
    assert indices(summarizer(document, 3, query="ka")) == [0, 1, 4]


@every_method
def test_sources_count_empty_texts_too(method):
    summary = summarize_together(iter(["", LINES[0], " ", Document(LINES[5])]), 5, method=method)
    assert [(s.source, s.index, s.start, s.text) for s in summary.sentences] == [
        (1, 0, 0, LINES[0]),
        (3, 1, 0, LINES[5]),
    ]
    assert summarize_together([], method=method).text == ""


@every_method
def test_a_sentence_shared_by_texts_in_two_languages_comes_once(method):
    shared = "Protected barriers."
    sources = [f"{shared} {TEXT}", f"{shared} Köy pazarında üzüm ve kayısı satılıyor, çünkü bu yıl çok yağmur yağdı."]
    assert list(map(xulase.detect_language, sources)) == ["en", "tr"]
    assert summarize_together(sources, 20, method=method).text.count(shared) == 1


def test_a_summary_finds_its_own_details_whatever_was_read_since():
    first = "The river flooded the town. The town asked for barriers. Barriers stop the river."
    expected = xulase.summarize(first, 1).to_dict()
    late = xulase.summarize(first, 1)
    xulase.summarize("Owls hunt at night. Owls sleep by day.", 1)
    assert late.to_dict() == expected
    assert "river" in [phrase["text"] for phrase in expected["keyphrases"]]


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_summary_survives_every_pickle_protocol(protocol):
    text = "# Flood\n\nThe river, which few had feared, flooded the whole town on Monday. The town asked for barriers."
    summary = xulase.summarize(text, chars=50, shorten=True)
    expected = summary.to_dict()
    twin, sentences = pickle.loads(pickle.dumps((summary, summary.sentences), protocol))
    assert (twin, twin.to_dict(), sentences) == (summary, expected, summary.sentences)
    assert [theme.to_dict() for theme in twin.themes] == expected["themes"]


@pytest.mark.parametrize("filler", ["a", "ئ", "😀", "\uffff", "\ud800"])
def test_a_long_string_keeps_its_offsets_and_letters(filler):
    texts = ["😀 Owls hunt.", f"{filler} " * 40_000 + "\n\n" + "The 𐐀𐐨𐐩𐐪 barrier held. We saw the 𐐀𐐨𐐩𐐪 barrier. " * 2]
    summary = xulase.Summarizer(language="en", terms=["𐐀𐐨𐐩𐐪 barrier"]).summarize_together(texts, 1)
    term = summary.keyphrases[0]
    assert {term.text, *(texts[1][start:end] for start, end in term.spans)} == {"𐐀𐐨𐐩𐐪 barrier"}
    assert term.sources == (1, 1, 1, 1)
