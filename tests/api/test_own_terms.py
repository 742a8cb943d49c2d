"""A user's terms and stop phrases, and limits on a keyphrase's words. Every sample text is model-written."""

import pickle

import pytest

import xulase
from xulase.errors import OptionError

METHODS = pytest.mark.parametrize("method", ["auto", "semantic"])
TEXT = (
    "Drip irrigation saves water. Farmers like drip irrigation, and the Bank of England lends for drip irrigation. "
    "The cost of living rose, so the Bank of England waited. A soil moisture sensor helps. Soil moisture sensors "
    "are cheap. Rain feeds the soil. Living in the valley is hard, and the cost is high."
)


def phrases(text, top=100, **settings):
    return [phrase.text for phrase in xulase.Summarizer(**settings).keyphrases(text, top)]


@METHODS
def test_terms_lead_the_list_the_most_frequent_first_and_no_piece_of_one_follows(method):
    found = phrases(TEXT, method=method, terms=["cost of living", "soil moisture sensor", "absent term"])
    assert found[:2] == ["soil moisture sensor", "cost of living"]
    assert not {"moisture", "soil moisture", "moisture sensor", "sensor"} & {phrase.lower() for phrase in found}
    assert "drip irrigation" in found
    assert len(set(found)) == len(found)


@METHODS
def test_with_terms_a_shorter_list_is_the_start_of_a_longer_one_and_scores_fall(method):
    summarizer = xulase.Summarizer(method, terms=["cost of living", "rain"])
    everything = summarizer.keyphrases(TEXT, 100)
    assert [summarizer.keyphrases(TEXT, top) for top in (1, 2, 4)] == [everything[:top] for top in (1, 2, 4)]
    assert [it.score for it in everything] == sorted((it.score for it in everything), reverse=True)


@pytest.mark.parametrize(
    ("term", "text", "written"),
    [
        ("Yahoo! Japan", "She joined Yahoo! Japan in May.", ["Yahoo! Japan"]),
        ("A*", "A robot plans with A* and a map.", ["A*"]),
        ("The Who", "Fans saw The Who play. Ask the who and the why.", ["The Who"]),
        ("AIDS", "Charity aids people with AIDS.", ["AIDS"]),
        ("machine learning", "They use machine  learning here. Machine, learning.", ["machine  learning"]),
        ("eau de source", "Il boit l'eau de source chaque matin avec son père.", ["eau de source"]),
        ("休闲体育", "坝坝休闲体育是大众健身形式。坝坝休闲体育很有特色。", ["休闲体育"] * 2),
        (
            "tarim wadisi",
            "تارىم ۋادىسىدىكى باغلار كۆپ. ئۇلار تارىم ۋادىسىغا باردى.",
            ["تارىم ۋادىسىدىكى", "تارىم ۋادىسىغا"],
        ),
    ],
)
def test_a_term_is_found_where_it_stands_and_nowhere_else(term, text, written):
    best = xulase.Summarizer(terms=[term]).keyphrases(text, 1)[0]
    assert [text[start:end] for start, end in best.spans] == written
    assert best.text == {"tarim wadisi": "تارىم ۋادىسى"}.get(term, term)


def test_a_term_keeps_its_own_suffix():
    assert phrases("ئۇ ئانا يۇرتۇم دېگەن ناخشىنى ئېيتتى.", 1, terms=["ئانا يۇرتۇم"]) == ["ئانا يۇرتۇم"]


def test_no_sentence_ends_inside_a_term():
    text = "She joined Yahoo! Japan in May. It grew."
    sentences = xulase.Summarizer(terms=["Yahoo! Japan"]).split_sentences(text)
    assert [it.text for it in sentences] == ["She joined Yahoo! Japan in May.", "It grew."]


def test_terms_survive_pickling_batches_and_several_texts():
    summarizer = pickle.loads(pickle.dumps(xulase.Summarizer(terms=["cost of living", "", "?!"])))
    assert next(summarizer.keyphrases_many([TEXT], 1))[0].text == "cost of living"
    assert summarizer.summarize_together(["Rain fell.", TEXT]).keyphrases[0].sources == (1,)


@METHODS
def test_a_stop_phrase_bans_its_words_only_together(method):
    text = "Press release: the press wrote of a prisoner's release. Press releases follow. The press waits for release."
    found = xulase.Summarizer(method, extra_stop_words=["press release"]).keyphrases(text, 100)
    assert {it.text: len(it.spans) for it in found if "press" in it.text.lower().split()}["press"] == 2
    assert any("release" in it.text for it in found)
    assert not any("press release" in it.text.lower() for it in found)


@METHODS
@pytest.mark.parametrize(("fewest", "most"), [(1, 1), (2, 2), (2, None), (3, 3), (1, 2)])
def test_each_keyphrase_has_the_words_asked_for(method, fewest, most):
    found = xulase.keyphrases(TEXT, 100, method=method, min_words=fewest, max_words=most)
    assert found
    assert all(fewest <= len(it.text.split()) <= (most or 99) for it in found)
    assert next(xulase.keyphrases_many([TEXT], 100, method=method, min_words=fewest, max_words=most)) == found


def test_limits_choose_among_all_candidates_and_count_linking_words():
    assert len(xulase.keyphrases(TEXT, 8, max_words=1)) == 8
    assert "Bank of England" in [it.text for it in xulase.keyphrases(TEXT, min_words=3)]
    long = "They bought a cheap wireless soil moisture sensor."
    assert [it.text for it in xulase.keyphrases(long, min_words=5)] == ["cheap wireless soil moisture sensor"]


@pytest.mark.parametrize("limits", [{"min_words": 0}, {"min_words": 9}, {"min_words": 3, "max_words": 2}])
def test_limits_that_nothing_can_meet_are_refused(limits):
    with pytest.raises(OptionError, match="_words"):
        xulase.keyphrases(TEXT, **limits)


@METHODS
def test_speakers_and_fillers_are_no_keyphrases(method):
    turns = [
        "Alice: Um, yeah, so the battery is, uh, too heavy, Bob.",
        "Bob: Mm-hmm. Okay, Alice. Yeah, the battery is gonna be, um, smaller.",
        "Marketing: Uh, okay. Bob knows that marketing needs a light battery, Alice.",
    ]
    found = phrases("\n".join(turns * 3), method=method)
    assert any("battery" in phrase for phrase in found)
    assert any("marketing" in phrase for phrase in found)
    assert not {"Alice", "Bob", "Marketing", "um", "yeah", "uh", "Okay", "okay", "Mm-hmm", "gonna"} & set(found)
