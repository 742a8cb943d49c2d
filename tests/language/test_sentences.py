"""Sentence boundaries. In each model-written sample, "|" stands where a sentence ends."""

import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from xulase import split_sentences, summarize, uyghur

ENGLISH = [
    "Rain fell.|Rivers rose.|Towns flooded.",
    "RAIN FELL.| RIVERS ROSE.",
    "It rose 3.5 metres, says example.org today.| Read notes.txt or use ASP.NET now.",
    "It is on gazeta.kz and kun.uz today.| Read it.",
    "Tursun et al. [2019] measured it.| Li et al. (2020) did not.",
    "Dr. Smith met J. R. Jones and Mrs. Lee at 5 p.m. on Monday.| They talked.",
    "It is in the U.S.| The U.S. Army left at 6 a.m. Eastern time.",
    "She has a Ph.D. in physics.| He got an A.| This pleased him.",
    "Use a tool, e.g. The Hammer, i.e. Bob's.| See Fig. 3 and No. 7.",
    "Did it work?| No.| Nothing did.",
    "Table 2. Costs of the anti-U.S. campaign at 7 p.m. ET.",
    "It took 5 ms.| The rest took longer.",
    "We solve for x.| Figure 2 shows it.",
    "Really?!| Yes!!!| Well...| Maybe... or maybe not.",
    "And so. . . .| And so. . . .",
    '"Why?" she asked.| "Stop!" Tom said.| "Fine."| He left.',
    '"We won.| It was close."| "Was it?"| Nobody knew.',
    'He wrote "Stop. Look. Listen" on the wall.',
    "It works (see Brown. Rivers, page 3) quite well.| (It is cheap.)| We like it.",
    "He won (!) Paris over.| She said [...] Rome fell.",
    "Rivers flood.[1][2]| Towns suffer.12| The end came.",
    "He had a .38 revolver.| 20 people saw it.",
    "Sales fell.| iPhone sales rose.",
    "**Rivers flood.**| Towns suffer.",
    "Look at Tab. ??",
    "1. Build a wall.| 2. Wait for rain.",
    "the cells grew ( fig . 2 ) .|\nli et al . ( 2011 ) saw it in d. melanogaster .| we did not .",
    "the river flooded the town|\nthe town asked for barriers|\nbarriers cost money",
    "Flood report|\nThe river rose.|\n\nCosts|\n- sandbags for the town|\n- pumps|\n1. Dig|\n2) Fill",
    "Things to buy:|\napples|\npears",
    "Heavy rain floods the towns along the river|\nThe water rose overnight.",
    "The river rose during the night and\nflooded the town.| We called Dr.\nSmith.",
    "# A heading that is long enough to pass for a line of prose|\nand the text under it.",
]
UYGHUR = [
    "ئالما، ئۆرۈك ۋە ئۈزۈم پىشتى.",
    "يامغۇر ياغدى.|دەريا تاشتى .| يول بۇزۇلدى .|بىز قايتتۇق.|2015-يىلى يەنە كەلدۇق.",
    "«قاچان كېلىسەن؟» دەپ سورىدى ئۇ.| «ئەتە!» دېدىم.",
    "ئۇ: << قاچان كېلىسەن ؟ >> دەپ سورىدى .| مەن كۈلدۈم .",
    "— قاچان كېلىسەن؟ — دېدى ئۇ.| مەن كۈلدۈم.",
    "ئۇ: «كەل! تېز كەل!» دېدى.",
    "ئۇ مۇنداق دېدى: «بىز كەلدۇق.»| ھەممەيلەن خۇش بولدى.",
    "يامغۇر ياغدى.|«دەريا» ژۇرنىلى چىقتى.",
    "ئۇ «نېمە قىلىش كېرەك؟» ناملىق كىتابنى يازدى.",
    "«نېمە قىلىش كېرەك؟»نى ئوقۇدۇم.",
    "يامغۇر ياغدى.| دېمەك، ھوسۇل ياخشى بولىدۇ.",
    "بۇ شېئىرنى ئا. ئۆتكۈر يازغان.| باھاسى 3.5 يۈەن.",
    "راستمۇ؟!| ھەئە!!!| ئۇ كەتتى...| بىز قالدۇق.",
    "ئالما، ئۆرۈك، ئۈزۈم... قاتارلىق مېۋىلەر پىشتى.",
    "مېۋىلەر|\n1. ئالما پىشتى.|\n2 . ئۆرۈك پىشتى.",
    "ئاۋۋال config.txt نى ئېچىڭ.| ئاندىن ساقلاڭ.",
    "يامغۇر ياغدى.\u200f| دەريا تاشتى.",
]
OTHERS = [
    ("de", "Am 3. Mai kam z. B. Prof. Weber.| Er blieb bis 2019.| Weber ging am 5.| Dann kam Regen."),
    ("de", "„Wer kommt?“, fragte er.| „Niemand.“| Er ging."),
    ("tr", "Maçın 65. dakikasında gol oldu.| II. Dünya Savaşı bitti.| “Geldin mi?” diye sordu."),
    ("fr", "« Il pleut. »| M. Dupont est parti.| « Pourquoi ? » demanda-t-elle."),
    ("es", "Llegó el Sr. García.| ¿Quién es?| ¡No lo sé!"),
    ("ru", "А. С. Пушкин жил в г. Москве, т. е. дома.| — Привет! — сказал он."),
    ("kk", "«Келдің бе?» деп сұрады.| Мен келдім."),
    ("ar", "وصل د. أحمد.| هل رأيته؟| نعم.|كان هنا عام 2000 م.| ثم سافر."),
    ("fa", "باران آمد.| چرا نیامدی؟| نمی‌دانم."),
    ("ur", "بارش ہوئی۔| کیا تم آئے؟| نہیں۔"),
    ("hi", "बारिश हुई।| डॉ. शर्मा आए।| क्या तुम आए?"),
    ("zh", "下雨了。|“河水涨了！”他说。|你看见了吗？|他说：“看见了。”|我们走吧。"),
    ("ja", "「雨だ！」と彼は言った。|川があふれた。"),
    ("el", "Τι έγινε;| Έβρεξε πολύ."),
    ("hy", "Անձրև եկավ։| Գետը վարարեց:| Մենք գնացինք։"),
]
ENGLISH_PROSE = (
    "The river rose through the night and flooded the lower town, where Dr. Smith and the Red Cross had set up beds.| "
    "By Monday the council of New Bridgeport had asked the U.S. Army Corps of Engineers for barriers - tall ones.| "
    "Nobody could say what they would cost.| The last ones were built in 1990.| "
    "Rain kept feeding the river for 12 more days, and the farmers of Green Valley lost most of their apricots."
)
UYGHUR_PROSE = (
    "بۇ يىل ئەتىيازدا يامغۇر كۆپ ياغقاچقا، يېزىمىزنىڭ يېنىدىكى دەريا تېشىپ نۇرغۇن ئېتىزلارنى سۇ باستى.| "
    "دېھقانلار كېچە-كۈندۈز ئىشلەپ توسما ياسىدى.| "
    "ناھىيەدىن كەلگەن ئىنژېنېرلار يېڭى ئۆستەڭ چېپىشنىڭ لايىھەسىنى تۈزۈپ، كۈزگىچە پۈتتۈرۈشكە ۋەدە بەردى.| "
    "ئۆرۈكلەر ھېلىمۇ ياخشى زىيانغا ئۇچرىمىدى، شۇڭا ھەممەيلەن مول ھوسۇلدىن ئۈمىد كۈتۈۋاتىدۇ."
)


def sentences(text, language):
    return [sentence.text for sentence in split_sentences(text, language=language)]


def check(sample, language):
    assert sentences(sample.replace("|", ""), language) == [part.strip() for part in sample.split("|")]


@pytest.mark.parametrize(("language", "sample"), [*(("en", sample) for sample in ENGLISH), *OTHERS])
def test_boundaries(language, sample):
    check(sample, language)


@pytest.mark.parametrize("script", ["arabic", "latin", "cyrillic"])
@pytest.mark.parametrize("sample", UYGHUR)
def test_uyghur_boundaries_in_every_script(sample, script):
    check(sample if script == "arabic" else uyghur.convert(sample, to=script), "ug")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("width", [30, 40, 55, 70, 80, 100, 120])
@pytest.mark.parametrize("script", ["english", "arabic", "latin", "cyrillic"])
def test_hard_wrapped_prose_keeps_its_sentences(script, width, newline):
    language, prose = ("en", ENGLISH_PROSE) if script == "english" else ("ug", uyghur.convert(UYGHUR_PROSE, to=script))
    heading = " ".join(prose.split()[:2])
    items = [f"- {heading}", f"- {heading}"]
    paragraph = textwrap.wrap(prose.replace("|", ""), width, break_on_hyphens=False)
    found = sentences(newline.join([heading, *paragraph, *items]), language)
    assert [" ".join(sentence.split()) for sentence in found] == [heading, *prose.split("| "), *items]


def test_headings_of_one_length_are_not_wrapping():
    heading = "يېزىمىزدىكى كەلكۈن ۋە ئۇنىڭدىن كېيىنكى ئىشلار توغرىسىدا خەۋەر"
    check("|\n".join([heading, UYGHUR_PROSE] * 3), "ug")


def test_a_wrapped_passage_among_unwrapped_ones():
    plain = UYGHUR_PROSE.replace("|", "")
    found = sentences("\n\n".join([plain, textwrap.fill(plain, 70, break_on_hyphens=False), plain]), "ug")
    assert [" ".join(sentence.split()) for sentence in found] == UYGHUR_PROSE.split("| ") * 3


def test_wrapped_chinese():
    text = (
        "今年春天雨水很多，村子旁边的河水漫过了河岸，淹没了许多农田。|农民们日夜不停地修筑堤坝，终于保住了果园。|" * 2
    )
    wrapped = "\n".join(textwrap.wrap(text.replace("|", ""), 23))
    assert [sentence.replace("\n", "") for sentence in sentences(wrapped, "zh")] == text.split("|")[:-1]


PIECES = [*".?!…؟。;:,\"'«»“”()[]<>-#*|/ \n\r\t\u200f\0😀中ئ", " ", ". ", "Dr", "a", "U", "The", "1", "دەپ", "x" * 300]
PIECES += [*"`·・&+_°マกก2", "何又", "安", "1. ", "2. ", "Mfg", "js", "¹", "\u0301"]


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from(["en", "ug", "de", "el", "zh", "th", "hi"]),
)
def test_sentences_hold_every_character_once(text, language):
    found = split_sentences(text, language=language)
    assert all(sentence.text and text[sentence.start : sentence.end] == sentence.text for sentence in found)
    assert "".join("".join(sentence.text for sentence in found).split()) == "".join(text.split())


@pytest.mark.parametrize("form", ["\ufeff{}", "\u202b{}\u202c"])
def test_invisible_characters_at_the_edges_leave_the_summary_alone(form):
    text = (
        '"The river flooded the town," she said. The town asked for river barriers. '
        'Barriers cost the town money. He said: "Rain kept feeding the river."'
    )
    clean, marked = ([it.score for it in summarize(t, 4).sentences] for t in (text, form.format(text)))
    assert marked == clean


def test_a_line_of_invisible_characters_is_no_sentence():
    text = "\ufeff\n\nRain fell.\n\n\u200f\n\nOwls hunt.\n\u202c"
    assert sentences(text, "en") == ["\ufeff\n\nRain fell.\n\n\u200f", "Owls hunt.\n\u202c"]
    assert sentences("\ufeff\n\u200f", "en") == ["\ufeff\n\u200f"]


@pytest.mark.parametrize("number", ["4.\u200f7", "4\u200f.7", "4\u200e.\u200e7"])
def test_a_bidi_mark_inside_a_decimal(number):
    check(f"باھاسى {number} سوم بولدى.| ئۇ كەتتى.", "ug")


@pytest.mark.parametrize(
    ("language", "sample"),
    [
        ("fr", "Il a lu É. Zola hier.| Il dort."),
        ("fr", "Il a lu É. Zola hier soir dans le jardin de sa vieille tante.| Il dort."),
        ("tr", "Kazada E.Ş. ve H.Ş. yaralandı.| Yol kapandı."),
    ],
)
def test_decomposed_initials(language, sample):
    check(unicodedata.normalize("NFD", sample), language)


def test_narrow_wrapping_where_every_stop_ends_a_full_line():
    sentence = "\n".join(["يېزىمىزدىكى دېھقانلار ۋە باغۋەنلەر"] * 9) + "."
    check("|\n\n".join([sentence] * 3), "ug")


@pytest.mark.parametrize("name", [".NET", ".Net", ".NETنى"])
@pytest.mark.parametrize("before", ["پروگرامما", "ئىشلىتىپ", "ئۆگەندىم"])
def test_a_name_that_starts_with_a_dot(before, name):
    check(f"مەن {before} {name} ياخشى كۆرىمەن.| ئۇ كەتتى.", "ug")


@pytest.mark.parametrize(
    "sample",
    [
        '"ئۇ كەلدى."|"بىز كەتتۇق."',
        'ئۇ كەلدى" دېدى.|"بىز كەتتۇق" دېدى ئۇ.',
        'ئۇ كەلدى" دېدى.| " بىز كەتتۇق " دېدى ئۇ.',
    ],
)
def test_an_opening_straight_quote_stays_with_its_sentence(sample):
    check(sample, "ug")
