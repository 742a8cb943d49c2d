"""Kinds of input that have broken other summarizers."""

import math
import os
import subprocess
import sys
import textwrap

import pytest

import xulase
from xulase import keyphrases, split_sentences, summarize
from xulase._engine.config import KEYPHRASE_METHODS, METHODS

FLOOD = (
    "The river flooded the town. The town asked for river barriers. Barriers cost the town money. "
    "Rain kept feeding the river."
)
every_method = pytest.mark.parametrize("method", METHODS)
every_keyphrase_method = pytest.mark.parametrize("method", KEYPHRASE_METHODS)


def texts(items):
    return [item.text for item in items]


@every_method
@pytest.mark.parametrize("text", ["", " ", "\n\t \r\n\xa0\u3000"])
def test_no_text_gives_an_empty_summary(method, text):
    summary = summarize(text, method=method)
    assert (summary.text, summary.sentences, summary.keyphrases, summary.themes) == ("", (), (), ())


@every_method
@pytest.mark.parametrize("text", ["Apricots ripen.", "And so. . . . And so. . . .", FLOOD.upper(), "?!", "12 34"])
def test_a_tiny_or_odd_text_gives_one_sentence(method, text):
    summary = summarize(text, method=method)
    assert len(summary.sentences) == 1
    assert all(math.isfinite(part.score) for part in (*summary.sentences, *summary.keyphrases, *summary.themes))


@every_method
@pytest.mark.parametrize("budget", [{}, {"ratio": 0.01}])
def test_a_small_share_gives_one_sentence_not_none(method, budget):
    assert len(summarize(FLOOD, method=method, **budget).sentences) == 1


@every_method
def test_a_word_budget_takes_whole_sentences(method):
    summary = summarize(FLOOD, words=12, method=method)
    assert 5 <= len(summary.text.split()) <= 12
    assert set(texts(summary.sentences)) <= set(texts(split_sentences(FLOOD)))


@every_keyphrase_method
def test_asking_for_too_many_keyphrases_gives_those_that_exist(method):
    found = texts(keyphrases(FLOOD, top=50, method=method))
    assert {"river", "town"} <= set(found)
    assert len(set(found)) == len(found) < 50
    assert all(phrase in FLOOD for phrase in found)


@every_method
def test_a_repeated_sentence_comes_once(method):
    assert summarize("The river flooded the town. " * 50, 3, method=method).text == "The river flooded the town."


def test_lexrank_finds_the_hub_among_isolated_sentences():
    text = "Cats sleep. Rivers flood towns. Rivers carry mud. Towns build walls. Owls hunt."
    scores = [sentence.score for sentence in summarize(text, 5, method="lexrank").sentences]
    assert scores.pop(1) > max(scores)
    assert len(scores) == 4
    assert summarize(text, 1, method="lexrank").text == "Rivers flood towns."


def test_a_full_stop_needs_no_space_after_it():
    found = texts(split_sentences("Rain fell.Rivers rose.Towns flooded."))
    assert found == ["Rain fell.", "Rivers rose.", "Towns flooded."]


@pytest.mark.parametrize(
    "sentence", ["The river rose 3.5 metres.", "See example.org for maps.", "Tursun et al. [2019] measured it."]
)
def test_a_full_stop_may_end_nothing(sentence):
    assert texts(split_sentences(f"Rain fell. {sentence} Towns flooded.")) == ["Rain fell.", sentence, "Towns flooded."]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_prose_is_joined_but_headings_and_items_stay_apart(newline):
    prose = [
        "The river rose through the night and by the morning it had flooded the lower streets of the old town.",
        "Engineers who came from the capital to look at the damage asked the council of Turpan for higher barriers.",
        "They named three needs.",
    ]
    items = ["- sand for the walls", "- pumps for the cellars", "- food for the workers"]
    text = "\n".join(["The flood", *textwrap.wrap(" ".join(prose), 70), *items]).replace("\n", newline)
    assert [" ".join(found.split()) for found in texts(split_sentences(text))] == ["The flood", *prose, *items]


@every_keyphrase_method
@pytest.mark.parametrize("times", [1, 3])
def test_the_arabic_comma_ends_a_phrase_but_no_sentence(method, times):
    text = " ".join(["ئالما، ئۆرۈك ۋە ئۈزۈم پىشتى."] * times)
    assert len(split_sentences(text)) == times
    found = keyphrases(text, 50, method=method)
    assert "ئالما" in texts(found)
    assert not any("،" in text[start:end] for phrase in found for start, end in phrase.spans)


@every_keyphrase_method
def test_inflections_make_one_keyphrase(method):
    found = keyphrases("Barriers protect towns. A barrier protects a town. Barriers cost money.", 50, method=method)
    stems = [tuple(word.removesuffix("s") for word in phrase.lower().split()) for phrase in texts(found)]
    assert len(set(stems)) == len(stems)
    assert len(found[stems.index(("barrier",))].spans) == 3


@every_keyphrase_method
def test_names_with_digits_are_keyphrases(method):
    text = "The H5N1 virus spreads. H5N1 infects birds. COVID-19 and H5N1 differ. COVID-19 spreads too."
    assert {"H5N1", "COVID-19"} <= set(texts(keyphrases(text, method=method)))


@every_keyphrase_method
def test_keyphrases_keep_the_spelling_of_the_text(method):
    text = "Köy üzümü. Köy pazarı üzümü satar."
    words = {word for phrase in texts(keyphrases(text, method=method)) for word in phrase.split()}
    assert {"Köy", "üzümü"} <= words <= set(text.replace(".", "").split())


def test_trailing_marks_are_not_lost():
    assert "".join(texts(split_sentences("Look at Tab. ??"))).replace(" ", "") == "LookatTab.??"


@every_method
@pytest.mark.parametrize("odd", ["\ud800", "\udc00\ud800", "a\ud83d\ude00", "\x00", "😀", "👩‍👩‍👧"])
def test_odd_characters_do_not_shift_offsets(method, odd):
    text = f"Owls {odd} hunt. {FLOOD}"
    summary = summarize(text, 1, method=method, query="money")
    [chosen] = summary.sentences
    assert chosen.text == text[chosen.start : chosen.end] == "Barriers cost the town money."
    assert {text[start:end] for p in summary.keyphrases if p.text == "town" for start, end in p.spans} == {"town"}


@pytest.mark.parametrize("mark", [".", ",", ""])
def test_five_megabytes_on_one_line(mark):
    """A quadratic stage would not finish."""
    text = " ".join(f"The river w{i % 4999} flooded the low town w{i % 1009} that year{mark}" for i in range(100_000))
    assert len(text) > 5_000_000
    sentences = texts(split_sentences(text))
    assert " ".join(sentences) == text
    assert max(len(sentence.split()) for sentence in sentences) <= xulase.Summarizer().max_sentence_words
    assert all(sentence.endswith(mark) for sentence in sentences)
    for method in METHODS:
        assert 1 <= len(summarize(text, 3, method=method).sentences) <= 3
    for method in KEYPHRASE_METHODS:
        assert len(keyphrases(text, 3, method=method)) == 3


@pytest.mark.parametrize(("name", "code"), [("UG", "ug"), ("ug-Arab", "ug"), ("Uyghur", "ug"), ("French", "fr")])
def test_a_language_has_many_names(name, code):
    assert summarize(FLOOD, language=name).language == code


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(xulase.XulaseError, match=r"'xx'.*fr \(French\).*ug \(Uyghur\)"):
        summarize(FLOOD, language="xx")


def test_every_process_gives_the_same_output():
    script = f"import xulase; print([xulase.summarize({FLOOD!r}, 2, method=m).to_dict() for m in {METHODS}])"
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": str(seed)}).strip()
        for seed in range(10)
    }
    assert outputs == {str([summarize(FLOOD, 2, method=method).to_dict() for method in METHODS]).encode()}


@every_method
def test_an_earlier_document_leaves_no_trace(method):
    before = summarize(FLOOD, 2, method=method).to_dict()
    assert len(before["sentences"]) == 2
    for language in ("en", "tr", "und"):
        other = xulase.Summarizer(method=method, language=language, stop_words=["river"])
        other.summarize(f"Owls hunt mice. {FLOOD.upper()} Towns sleep. " * 40, 5, title="Town owls").to_dict()
        assert summarize(FLOOD, 2, method=method).to_dict() == before


@every_method
def test_reprints_add_no_near_duplicates(method):
    article = [
        "The river flooded the lower streets of the old town on Monday night.",
        "Engineers asked the council for higher barriers along both banks.",
        "Farmers lost most of their apricot harvest to mud and standing water.",
    ]
    versions = [
        article,
        [article[0].replace("Monday", "Tuesday"), article[1].replace("higher", "much higher"), article[2]],
        [article[0], article[1].replace("council", "city council"), article[2].replace("Farmers", "Growers")],
    ]
    sources = [" ".join(version) for version in versions]
    chosen = xulase.summarize_together(sources, 9, method=method).sentences
    assert sorted(versions[sentence.source].index(sentence.text) for sentence in chosen) == [0, 1, 2]
    assert all(sources[sentence.source][sentence.start : sentence.end] == sentence.text for sentence in chosen)


@every_method
def test_any_inflection_of_a_query_comes_first(method):
    summary = summarize(FLOOD, 2, method=method, query="barrier")
    assert texts(summary.sentences) == ["The town asked for river barriers.", "Barriers cost the town money."]
    assert summary.query_matched is True


@every_method
def test_a_query_that_matches_nothing_gives_the_ordinary_summary(method):
    summary, ordinary = summarize(FLOOD, 2, method=method, query="giraffe"), summarize(FLOOD, 2, method=method)
    assert summary.sentences == ordinary.sentences
    assert len(summary.sentences) == 2
    assert (summary.query_matched, ordinary.query_matched) == (False, None)


@pytest.mark.parametrize(
    ("matrix", "cause"),
    [([[1, -0.5], [-0.5, 1]], "negative"), ([[1, math.nan], [math.nan, 1]], "NaN"), ([[1, 0, 0], [0, 1, 0]], "square")],
)
def test_lexrank_refuses_a_bad_matrix(matrix, cause):
    with pytest.raises(ValueError, match=cause):
        xulase.kernels.lexrank(matrix)
