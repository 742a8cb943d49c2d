"""`xulase digest`. The texts are model-written."""

import csv
import io
import json

import pytest

CHESS = "=A schoolgirl of twelve won the national chess title."
FLOOD = ["A spring flood closed the river port of Aksu.", "The river port of Aksu stays closed after the flood."]


@pytest.fixture
def files(save):
    return [save(name, text) for name, text in zip(["chess.txt", "a.txt", "b.txt"], [CHESS, *FLOOD], strict=True)]


def test_text_names_each_story_and_its_sources(run, files):
    first, second = (story.splitlines() for story in run("digest", *files, "-n", "1").out.split("\n\n"))
    assert "river port" in first[0]
    assert first[0].endswith("(2 reports) <==")
    assert first[1] in FLOOD
    assert (first[2:], second[1:]) == (["[a.txt, b.txt]"], [CHESS, "[chess.txt]"])


def test_rows(run, files):
    rows = run("digest", *files, "-f", "jsonl", "-k", "1").rows
    assert [(row["story"], row["reports"], row["sources"], len(row["keyphrases"])) for row in rows] == [
        (1, 2, ["a.txt", "b.txt"], 1),
        (2, 1, ["chess.txt"], 1),
    ]
    cells = list(csv.DictReader(io.StringIO(run("digest", *files, "-f", "csv").out)))
    assert (cells[0]["sources"], cells[1]["summary"]) == ("a.txt; b.txt", f"'{CHESS}")


def test_the_rows_of_a_table_are_reports(run, save):
    save("day.jsonl", [{"text": text} for text in [CHESS, *FLOOD]])
    [story] = json.loads(run("digest", "day.jsonl", "-f", "json", "--top", "1").out)
    assert (story["sources"], len(story["names"])) == ([1, 2], 2)


def test_a_missing_file_costs_only_itself(run, files):
    result = run("digest", "lost.txt", *files, "-f", "jsonl", status=1)
    assert "lost.txt" in result.err
    assert result.rows[0]["sources"] == ["a.txt", "b.txt"]


@pytest.mark.parametrize("command", [["digest"], ["summarize"], ["summarize", "--together"]])
@pytest.mark.parametrize("format", ["text", "jsonl", "csv"])
def test_every_output_has_the_shortened_sentence(run, command, format):
    text = "(CNN)A spring flood closed the river port, while engineers watched the old walls from the hill."
    out = run(*command, "--chars", "50", "--shorten", "-f", format, stdin=text).out
    assert "A spring flood closed the river port…" in out
