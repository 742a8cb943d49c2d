"""What a query finds. The texts are model-written."""

import pytest

import xulase
from xulase._engine.config import METHODS

every_method = pytest.mark.parametrize("method", METHODS)

PAPER = """# Counting karez wells

## Method

We describe a way to count wells on aerial photographs. The tunnels have a limited length in this valley.

## Limitations

Clouds hide a tenth of the wells. Shadows are sometimes taken for wells.

## Outlook

Satellite pictures would cover the whole basin."""
MEETING = """Amina: The budget for the new pump is too small this year.
Bahtiyar: The budget should wait until the harvest is sold.
Amina: Then the wells will run dry before the summer.
Bahtiyar: We could borrow a pump from the next village.
Amina: Their pump is older than ours.
Bahtiyar: It worked well enough last spring."""


def picks(text, count, query, method="auto"):
    return [it.text for it in xulase.summarize(text, count, query=query, method=method).sentences]


@every_method
def test_a_section_answers_for_its_title(method, tmp_path):
    (path := tmp_path / "paper.md").write_text(PAPER, encoding="utf-8")
    summary = xulase.summarize(xulase.read(path), 1, query="What are the limitations?", method=method)
    assert [sentence.section for sentence in summary.sentences] == ["Limitations"]


@every_method
def test_a_word_counts_for_more_than_its_relative(method):
    text = "The tunnels have a limited length. Our count of the wells has two limitations. Rain is rare here."
    assert picks(text, 1, "What are the limitations?", method) == ["Our count of the wells has two limitations."]
    assert picks(text.replace("limitations", "flaws"), 1, "limitations", method) == [text.partition(" Our")[0]]


@every_method
def test_the_words_that_frame_a_question_are_dropped(method):
    text = "Travellers describe and discuss the long road. Water wells line the road. Rain is rare along the road."
    assert picks(text, 1, "Describe and discuss the water", method) == ["Water wells line the road."]
    assert picks(text, 1, "discuss", method) == ["Travellers describe and discuss the long road."]


@every_method
def test_a_telling_word_outweighs_a_common_one(method):
    text = "People walk to the village each day. A karez runs under the village square. Rain is rare in the village."
    assert picks(text, 1, "people karez", method) == ["A karez runs under the village square."]


@every_method
def test_a_sentence_that_points_back_matches_too(method):
    text = (
        "Rain is rare in the valley. The village bought a pump last year. It cost the price of nine sheep. Grapes grow."
    )
    assert picks(text, 2, "pump", method) == [
        "The village bought a pump last year.",
        "It cost the price of nine sheep.",
    ]


@every_method
@pytest.mark.parametrize("speaker", ["Amina", "Bahtiyar"])
def test_a_question_may_name_a_speaker(speaker, method):
    summary = xulase.summarize(MEETING, 1, query=f"What did {speaker} say about the budget?", method=method)
    assert [(it.speaker, "budget" in it.text) for it in summary.sentences] == [(speaker, True)]
