"""The options of `xulase keyphrases`. The sample text is model-written."""

from pathlib import Path

import pytest

TEXT = "Press release: the cost of living rose. Rents rose. The press blames C# and high rents for the cost of living."


def test_terms_and_stop_phrases_are_read_one_a_line(run):
    Path("terms.txt").write_text("# our glossary\r\ncost of living\r\n\r\nC#\r\n", "utf-8-sig")
    Path("stop.txt").write_text("press release\n")
    found = run("keyphrases", "--terms", "terms.txt", "--stop-phrases", "stop.txt", stdin=TEXT).out.splitlines()
    assert found[:2] == ["cost of living", "C#"]
    assert any("press" in phrase for phrase in found)
    assert not any("release" in phrase for phrase in found)


@pytest.mark.parametrize("name", ["stop.txt", "stop.md", "stop.csv"])
def test_a_list_of_words_is_plain_text_under_any_of_these_names(run, save, name):
    found = run("keyphrases", "--extra-stop-words", save(name, "# rents\npress,cost\nliving\n"), stdin=TEXT).out.lower()
    assert "rents" in found
    assert not any(word in found for word in ("press", "cost", "living"))


def test_limits_on_words(run):
    found = run("keyphrases", "--min-words", "2", "--max-words", "2", stdin=TEXT).out.splitlines()
    assert {len(phrase.split()) for phrase in found} == {2}
    assert "max_words" in run("keyphrases", "--min-words", "3", "--max-words", "2", stdin=TEXT, status=2).err


def test_a_title_column_lifts_its_words(run):
    Path("news.csv").write_text(f'headline,text\nHigh rents,"{TEXT}"\n')
    [row] = run("keyphrases", "news.csv", "-c", "text", "--title-column", "headline", "-n", "1", "-f", "jsonl").rows
    assert row["keyphrases"][0] == "high rents"
