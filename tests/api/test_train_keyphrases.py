"""Training on keyphrases. The texts are generated from model-written word lists."""

import pickle
import random

import pytest

import xulase
from xulase import _core
from xulase.errors import FormatError

PLACES = ["harbour", "orchard", "glacier", "quarry", "lagoon", "canyon", "meadow", "volcano"]
METALS = ["copper", "nickel", "cobalt", "zinc", "silver", "bronze"]


def survey(number):
    """Its tag is a metal that it mentions once, and its subject is something else."""
    chance = random.Random(number)
    (first, second, third), metal = chance.sample(PLACES, 3), chance.choice(METALS)
    text = (
        f"The {first} survey began. The {first} lies near the {second}. Teams mapped the {first} and the {second}. "
        f"A road leads from the {second} to the {third}. Some {metal} was seen. The {third} is dry."
    )
    return {"text": text, "keywords": [metal]}


@pytest.fixture(scope="module")
def model():
    return xulase.train(map(survey, range(40)), top=1)


def test_a_model_learns_which_phrases_are_wanted(model):
    assert model.scores["keyphrases"].model > 80 > 20 > model.scores["keyphrases"].default
    for row in map(survey, range(100, 105)):
        assert [it.text for it in xulase.keyphrases(row["text"], 1, model=model)] == row["keywords"]


def test_it_works_in_batches_and_after_pickling(model):
    text = survey(100)["text"]
    expected = xulase.keyphrases(text, model=model)
    assert next(xulase.keyphrases_many([text], model=pickle.loads(pickle.dumps(model)))) == expected
    assert list(xulase.summarize(text, model=model).keyphrases) == expected


def test_other_languages_and_summaries_stay_as_they_were(model):
    french = "Le traitement du signal améliore l'imagerie. Les chercheurs étudient le traitement du signal."
    assert xulase.keyphrases(french, model=model) == xulase.keyphrases(french)
    assert xulase.summarize(survey(1)["text"], model=model).text == xulase.summarize(survey(1)["text"]).text


def test_nothing_is_kept_of_a_word_that_one_example_has(tmp_path):
    secret = {"text": survey(0)["text"] + " Zorblatt was seen.", "keywords": ["Zorblatt"]}
    xulase.train([*map(survey, range(1, 40)), secret], top=1).save(tmp_path / "tags.model")
    [ranker] = _core.read_model((tmp_path / "tags.model").read_bytes()).values()
    kept = set(ranker.words["words"])
    engine = xulase.Summarizer(language="en").engine
    assert kept >= set(_core.phrase_rows(engine, "cobalt", False)[4])
    assert not kept & set(_core.phrase_rows(engine, "Zorblatt", False)[4])


def test_keywords_that_no_text_has_are_refused():
    with pytest.raises(FormatError, match="share words"):
        xulase.train({**survey(number), "keywords": ["geology"]} for number in range(10))


def test_a_ranker_that_lacks_a_part_is_refused(tmp_path):
    path = tmp_path / "partial.model"
    path.write_bytes(_core.write_model({"keyphrases/english": _core.Ranker(_core.PHRASE_FEATURES, [])}))
    with pytest.raises(FormatError, match="lacks a part"):
        xulase.Model.load(path)
