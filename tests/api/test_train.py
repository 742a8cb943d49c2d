"""Training a model, and using it. The texts are generated from model-written word lists."""

import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import xulase
from xulase import _core
from xulase.errors import FileAccessError, FormatError, InputTypeError, OptionError
from xulase.evaluate import compare

NOUNS = [
    "river",
    "bridge",
    "market",
    "school",
    "garden",
    "road",
    "harvest",
    "library",
    "clinic",
    "tower",
    "well",
    "mill",
    "orchard",
    "canal",
    "square",
]
VERBS = ["needs", "shelters", "borders", "serves", "faces", "follows"]


def minutes(number):
    """The summary is a resolution that stands anywhere and shares little with the rest."""
    chance = random.Random(number)

    def remark():
        first, second, third = chance.sample(NOUNS[:6], 3)
        return f"The {first} {chance.choice(VERBS)} the {second} near the old {third}."

    resolution = f"Members resolved to repair the {chance.choice(NOUNS[6:])} before winter."
    sentences = [remark() for _ in range(9)]
    sentences.insert(chance.randint(2, 9), resolution)
    return {"text": " ".join(sentences), "summary": resolution, "id": number}


ROWS, UNSEEN = [minutes(number) for number in range(40)], [minutes(number) for number in range(100, 120)]
TEXT, RESOLUTION = UNSEEN[0]["text"], UNSEEN[0]["summary"]


@pytest.fixture(scope="module")
def model():
    return xulase.train(ROWS)


def hits(**options):
    return sum(xulase.summarize(row["text"], 1, **options).text == row["summary"] for row in UNSEEN)


def command(*arguments):
    words = [sys.executable, "-m", "xulase", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, timeout=120, check=False)


def test_a_model_learns_what_the_default_misses(model):
    assert hits() <= 5
    assert hits(model=model) >= 18


def test_it_reports_its_score_on_held_back_examples(model):
    [(task, score)] = model.scores.items()
    default = compare(ROWS, "auto", 1).scores["auto"]
    assert (task, score.examples) == ("summaries", 40)
    assert score.default == pytest.approx(50 * (default["rouge1"].f1 + default["rouge2"].f1), abs=1e-3)
    assert score.model > 80
    assert f"{score.model:.1f} against the default's {score.default:.1f}" in str(model)


def test_a_fit_that_is_no_better_ranks_as_the_default_does():
    rows = [{"text": row["text"], "summary": xulase.summarize(row["text"], 1).text} for row in ROWS[:12]]
    model = xulase.train(rows)
    assert not model.scores["summaries"].adapted
    assert "not clearly better" in str(model)
    assert xulase.summarize(TEXT, 10, model=model).sentences == xulase.summarize(TEXT, 10).sentences


def test_it_works_wherever_a_method_does(model):
    summarizer = pickle.loads(pickle.dumps(xulase.Summarizer(model=model)))
    assert summarizer == xulase.Summarizer(model=model) != xulase.Summarizer()
    assert summarizer.summarize(TEXT, 1).text == RESOLUTION
    assert [it.text for it in xulase.summarize_many([TEXT] * 3, 1, model=model)] == [RESOLUTION] * 3
    assert xulase.outline(TEXT, 1, model=model)[0].summary.text == RESOLUTION
    assert xulase.digest([TEXT], 1, model=model)[0].summary.text == RESOLUTION
    assert xulase.keyphrases(TEXT, model=model) == xulase.keyphrases(TEXT)
    scores = compare(UNSEEN, "auto", 1, model=model).scores
    assert scores["model"]["rouge2"].f1 > scores["auto"]["rouge2"].f1 + 0.5


def test_a_saved_model_is_the_same_model(model, tmp_path):
    model.save(tmp_path / "minutes.model")
    loaded = xulase.Model.load(tmp_path / "minutes.model")
    assert (loaded, hash(loaded), loaded.scores) == (model, hash(model), model.scores)
    assert hits(model=loaded) == hits(model=model)


def test_a_model_in_format_1_still_opens():
    """It names two of the features, in an order of its own, and prefers late and long sentences."""
    model = xulase.Model.load(Path(__file__).parents[1] / "fixtures/format-1.model")
    text = (
        "The river rose in the night. Mud filled the streets of the town. The council will now build much taller walls."
    )
    assert xulase.summarize(text, 1, model=model).sentences[0].index == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data[:1000] + bytes([data[1000] ^ 1]) + data[1001:], "damaged"),
        (lambda data: data[:-9], "cut short"),
        (lambda data: b"", "not a xulase model"),
        (lambda data: _core.write_model({"sentences": _core.Ranker(["mood"], [])}), '"mood".*upgrade'),
        (lambda data: _core.write_model({"poems": _core.Ranker([], [])}), '"poems".*upgrade'),
    ],
)
def test_an_unusable_file_is_refused_by_name(model, tmp_path, change, cause):
    (tmp_path / "bad.model").write_bytes(change(bytes(model)))
    with pytest.raises(FormatError, match=f"bad.model: .*{cause}"):
        xulase.Model.load(tmp_path / "bad.model")


def test_wrong_uses_are_refused(model, tmp_path):
    with pytest.raises(FileAccessError):
        xulase.Model.load(tmp_path / "absent.model")
    with pytest.raises(InputTypeError, match=r"Model\.load"):
        xulase.summarize(TEXT, model="minutes.model")
    with pytest.raises(OptionError, match="lexrank"):
        xulase.summarize(TEXT, method="lexrank", model=model)
    with pytest.raises(OptionError, match="not both"):
        xulase.train(ROWS, 1, words=20)


def test_nothing_is_kept_of_a_word_that_one_example_has():
    def trained(name):
        secret = {"text": f"{TEXT} Call {name} about {name} at once.", "summary": f"Call {name} about {name} at once."}
        return xulase.train([*ROWS[:12], *[secret] * 5])

    first = trained("Zorblat")
    assert first.scores["summaries"].adapted
    assert first == trained("Quimpeg")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": TEXT}, "summary"),
        ({"text": TEXT, "summary": "..."}, "no words"),
        ({"texts": [TEXT] * 2, "summary": "A"}, "several"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        xulase.train([*ROWS[:5], row])
    assert caught.value.document == 5


def test_too_few_different_texts_are_refused():
    with pytest.raises(FormatError, match=r"at least 4 .* 30 rows have 3"):
        xulase.train(ROWS[:3] * 10)


def test_progress_is_reported():
    steps = []
    xulase.train(ROWS[:8], progress=steps.append)
    assert "read 8 rows" in steps
    assert steps[-1] == "summaries: fit 5 of 5"


def test_the_command_names_bad_rows_and_its_model_needs_no_training_library(model, tmp_path):
    table, saved, text = tmp_path / "rows.jsonl", tmp_path / "minutes.model", tmp_path / "new.txt"
    table.write_text("\n".join(map(json.dumps, [*ROWS, {"text": TEXT, "summary": ""}])))
    text.write_text(TEXT)
    done = command("train", table, "-o", saved)
    assert (done.returncode, done.stdout.strip()) == (1, str(model))
    assert "41" in done.stderr
    assert xulase.Model.load(saved) == model
    assert command("summarize", text, "-n", 1, "--model", saved).stdout.strip() == RESOLUTION

    use = f"xulase.summarize({TEXT!r}, model=xulase.Model.load({str(saved)!r}))"
    program = f"import sys; sys.modules.update(numpy=None, lightgbm=None); import xulase; {use}; xulase.train([])"
    failed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60, check=False)
    assert "MissingExtraError: training needs LightGBM" in failed.stderr


def test_a_digest_takes_a_model_beside_a_summarizer(model):
    [story] = xulase.digest([TEXT], 1, model=model, summarizer=xulase.Summarizer(language="en"))
    assert story.summary.text == RESOLUTION != xulase.summarize(TEXT, 1).text
