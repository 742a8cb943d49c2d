"""Queries for numbers and parts of words, and texts that mix languages."""

from pathlib import Path

import pytest

import xulase
from xulase._engine.config import KEYPHRASE_METHODS, METHODS

EXAMPLES = Path(__file__).parents[2] / "examples"
UYGHUR, ENGLISH = ((EXAMPLES / name).read_text("utf8") for name in ("apricots.ug.txt", "karez.en.txt"))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("opening", "wanted", "query"),
    [
        ("The harvest failed in 2019.", "Prices rose in 2021.", "2021"),
        ("The harvest failed in 2019.", "The harvest doubled in 2021.", "2021 harvest"),
        ("The harvest failed in the town.", "Prices are on example.org today.", "example.org"),
        ("The harvest failed in the town.", "COVID-19 closed the market.", "covid"),
        ("The harvest failed on 19 farms.", "COVID closed the market.", "COVID-19"),
        (UYGHUR, "ئاتا-ئانىسى مەكتەپكە كەلدى.", "ana"),
        (UYGHUR, "ئۇ 1987-يىلى تۇغۇلغان.", "1987"),
    ],
    ids=range(7),
)
def test_a_query_finds_numbers_addresses_and_parts_of_words(opening, wanted, query, method):
    summary = xulase.summarize(f"{opening}\n\n{wanted}", 1, query=query, method=method)
    assert (summary.text, summary.query_matched) == (wanted, True)


@pytest.mark.parametrize("method", KEYPHRASE_METHODS)
@pytest.mark.parametrize(
    "text",
    [
        f"{UYGHUR}\n\n{ENGLISH[:800]}",
        f"{UYGHUR[:400]}\n\n{ENGLISH}",
        "Река затопила старый город. " * 60 + ENGLISH[:600],
    ],
    ids=["ug", "en", "ru"],
)
def test_stop_words_of_the_other_language_are_no_keyphrases(text, method):
    phrases = [phrase.text.lower().split() for phrase in xulase.keyphrases(text, 50, method=method)]
    assert len(phrases) >= 10
    assert not {word for words in phrases for word in (words[0], words[-1])} & {"the", "and", "of", "ۋە", "بىلەن"}


def test_a_common_uyghur_word_is_not_taken_for_an_english_stop_word():
    assert "at" in [phrase.text for phrase in xulase.keyphrases("at keldi. at ketti.", language="ug")]


def test_a_table_is_not_read_as_its_headings():
    frame = type("DataFrame", (), {"columns": ["text"], "__iter__": lambda self: iter(self.columns)})()
    for table in (frame, {"text": ["Rain fell."]}):
        with pytest.raises(TypeError, match="its column or its values"):
            xulase.summarize_many(table)
