"""The default keyphrases. Every sample text is model-written."""

import random
import unicodedata
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xulase
from xulase import uyghur

FLOOD = (
    "The river flooded the town. The town asked for river barriers. Barriers cost the town money. "
    "Rain kept feeding the river."
)
ABSTRACT = (
    "Soil moisture sensors for drip irrigation\n\n"
    "We describe a wireless sensor network that measures soil moisture in apricot orchards. The network controls "
    "drip irrigation and reduces water consumption. A field trial shows that capacitive probes improve fruit quality."
)
UYGHUR = (
    "يەر تەۋرەش قەشقەر شەھىرىدە يۈز بەردى. يەر تەۋرەشتە نۇرغۇن ئۆيلەر بۇزۇلدى. قۇتقۇزۇش ئەترىتى يېزىغا كەلدى. "
    "قۇتقۇزۇش ئەترىتىنىڭ ئەزالىرى دېھقانلارغا چېدىر تارقاتتى. دېھقانلار چېدىرلاردا قوندى. "
    "مۇتەخەسسىسلەر يەر تەۋرەشنىڭ سەۋەبىنى تەكشۈردى. مەكتەپتە دەرس توختىدى. مەكتەپ ئەتە ئېچىلىدۇ."
)
FRENCH = (
    "Le traitement du signal améliore l'imagerie médicale. Les chercheurs ont publié samedi une étude sur le "
    "traitement du signal. Selon Claire Vasseur, le traitement des signaux réduit le bruit. Vasseur dirige le "
    "laboratoire. Pour Vasseur, l'imagerie médicale a changé."
)
CHINESE = (
    "地震袭击了山区的村庄。救援队在地震后赶到村庄。政府向村庄运送了帐篷和药品。"
    "专家说，这次地震是十年来最强的地震。救援队仍在寻找幸存者。"
)
ARTICLES = [path.read_text("utf8") for path in sorted((Path(__file__).parents[2] / "examples").rglob("*.txt"))]
TEXTS = [FLOOD, ABSTRACT, UYGHUR, "يەر تەۋرەش\n" + UYGHUR.replace(". ", ".\n"), FRENCH, CHINESE, *ARTICLES]
each_text = pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))


def phrases(text, top=10, **options):
    return [phrase.text for phrase in xulase.keyphrases(text, top, **options)]


def lowered(text, top=10, **options):
    return [phrase.lower() for phrase in phrases(text, top, **options)]


def assert_sound(text, found):
    scores = [phrase.score for phrase in found]
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)
    assert len({phrase.spans for phrase in found}) == len(found)
    for phrase in found:
        assert list(phrase.spans) == sorted(phrase.spans)
        written = [text[start:end].split() for start, end in phrase.spans]
        *start, head = phrase.text.split()
        assert any(start == it[:-1] and (head == it[-1] or uyghur.stem(head) == uyghur.stem(it[-1])) for it in written)
    for part, whole in permutations(found, 2):
        inside = (any(a <= start and end <= b for a, b in whole.spans) for start, end in part.spans)
        assert not all(inside), (part.text, whole.text)


@each_text
def test_phrases_have_the_texts_words_and_none_is_a_mere_fragment_of_another(text):
    found = xulase.keyphrases(text, top=200)
    assert len(found) >= 6
    assert_sound(text, found)


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(["river", "rivers", "Bank", "town's", "Zorb", "of", "de", "l'eau", "7", ",", ".", "\n"])),
    st.sampled_from(["en", "fr", "ug"]),
)
def test_any_string_of_words_gives_a_sound_list(words, language):
    text = " ".join(words)
    assert_sound(text, xulase.keyphrases(text, top=1000, language=language))


@each_text
def test_a_shorter_list_is_the_start_of_a_longer_one(text):
    everything = xulase.keyphrases(text, top=10**9)
    assert len(everything) > 5
    for top in (1, 5, 40):
        assert xulase.keyphrases(text, top=top) == everything[:top]


@pytest.mark.parametrize("text", ["", " \n", "And so. . . . And so. . . .", "12 34"])
def test_a_text_without_content_words_has_no_keyphrase(text):
    assert phrases(text) == []


def test_asking_for_too_many_gives_those_that_exist():
    found = lowered(FLOOD, 50)
    assert len(found) < 50
    assert {"river", "town", "money", "rain"} <= {word for phrase in found for word in phrase.split()}


def test_no_keyphrase_crosses_a_comma_or_holds_a_finite_verb():
    assert sorted(phrases("ئالما، ئۆرۈك ۋە ئۈزۈم پىشتى.")) == sorted(["ئالما", "ئۆرۈك", "ئۈزۈم"])


def test_a_stem_is_listed_once():
    found = lowered("Barriers protect towns. A barrier protects a town. Barriers cost money.", 50)
    assert [phrase for phrase in found if phrase in ("barrier", "barriers")] == ["barrier"]
    stems = [phrase.replace("s ", " ").removesuffix("s") for phrase in found]
    assert len(set(stems)) == len(stems)


def test_words_with_digits_are_keyphrases():
    text = "The H5N1 virus spreads. H5N1 infects birds. COVID-19 and H5N1 differ. COVID-19 spreads too."
    assert {"H5N1", "COVID-19"} <= set(phrases(text, 5))


def test_turkish_keeps_its_spelling():
    assert {"Köy", "üzümü"} <= set(phrases("Köy üzümü. Köy pazarı üzümü satar."))


def test_english_noun_phrases_are_found_even_if_they_occur_once():
    found = lowered(ABSTRACT)
    assert {"drip irrigation", "wireless sensor network", "apricot orchards", "capacitive probes"} <= set(found)
    assert not {"describe", "reduces", "shows", "improve"} & {word for phrase in found for word in phrase.split()}


def test_an_english_clause_is_no_keyphrase():
    found = lowered("The central bank raised interest rates. Barriers protect towns.", 50)
    assert "interest rates" in found
    assert not [phrase for phrase in found if "bank raised" in phrase or "protect " in phrase]


def test_uyghur_phrases_read_like_index_entries():
    assert {"يەر تەۋرەش", "قۇتقۇزۇش ئەترىتى"} <= set(phrases(UYGHUR, 4))
    assert {"مەكتەپ", "چېدىر", "دېھقانلار"} <= set(phrases(UYGHUR, 50))


@pytest.mark.parametrize("script", ["latin", "cyrillic"])
@pytest.mark.parametrize("text", TEXTS[2:4], ids=["plain", "post"])
def test_uyghur_ranks_alike_in_every_script_with_or_without_capitals(text, script):
    expected = [(uyghur.convert(phrase.text, to=script).lower(), phrase.score) for phrase in xulase.keyphrases(text)]
    assert len(expected) == 10
    converted = uyghur.convert(text, to=script)
    for variant in (converted, " ".join(word[:1].upper() + word[1:] for word in converted.split(" "))):
        assert [(phrase.text.lower(), phrase.score) for phrase in xulase.keyphrases(variant)] == expected


@pytest.mark.parametrize("method", ["auto", "semantic"])
@pytest.mark.parametrize("script", ["arabic", "latin", "cyrillic"])
def test_a_uyghur_phrase_takes_its_index_form_though_the_text_never_has_it(script, method):
    text = uyghur.convert(
        "تارىم ۋادىسىدىكى باغلار كۆپ. ئۇلار تارىم ۋادىسىغا باردى. بىز تارىم ۋادىسىنى كۆردۇق.", to=script
    )
    best = xulase.keyphrases(text, method=method)[0]
    assert uyghur.convert(best.text, to="arabic") == "تارىم ۋادىسى"
    assert [text[start:end].lower().startswith(best.text.lower()) for start, end in best.spans] == [True] * 3
    assert best.text in [theme.label for theme in xulase.summarize(text).themes]


def test_presentation_forms_give_plain_letters():
    assert phrases("ﻣﯘﮬﻪﺑﺒﻪﺕ، ﻣﯘﮬﻪﺑﺒﻪﺕ.", language="ug") == ["مۇھەببەت"]


@pytest.mark.parametrize("apart", [False, True])
def test_a_title_leaves_a_uyghur_name_whole(apart):
    title = "يېڭىسار قەدىمىي شەھىرى ياسالدى"
    text = (
        "يېڭىسار قەدىمىي شەھىرىدە ساياھەتچىلەر كۆپەيدى.\nھۈنەرۋەنلەر يېڭىسار قەدىمىي شەھىرىگە كۆچۈپ كەلدى.\n"
        "ئۇلار پىچاق ۋە ساپال ساتىدۇ. يېڭىسار قەدىمىي شەھىرىنىڭ كوچىلىرى پاكىز."
    )
    found = phrases(xulase.Document(text, title) if apart else f"{title}\n\n{text}", 5)
    assert found[0] == "يېڭىسار قەدىمىي شەھىرى"
    assert not {"يېڭىسار", "قەدىمىي", "شەھەر"} & set(found)


def test_later_headings_give_no_keyphrase():
    text = "The flood\n\n" + "\n\n".join(f"Chapter {number}\n\n{FLOOD}" for number in range(1, 9))
    assert "chapter" not in " ".join(lowered(text, 50))


def test_an_english_stem_is_shown_in_a_form_that_the_text_mostly_uses():
    found = lowered("Training is slow, training is costly, training is dull and training is long. We train.", 50)
    assert "training" in found


def test_a_linking_word_may_stand_inside_a_phrase():
    assert {"traitement du signal", "imagerie médicale"} <= set(phrases(FRENCH, 5))
    text = "The Bank of England raised interest rates. Lenders had urged the Bank of England to wait."
    assert "Bank of England" in phrases(text, 3)


def test_a_surname_gives_way_to_the_full_name():
    found = phrases(FRENCH)
    assert "Claire Vasseur" in found
    assert "Vasseur" not in found


def test_a_repeated_number_stays_with_its_name():
    assert "Boeing 747" in phrases("A Boeing 747 landed in fog. The crew of the Boeing 747 was unhurt.", 3)


def test_chinese():
    assert {"地震", "村庄"} <= set(phrases(CHINESE, 4))


@pytest.mark.parametrize(("language", "common", "rare"), [("fr", "semaine", "abricot"), ("ru", "человек", "абрикос")])
def test_a_common_word_ranks_below_a_rare_one_in_the_same_place(language, common, rare):
    def score(word):
        return xulase.keyphrases(f"{word}, {word}, {word}.", language=language)[0].score

    assert score(common) < score(rare)


@pytest.mark.parametrize(("text", "title"), [(FLOOD, "Rain"), (UYGHUR, "مەكتەپ"), (FRENCH, "laboratoire")])
def test_a_title_counts(text, title):
    def score(source):
        return max(it.score for it in xulase.keyphrases(source, top=100) if title in it.text)

    assert score(xulase.Document(text, title=title)) > score(text)


def test_stop_words_and_the_longest_phrase_are_the_users():
    found = xulase.Summarizer(extra_stop_words=["sensor"], max_phrase_words=2).keyphrases(ABSTRACT, top=100)
    assert max(len(phrase.text.split()) for phrase in found) == 2
    assert not any("sensor" in phrase.text for phrase in found)


def test_a_corpus_sinks_its_boilerplate():
    footer = " Copyright Oasis Media Group. Subscribe to the Oasis Media Group newsletter."
    corpus = xulase.Corpus.build([f"Report {number} is out.{footer}" for number in range(40)], threads=1)
    assert any("Oasis" in phrase for phrase in phrases(ABSTRACT + footer))
    assert not any("Oasis" in phrase for phrase in phrases(ABSTRACT + footer, corpus=corpus))


def test_a_corpus_vouches_for_a_phrase_that_occurs_once():
    others = ["Buyers judge fruit quality.", "Fruit quality fell.", "Frost harms fruit quality, growers say."]
    corpus = xulase.Corpus.build(others + [f"Report {number}." for number in range(60)], threads=1)

    def score(**options):
        return next(it.score for it in xulase.keyphrases(ABSTRACT, 100, **options) if it.text == "fruit quality")

    assert score(corpus=corpus) > score()


def test_a_long_text_keeps_its_repeated_phrases_and_every_word():
    generator = random.Random(1)
    words = ["".join(generator.choices("bdgkmprtvz", k=7)) + "a" for _ in range(3000)]
    text = " ".join(f"The {word} of a {generator.choice(words)} has drip irrigation." for word in words * 2)
    found = phrases(text, 10**6, language="en")
    assert "drip irrigation" in found[:3]
    assert set(words) <= {word for phrase in found for word in phrase.split()}


def test_separately_typed_accents_change_no_keyphrase():
    text = "Köylüler çağlayanın üstündeki bağlarda üzüm topladı. Üzümler küçük sepetlerle şehirdeki pazara götürüldü."
    composed, decomposed = (xulase.keyphrases(unicodedata.normalize(form, text)) for form in ("NFC", "NFD"))
    assert len(composed) > 3
    assert [(unicodedata.normalize("NFC", p.text), p.score) for p in decomposed] == [
        (p.text, p.score) for p in composed
    ]


@pytest.mark.parametrize("heading", ["Background", "2 Methods", "Results and Discussion", "Preface"])
def test_a_heading_that_any_work_may_have_is_no_title(heading):
    text = "Stress shapes what men find attractive. Our methods and results have a long background in this study."
    plain = [phrase.text for phrase in xulase.keyphrases(text)]
    for source in (f"{heading}\n\n{text}", xulase.Document(text, heading)):
        assert [phrase.text for phrase in xulase.keyphrases(source)] == plain
    under = xulase.keyphrases(f"# {heading}\n\n## Ethical Statement\n\n{text}")
    assert sorted(phrase.text for phrase in under) == sorted(plain)
    assert xulase.summarize(f"{heading}\n\n{text}", 1).sentences[0].section == heading
