"""Reports grouped by story. The texts are model-written."""

import json
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from xulase import uyghur
from xulase.errors import InputTypeError, OptionError

APRICOTS = (Path(__file__).parents[2] / "examples" / "apricots.ug.txt").read_text(encoding="utf-8")
FLOOD = [
    "A spring flood closed the river port of Aksu on Monday. Four hundred families left their homes.",
    "Four hundred families were moved when the flood reached Aksu. The river port stays closed.",
    "The port of Aksu is still under water. Engineers expect the flood to leave the river port by Friday.",
]
FROST = [
    "Frost has damaged the apricot orchards of the upper valley. Growers expect half of the usual harvest.",
    "Apricot growers count their losses after the frost. Some orchards will have no harvest.",
]
CHESS = "A schoolgirl of twelve won the national chess title. She beat three grandmasters in a week."
NEWS = [CHESS, FROST[0], FLOOD[0], FLOOD[1], FROST[1], FLOOD[2]]


def groups(texts, **options):
    return [story.sources for story in xulase.digest(texts, **options)]


def test_stories_come_largest_first_and_a_lone_report_is_its_own():
    assert groups(iter(NEWS)) == [(2, 3, 5), (1, 4), (0,)]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [([], []), ([CHESS], [(0,)]), (FLOOD, [(0, 1, 2)]), ([CHESS, FROST[0]], [(0,), (1,)]), (["", " "], [(0,), (1,)])],
)
def test_no_number_of_stories_is_assumed(texts, expected):
    assert groups(texts) == expected


def test_each_story_has_its_own_summary_and_keyphrases():
    for story, word in zip(xulase.digest(NEWS), ["flood", "frost", "chess"], strict=True):
        assert len(story.summary.sentences) == 2
        assert word in story.summary.text.lower()
        assert any(word in phrase.text.lower() for phrase in story.keyphrases)
        for sentence in story.summary.sentences:
            assert NEWS[story.sources[sentence.source]][sentence.start : sentence.end] == sentence.text
        assert json.loads(json.dumps(story.to_dict()))["sources"] == list(story.sources)
        assert pickle.loads(pickle.dumps(story)).summary == story.summary


def test_the_budget_is_for_each_story():
    assert [len(story.summary.sentences) for story in xulase.digest(NEWS, 1)] == [1, 1, 1]
    assert all(0 < len(story.summary.text) <= 70 for story in xulase.digest(NEWS, chars=70))


def test_the_three_scripts_fall_together():
    assert groups([APRICOTS, CHESS, *(uyghur.convert(APRICOTS, to=it) for it in ("latin", "cyrillic"))])[0] == (0, 2, 3)


def test_many_reprints_do_not_part_a_story():
    texts = [f"{text} Printed in issue {number}." for text in FLOOD for number in range(200)]
    assert groups([*texts, CHESS]) == [tuple(range(600)), (600,)]


def test_thousands_of_stories_are_told_apart():
    chance = random.Random(0)
    words = ["".join(chance.choices("bdgklmnprstz", k=7)) for _ in range(30_000)]
    topics = [words[start : start + 16] for start in range(6000, 30_000, 16)]
    texts = [" ".join(chance.sample(topic, 11) + chance.choices(words[:300], k=12)) for topic in topics * 3]
    assert groups(texts, language="und") == [(first, first + 1500, first + 3000) for first in range(1500)]


@given(st.lists(st.sampled_from(NEWS) | st.text(max_size=20), max_size=12))
def test_each_text_is_in_exactly_one_story(texts):
    found = groups(texts)
    assert sorted(source for story in found for source in story) == list(range(len(texts)))
    assert found == sorted(found, key=lambda story: (-len(story), story))


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(OptionError, match="sentences"):
        xulase.digest(NEWS, 0)
    with pytest.raises(TypeError, match="texts"):
        xulase.digest(CHESS)
    with pytest.raises(InputTypeError, match="must be a Summarizer"):
        xulase.digest(NEWS, summarizer="lead")


def test_one_summary_of_unrelated_texts_speaks_for_each():
    texts = [f"{FLOOD[0]} A week of national mourning begins. The harvest week is lost.", FROST[0], CHESS]
    assert [sentence.source for sentence in xulase.summarize_together(texts, 3).sentences] == [0, 1, 2]
