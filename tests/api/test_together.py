"""What method="auto" picks from several texts. The texts are model-written."""

import pytest

import xulase

REPORTS = [
    [
        "A spring flood closed the river port of Aksu on Monday and forced four hundred families from their homes.",
        "A baker in the old town kept his ovens warm all night for the rescue crews.",
        "The council will vote next month on taller flood walls for the port.",
    ],
    [
        "Four hundred families left their homes on Monday when a spring flood closed the river port of Aksu.",
        "Taller flood walls are the subject of a council vote next month, the mayor said.",
        "A football match between two school teams was moved to Saturday afternoon.",
    ],
    [
        "The river port of Aksu is closed after a spring flood, and four hundred families are out of their homes.",
        "One visitor photographed a heron standing on a drowned bicycle near the bridge.",
        "Next month the council is to vote on a plan for taller flood walls.",
    ],
]
TEXTS = [" ".join(report) for report in REPORTS]
ORCHARDS = "Frost has damaged the apricot orchards of the upper valley. Growers expect half of the usual harvest."


def picks(texts, *budget, **options):
    return [sentence.text for sentence in xulase.summarize_together(texts, *budget, **options).sentences]


@pytest.mark.parametrize("budget", [{"sentences": 2}, {"words": 36}, {"chars": 190}])
def test_each_shared_fact_comes_once_and_asides_not_at_all(budget):
    chosen = picks(TEXTS, **budget)
    assert len(chosen) == 2
    assert sum("hundred families" in text for text in chosen) == 1
    assert sum("flood walls" in text for text in chosen) == 1


def test_each_sentence_names_its_source():
    texts = ["", *TEXTS, " "]
    sentences = xulase.summarize_together(texts, 5).sentences
    assert len({sentence.source for sentence in sentences}) == 3
    assert all(texts[sentence.source][sentence.start : sentence.end] == sentence.text for sentence in sentences)


def test_even_a_large_budget_takes_no_near_duplicate():
    assert sum("hundred families" in text for text in picks(TEXTS, 99)) == 1


def test_what_one_text_repeats_does_not_outvote_what_all_report():
    bread = " ".join(f"The old town baker sold warm sesame bread to {who}." for who in ("crews", "nurses", "drivers"))
    assert "hundred families" in picks([bread, *TEXTS], 1)[0]


def test_unrelated_texts_each_give_their_lead():
    assert picks([TEXTS[0], ORCHARDS], 2) == [REPORTS[0][0], ORCHARDS.partition(" Growers")[0]]


def test_a_headline_is_passed_over():
    headline = "Spring flood closed the river port of Aksu"
    chosen = picks([f"{headline}\n\n{text}" for text in TEXTS], words=40)
    assert "hundred families" in " ".join(chosen)
    assert headline not in chosen


def test_one_text_among_empty_ones_is_summarised_as_it_is_alone():
    first, second = xulase.summarize(TEXTS[0], 2).sentences
    assert picks(["", TEXTS[0]], 2) == [first.text, second.text]


@pytest.mark.parametrize("option", ["title", "query"])
def test_a_title_or_query_steers(option):
    assert "flood walls" in picks(TEXTS, 1, **{option: "the council's votes"})[0]


def test_a_query_finds_what_only_one_text_has():
    assert picks(TEXTS, 1, query="herons") == [REPORTS[2][1]]


def test_room_that_only_a_scrap_fits_stays_empty():
    assert len(picks([*TEXTS[:2], f"{TEXTS[2]} I saw the grey heron."], words=25)) == 1
