"""Where a sentence stands, in every format, and `xulase outline`."""

import csv
import io
import json

import pytest

import xulase
from pages import Page
from sample_files import ORCHARD, RIVER
from xulase.cli.places import label

BOOK = f"# Floods\n\n{RIVER}\n\n## Barriers\n\nThe new wall held all winter.\n\n# Fruit\n\n{ORCHARD}\n"
QUERY = ["-n", "1", "--query", "wall"]
PICK = "The new wall held all winter."


@pytest.fixture
def book(save):
    return save("book.txt", BOOK)


def cells(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_a_label_has_what_is_known():
    assert label({"section": "2 Method", "page": 3}) == "2 Method, p. 3"
    assert label({"time": 3725.9, "speaker": "Amina"}) == "1:02:05, Amina"
    assert (label({"time": 0.0}), label({})) == ("0:00:00", "")


def test_every_format_says_where(run, book):
    assert run("summarize", book, *QUERY).out == f"{PICK} [Barriers]\n"
    assert run("summarize", book, *QUERY, "--bare").out == f"{PICK}\n"
    assert json.loads(run("summarize", book, *QUERY, "-f", "json").out)["sentences"][0]["section"] == "Barriers"
    where = {"section": "Barriers", "page": None, "time": None, "speaker": None}
    assert run("summarize", book, *QUERY, "-f", "jsonl").rows[0]["places"] == [where]
    assert cells(run("summarize", book, *QUERY, "-f", "csv").out)[0]["places"] == "Barriers"


def test_together_says_where(run, book):
    assert run("summarize", book, "--together", *QUERY).out == f"{PICK} [book.txt, Barriers]\n"
    assert cells(run("summarize", book, "--together", *QUERY, "-f", "csv").out)[0]["section"] == "Barriers"


def test_an_outline_in_each_format(run, book):
    entries = xulase.outline(xulase.read(book), 1, depth=2)
    assert [entry.section.title for entry in entries][-2:] == ["Barriers", "Fruit"]
    arguments = ["outline", book, "-n", "1", "--depth", "2"]
    assert f"\n\n## Barriers\n{PICK}\n\n# Fruit\n" in run(*arguments, "-k", "0").out
    assert json.loads(run(*arguments, "-k", "10", "-f", "json").out) == [
        {"file": book, **entry.to_dict()} for entry in entries
    ]
    expected = [(entry.section.title, entry.summary.text) for entry in entries]
    for rows in (run(*arguments, "-f", "jsonl").rows, cells(run(*arguments, "-f", "csv").out)):
        assert [(row["section"], row["summary"]) for row in rows] == expected
    page = run(*arguments, "-f", "html").out
    assert "Barriers" in page
    assert page.count("<mark") >= len(entries)


def test_an_outline_goes_on_after_a_bad_input(run, book):
    result = run("outline", "gone.txt", book, status=1)
    assert result.out.startswith("==> book.txt <==\n\n# Floods\n")
    assert "depth" in run("outline", book, "--depth", "0", status=2).err


def test_an_outline_heads_subsections_with_a_chapter_that_has_no_text_of_its_own(run, save):
    chapters = f"## Floods\n\n{RIVER}\n\n## Fruit\n\n### Trees\n\n#### Apricots\n\n{ORCHARD}\n\n### Walls\n\n{PICK}\n"
    out = run("outline", save("book.txt", f"# The valley\n\n{chapters}"), "--depth", "3").out
    headings = [line for line in out.splitlines() if line.startswith("#")]
    assert headings == ["## Floods", "## Fruit", "### Trees", "#### Apricots", "### Walls"]


@pytest.mark.parametrize("top", [0, 2])
def test_an_outlines_page_has_as_many_keyphrases_as_were_asked_for(run, book, top):
    page = Page(run("outline", book, "-k", str(top), "-f", "html").out)
    assert [len(topics) for topics in page.having("topics")] == [top, top]


def test_an_outline_says_why_it_is_not_what_was_asked_for(run, book, save):
    assert "nothing matches" in run("outline", book, "--query", "zebra").err
    assert run("outline", book, "--query", "wall").err == ""
    assert "no text" in run("outline", save("blank.txt", " ")).err
    [note] = run("outline", book, "--chars", "5").err.splitlines()
    assert note.endswith("in 2 sections, the first in book.txt; allow more --words or --chars")
