import csv
import io
import json

import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR
from xulase.evaluate import compare

TEXTS = [RIVER, ORCHARD, UYGHUR, RIVER + " River barriers hold."]
ROWS = [
    {"text": RIVER, "summary": "The town wants river barriers.", "keywords": ["river", "barriers"]},
    {"text": ORCHARD, "summary": "Growers dry apricots.", "keywords": ["apricots"]},
]


@pytest.fixture
def table(save):
    return save("a.jsonl", [{"text": text} for text in TEXTS])


def test_index_saves_what_the_library_builds(run, table):
    result = run("index", table, "gone.txt", "-o", "a.corpus", "--top", "3", "--min-count", "3", status=1)
    expected = xulase.Corpus.build(TEXTS, min_count=3)
    assert xulase.Corpus.load("a.corpus") == expected
    assert result.out.splitlines() == [f"{p.text}\t{p.occurrences}\t{p.documents}" for p in expected.phrases(3)]
    assert "4 documents" in result.err


def test_index_merges_saved_corpora(run, save):
    run("index", save("a.jsonl", [{"text": RIVER}] * 2), "-o", "a.corpus")
    run("index", save("b.jsonl", [{"text": ORCHARD}] * 2), "-o", "b.corpus")
    run("index", "--merge", "a.corpus", "--merge", "b.corpus", save("c.txt", RIVER), "-o", "all.corpus")
    merged, whole = xulase.Corpus.load("all.corpus"), xulase.Corpus.build([RIVER, ORCHARD] * 2 + [RIVER])
    counts = {(phrase.text, phrase.occurrences, phrase.documents) for phrase in merged.phrases(1000)}
    assert counts <= {(phrase.text, phrase.occurrences, phrase.documents) for phrase in whole.phrases(1000)}
    assert (merged.documents, merged.words) == (5, whole.words)
    assert "river" in run("index", "--merge", "all.corpus", "--top", "9").out


def test_index_says_why_it_lists_nothing(run, save):
    result = run("index", save("a.txt", RIVER), save("b.txt", UYGHUR), "--top", "5")
    assert result.out == ""
    assert "two or more documents" in result.err


def test_index_refusals(run, table, tmp_path):
    assert "-o FILE" in run("index", table, status=2).err
    assert "also an input" in run("index", table, "-o", table, status=2).err
    assert "no words" in run("index", "-o", "a.corpus", status=1).err
    assert not (tmp_path / "a.corpus").exists()


def test_a_threshold_that_cannot_apply_is_refused(run):
    assert "--min-count" in run("index", "--merge", "x", "--min-count", "5", "--top", "3", status=2).err


def test_a_corpus_weighs_the_words(run, table):
    run("index", table, "-o", "a.corpus")
    corpus = xulase.Corpus.build(TEXTS)
    found = json.loads(run("summarize", "--corpus", "a.corpus", "-f", "json", stdin=RIVER).out)
    assert found == xulase.summarize(RIVER, corpus=corpus).to_dict() != xulase.summarize(RIVER).to_dict()
    assert run("keyphrases", "--corpus", "a.corpus", stdin=RIVER).out.splitlines() == [
        phrase.text for phrase in xulase.keyphrases(RIVER, corpus=corpus)
    ]
    assert table in run("summarize", "--corpus", table, stdin=RIVER, status=1).err


def test_evaluate_prints_the_librarys_table(run, save):
    name = save("a.jsonl", ROWS)
    assert run("evaluate", name, "-n", "1").out == f"{compare(ROWS, sentences=1)}\n"
    expected = compare(ROWS, ["lead", "auto"], top=2)
    arguments = ["evaluate", name, "-m", "lead", "-m", "auto", "--top", "2"]
    assert json.loads(run(*arguments, "-f", "json").out) == expected.to_dict()
    first = next(csv.DictReader(io.StringIO(run(*arguments, "-f", "csv").out)))
    assert (first["method"], float(first["f1"])) == ("lead", expected.scores["lead"][first["measure"]].f1)


def test_evaluate_takes_other_columns_and_several_texts(run, save):
    name = save("a.csv", f"article,headline\n{RIVER},{ROWS[0]['summary']}\n")
    assert "'article', 'headline'" in run("evaluate", name, status=2).err
    expected = compare([{"text": RIVER, "summary": ROWS[0]["summary"]}])
    assert run("evaluate", name, "--summary-column", "headline").out == f"{expected}\n"
    rows = [{"texts": [RIVER, ORCHARD], "summaries": ["Rivers flood.", "Apricots ripen."]}]
    assert run("evaluate", save("b.jsonl", rows)).out == f"{compare(rows)}\n"


def test_evaluate_leaves_out_a_bad_row(run, save):
    result = run("evaluate", save("a.jsonl", [ROWS[0], {"text": RIVER}, ROWS[1]]), status=1)
    assert result.out == f"{compare(ROWS)}\n"
    assert "a.jsonl, line 2" in result.err
    assert "give a table" in run("evaluate", save("a.txt", RIVER), status=2).err
