"""What method="auto" picks from one text. The texts are model-written."""

import math
import random
from pathlib import Path

import pytest

import xulase
from xulase import uyghur

EXAMPLES = Path(__file__).parents[2] / "examples"
APRICOTS = (EXAMPLES / "apricots.ug.txt").read_text(encoding="utf-8")
KAREZ = (EXAMPLES / "karez.en.txt").read_text(encoding="utf-8")

FLOOD = [
    "A spring flood closed the river port of Aksu on Monday and forced four hundred families from their homes.",
    "The flood followed a week of warm rain on the mountain snow.",
    "Engineers expect the river to fall below the port walls by Friday.",
    "The families are sleeping in two schools on higher ground.",
    "Farmers along the valley fear for the young apricot orchards.",
    "The council will vote next month on taller flood walls for the port.",
    "Insurers have opened a temporary office beside the railway station.",
]
FRENCH = [
    "Une crue a fermé lundi le port de la ville et chassé quatre cents familles de leurs maisons.",
    "La crue suit une semaine de pluie tiède sur la neige des montagnes.",
    *(f"Le quartier numéro {number} attend encore que la crue quitte ses rues et son port." for number in range(20)),
    "Les paysans de la vallée craignent pour leurs jeunes vergers d'abricotiers.",
]
DEBRIS = [
    "Spring flood closes river port",
    "By Amina Tursun, river port correspondent",
    "Aksu, 12 April",
    "Photo: the flood at the river port",
    "flood = river.port(families=400)",
    "Follow the river port flood at https://example.org/flood today.",
    "Read more.",
]


def picks(text, *budget, **options):
    return [sentence.text for sentence in xulase.summarize(text, *budget, **options).sentences]


def indices(text, *budget, **options):
    return [sentence.index for sentence in xulase.summarize(text, *budget, **options).sentences]


def test_a_report_gives_its_lead():
    assert picks(" ".join(FLOOD), 1) == FLOOD[:1]


def test_an_opening_aside_loses_to_the_topic():
    aside = "Nobody likes Mondays very much."
    assert picks(" ".join([aside, *FLOOD]), 1) == FLOOD[:1]


@pytest.mark.parametrize("budget", [{"sentences": 1}, {"sentences": 5}, {"words": 25}, {"words": 60}, {"chars": 300}])
def test_headings_bylines_captions_and_code_are_passed_over(budget):
    chosen = picks("\n\n".join([*DEBRIS[:3], *FLOOD[:3], *DEBRIS[3:5], *FLOOD[3:], *DEBRIS[5:]]), **budget)
    assert chosen[0] == FLOOD[0]
    assert set(chosen) <= set(FLOOD)


@pytest.mark.parametrize("budget", [{"sentences": 99}, {"words": 999}, {"chars": 9999}])
def test_a_budget_for_everything_takes_all_but_the_heading(budget):
    lines = [DEBRIS[0], *FLOOD]
    assert picks("\n\n".join(lines), **budget) == FLOOD


def test_a_text_of_nothing_but_fragments_still_fills_its_budget():
    items = ["river port", "flood walls", "mountain snow", "apricot orchards", "railway station"]
    assert len(picks("\n\n".join(items), words=6)) == 3


def test_a_dangling_opening_lowers_a_sentence():
    def score(opening):
        text = " ".join([*FLOOD[:4], f"{opening} farmers fear for the young apricot orchards.", *FLOOD[5:]])
        return xulase.summarize(text, 99).sentences[4].score

    assert score("But") < score("Some")


def test_a_rewording_of_a_pick_is_not_picked():
    again = "On Monday a spring flood forced four hundred families from their homes and closed the river port of Aksu."
    chosen = picks(" ".join([FLOOD[0], again, *FLOOD[1:]]), 4)
    assert len({FLOOD[0], again} & set(chosen)) == 1


@pytest.mark.parametrize("text", [KAREZ, APRICOTS], ids=["en", "ug"])
def test_budgets_in_words_and_characters_are_nearly_filled(text):
    words = [len(xulase.summarize(text, words=limit).text.split()) / limit for limit in range(30, 100, 3)]
    chars = [len(xulase.summarize(text, chars=limit).text) / limit for limit in range(250, 700, 20)]
    for shares in (words, chars):
        assert max(shares) <= 1
        assert sum(shares) / len(shares) > 0.93


def test_a_longer_summary_keeps_the_shorter_one():
    for count in range(1, 8):
        assert set(indices(KAREZ, count)) < set(indices(KAREZ, count + 1))


@pytest.mark.parametrize("script", ["latin", "cyrillic"])
@pytest.mark.parametrize("budget", [{"sentences": 1}, {"sentences": 4}, {"ratio": 0.6}, {"words": 40}])
def test_uyghur_gives_the_same_picks_in_every_script(script, budget):
    assert indices(uyghur.convert(APRICOTS, to=script), **budget) == indices(APRICOTS, **budget) != []


@pytest.mark.parametrize(
    ("sentences", "title", "wanted"),
    [
        (FLOOD, "Fears for an apricot orchard", 4),
        (FLOOD, "Insurer opens office", 6),
        (FRENCH, "Le verger des paysans", 22),
    ],
)
def test_a_title_steers_by_its_stems(sentences, title, wanted):
    assert indices(" ".join(sentences), 1) != [wanted]
    assert indices(" ".join(sentences), 1, title=title) == [wanted]


@pytest.mark.parametrize("script", ["arabic", "latin", "cyrillic"])
@pytest.mark.parametrize("option", ["title", "query"])
def test_a_title_or_query_may_be_in_another_uyghur_script(option, script):
    last = xulase.summarize(APRICOTS, ratio=1.0)
    weakest = min((s for s in last.sentences if s.text.endswith(".")), key=lambda sentence: sentence.score)
    assert indices(APRICOTS, 1, **{option: uyghur.convert(weakest.text, to=script)}) == [weakest.index]


def test_a_title_does_not_pick_its_own_heading():
    assert picks("\n\n".join([DEBRIS[0], *FLOOD]), 1, title=DEBRIS[0]) == FLOOD[:1]


def test_a_title_that_matches_nothing_changes_nothing():
    assert picks(KAREZ, 3, title="Zebras quarrel") == picks(KAREZ, 3) != []


def test_matches_of_a_query_come_first_and_their_neighbours_follow():
    assert picks(" ".join(FLOOD), 1, query="orchard") == [FLOOD[4]]
    assert picks(" ".join(FLOOD), 2, query="orchard") == [FLOOD[3], FLOOD[4]]


def test_a_corpus_discounts_the_words_that_all_its_texts_have():
    def score(corpus):
        return xulase.summarize(" ".join(FLOOD), 99, corpus=corpus).sentences[5].score

    assert score(xulase.Corpus.build([FLOOD[5]] * 300)) < score(xulase.Corpus.build([FLOOD[4]] * 300))


def test_the_summary_of_a_book_comes_from_all_over_it():
    chance = random.Random(0)
    words = sorted({word.lower() for word in KAREZ.split() if word.isalpha()})
    book = " ".join(" ".join(chance.choices(words, k=14)).capitalize() + "." for _ in range(3000))
    assert len({index // 500 for index in indices(book, 12)}) >= 5


def test_scores_lie_between_0_and_1():
    scores = [sentence.score for sentence in xulase.summarize(KAREZ, ratio=1.0).sentences]
    assert all(math.isfinite(score) and score > 0 for score in scores)
    assert max(scores) == 1


def test_a_match_of_the_query_comes_first_even_if_it_is_a_fragment():
    text = "\n\n".join([*FLOOD, "An apricot orchard"])
    assert picks(text, words=30, query="orchard")[-1] == "An apricot orchard"
