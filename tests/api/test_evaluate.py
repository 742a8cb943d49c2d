import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from xulase import XulaseError, uyghur
from xulase.evaluate import Comparison, compare, keyphrase_score, rouge, sentence_score, subsequence

ROOT = Path(__file__).parents[2]
ENGLISH = (ROOT / "examples/karez.en.txt").read_text("utf-8")
UYGHUR = (ROOT / "examples/apricots.ug.txt").read_text("utf-8")
SENTENCES = [sentence.text for sentence in xulase.split_sentences(ENGLISH)]
PERFECT = (1, 1, 1)


def test_rouge_by_its_formulas():
    score = rouge("the cat sat on the mat", "the mat was where the cat sat", "en")
    assert score.rouge1 == pytest.approx((5 / 6, 5 / 7, 10 / 13))
    assert score.rouge2 == pytest.approx((3 / 5, 3 / 6, 6 / 11))
    assert score.rouge_l == pytest.approx((3 / 6, 3 / 7, 6 / 13))
    assert json.loads(json.dumps(score.to_dict()))["rouge2"]["recall"] == 0.5


@pytest.mark.parametrize(("language", "stemmed", "tolerance"), [("und", False, 1e-12), ("en", True, 0.02)])
def test_rouge_agrees_with_rouge_score_on_english(language, stemmed, tolerance):
    """Exactly without stems; nearly with them, since theirs are Porter's."""
    scorer = pytest.importorskip("rouge_score.rouge_scorer").RougeScorer(["rouge1", "rouge2", "rougeL"], stemmed)
    chance = random.Random(1)
    for _ in range(50):
        summary, reference = (" ".join(chance.sample(SENTENCES, count)) for count in (4, 6))
        for ours, theirs in zip(
            rouge(summary, reference, language), scorer.score(reference, summary).values(), strict=True
        ):
            assert ours == pytest.approx(tuple(theirs), abs=tolerance)


@pytest.mark.parametrize("first", uyghur.SCRIPTS)
@pytest.mark.parametrize("second", uyghur.SCRIPTS)
@pytest.mark.parametrize("text", [UYGHUR, "باغلار قار سۈيى بىلەن سۇغىرىلىدۇ.", "مەكتەپ"], ids=["long", "short", "word"])
def test_the_same_uyghur_scores_one_in_any_scripts(text, first, second):
    assert rouge(uyghur.convert(text, first), uyghur.convert(text, second)) == (PERFECT,) * 3


def test_rouge_matches_stems():
    assert rouge("مەكتىپىمىزدىن", "مەكتەپلەر كۆپ").rouge1 == pytest.approx((1, 1 / 2, 2 / 3))


def test_several_references_are_averaged():
    assert rouge("red fox", ["red fox", "blue whale"]).rouge1 == (0.5, 0.5, 0.5)


@pytest.mark.parametrize(("summary", "reference"), [("", "a b"), ("a b", ""), ("", ""), ("...", "...")])
def test_no_words_score_zero(summary, reference):
    assert rouge(summary, reference) == ((0, 0, 0),) * 3


def test_summaries_and_documents_are_accepted():
    summary = xulase.summarize(ENGLISH, 2)
    assert rouge(summary, xulase.Document(summary.text)).rouge_l == PERFECT


@given(*[st.lists(st.integers(0, 4), max_size=30)] * 2, st.integers(1, 40))
def test_common_length_is_that_of_the_plain_table(first, second, block):
    row = [0] * (len(second) + 1)
    for term in first:
        above = row[:]
        for place, other in enumerate(second):
            row[place + 1] = above[place] + 1 if term == other else max(above[place + 1], row[place])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(subsequence, "_BLOCK", block)
        assert subsequence.common_length(first, second) == row[-1]


def test_common_length_of_long_texts():
    words = random.Random(2).choices(range(500), k=20_000)
    assert subsequence.common_length(words, words[::3]) == len(words[::3])
    with pytest.raises(XulaseError, match="limit"):
        subsequence.common_length(range(10**6), range(10**6))


def test_sentence_precision_and_recall():
    summary = xulase.summarize(ENGLISH, 2, method="lead")
    picked = [SENTENCES[0].upper(), SENTENCES[5], SENTENCES[6], SENTENCES[7]]
    assert sentence_score(summary, picked) == pytest.approx((1 / 2, 1 / 4, 1 / 3))
    assert sentence_score(summary.sentences, " ".join(SENTENCES[:4])) == pytest.approx((1, 1 / 2, 2 / 3))


def test_keyphrases_match_on_stems_and_count_once():
    found = ["Water tables", "water table", "table water", "pump"]
    assert keyphrase_score(found, ["water table", "pumps", "grape", "well"], "en") == pytest.approx((2 / 3, 0.5, 4 / 7))
    assert keyphrase_score(["باغلارنىڭ"], ["bagh"]) == PERFECT
    phrases = xulase.keyphrases(UYGHUR)
    assert keyphrase_score(phrases, [phrase.text for phrase in phrases]) == PERFECT


def test_compare_is_the_mean_of_the_single_measures():
    rows = [
        {"text": ENGLISH, "summary": " ".join(SENTENCES[:2]), "keywords": ["karez", "water table"]},
        {"texts": ENGLISH.split("\n\n"), "summaries": SENTENCES[1:3], "keywords": None},
        {"text": UYGHUR, "keywords": "ئۆرۈك، تور سودىسى", "summary": float("nan")},
    ]
    result = compare(iter(rows), ["lead", "semantic"], 2, top=5)
    assert (result.rows, result.summary_rows, result.keyphrase_rows) == (3, 2, 2)
    joint = rouge(xulase.summarize_together(rows[1]["texts"], 2, method="lead"), rows[1]["summaries"])
    assert result.scores["lead"]["rouge_l"].f1 == pytest.approx((1 + joint.rouge_l.f1) / 2)
    assert result.scores["lead"]["sentences"] == (0.5, 0.5, 0.5)
    singles = [
        keyphrase_score(xulase.keyphrases(text, 5, method="semantic"), wanted, language).f1
        for text, wanted, language in [(ENGLISH, rows[0]["keywords"], "en"), (UYGHUR, ["ئۆرۈك", "تور سودىسى"], "ug")]
    ]
    assert result.scores["semantic"]["keyphrases"].f1 == pytest.approx(sum(singles) / 2)
    assert json.loads(json.dumps(result.to_dict()))["methods"]["lead"]["sentences"]["recall"] == 0.5
    heading, lead, semantic = str(result).splitlines()
    assert heading.split()[:2] == ["method", "ROUGE-1"]
    assert lead.split()[-3:] == ["50.0", "50.0", "-"]
    assert semantic.split()[-1] == f"{50 * sum(singles):.1f}"


@pytest.mark.parametrize("cell", ["karez; water table", "karez, water table", '["karez", "water table"]'])
def test_keywords_in_one_cell(cell):
    listed = compare([{"text": ENGLISH, "keywords": ["karez", "water table"]}])
    assert compare([{"text": ENGLISH, "keywords": cell}]).scores == listed.scores


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("text", "must be a dict"),
        ({"body": "a", "summary": "a"}, "text or texts; its fields are 'body', 'summary'"),
        ({"text": "a", "summary": " "}, "nothing in summary"),
        ({"text": 3, "summary": "a"}, "text must be a str, not int"),
        ({"text": b"a", "summary": "a"}, "decode it"),
        ({"text": "a", "texts": ["b"], "summary": "a"}, "both text and texts"),
        ({"text": "a", "summary": ["a", "b"]}, "summary is a list"),
        ({"text": ["a", "b"], "summary": "a"}, "text is a list"),
        ({"text": "a", "summary": "..."}, "no words"),
        ({"text": "a", "keywords": ["a"]}, "need the method auto or semantic"),
    ],
)
def test_a_bad_row_is_named_and_changes_nothing(row, message):
    good = {"text": ENGLISH, "summary": SENTENCES[0]}
    with pytest.raises(XulaseError, match=message) as caught:
        compare([good, row], "lead")
    assert caught.value.document == 1
    comparison = Comparison("lead")
    comparison.add(good)
    with pytest.raises(XulaseError):
        comparison.add(row)
    assert comparison.to_dict() == compare([good], "lead").to_dict()


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: rouge(None, "a"), TypeError, "the summary must be a str"),
        (lambda: rouge("a", []), ValueError, "at least one"),
        (lambda: rouge("a", "a", "elvish"), ValueError, "unknown language"),
        (lambda: keyphrase_score("a", ["a"]), TypeError, "must be a list"),
        (lambda: compare([]), ValueError, "no rows"),
        (lambda: compare("rows.jsonl"), TypeError, "iterable of dicts"),
        (lambda: compare([], ["best"]), ValueError, "choose from auto"),
        (lambda: compare([], words=0), ValueError, "at least 1"),
    ],
)
def test_bad_arguments(call, kind, message):
    with pytest.raises(kind, match=message) as caught:
        call()
    assert isinstance(caught.value, XulaseError)


def test_the_quality_benchmark(tmp_path):
    for task, references in [("summaries", {"summary": SENTENCES[0]}), ("keyphrases", {"keywords": ["karez"]})]:
        (tmp_path / task).mkdir()
        (tmp_path / task / "canals.jsonl").write_text(json.dumps({"text": ENGLISH, **references}))
    command = [sys.executable, ROOT / "benchmarks/quality.py", tmp_path]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert output.count("| lead | 100.0 | 100.0 |") == 3
    assert "| Keyphrase F1 | canals | mean |" in output
