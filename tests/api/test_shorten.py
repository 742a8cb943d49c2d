"""`shorten=True`. The texts are model-written."""

import pickle
import re
from pathlib import Path

import pytest

import xulase
from xulase import uyghur
from xulase._engine.config import METHODS

KAREZ = (Path(__file__).parents[2] / "examples" / "karez.en.txt").read_text(encoding="utf-8")
FLOOD = "A spring flood closed the river port on Monday"
# The county mended its roads, built three bridges, and so raised the farmers' income.
ROADS = "تېكەس ناھىيەسى يېزا يوللىرىنى زور كۈچ بىلەن ياساپ، دەرياغا ئۈچ كۆۋرۈك سېلىپ، دېھقانلارنىڭ كىرىمىنى ئاشۇردى."


def teaser(text, chars=None, **options):
    return xulase.summarize(text, chars=chars, shorten=True, **options).text


@pytest.mark.parametrize(
    "opening", ["(CNN)", "LONDON (AP) _ ", "Dhaka, Bangladesh (CNN)", "WASHINGTON, May 5 — ", "Meanwhile, ", "But "]
)
def test_datelines_and_connectives_go_without_a_mark(opening):
    assert teaser(f"{opening}{FLOOD}.", 160) == f"{FLOOD}."


@pytest.mark.parametrize(
    "text",
    [
        "The World Health Organization (WHO) Director opened the clinic.",
        "So many farmers lost their orchards that the market closed.",
        "However small the flood is, the port must close.",
        "Nurses — the best of them — stayed at the clinic.",
    ],
)
def test_what_only_looks_like_a_trimming_stays(text):
    assert teaser(text, 160) == text


def test_a_uyghur_byline_goes():
    assert teaser(f"مۇخبىرىمىز ئامىنە تۇرسۇن خەۋەر قىلىدۇ: {ROADS}", 160) == ROADS


def test_citation_marks_go_without_a_mark():
    assert teaser("The karez [1] carries water[2, 3], and loses little [4].", 160) == (
        "The karez carries water, and loses little."
    )


@pytest.mark.parametrize(
    ("text", "chars", "expected"),
    [
        (f"{FLOOD} (a holiday) and cut the road.", 70, f"{FLOOD}… and cut the road."),
        (f"{FLOOD}, while engineers watched the old walls from the hill.", 70, f"{FLOOD}…"),
        (f"{FLOOD} after a week of warm rain on the mountains, police said.", 70, f"{FLOOD}… police said."),
        (
            "Amina Tursun, who has led the town for nine years, has opened the new river port.",
            50,
            "Amina Tursun… has opened the new river port.",
        ),
        (
            "After a week of it, the spring flood has closed the river port of Aksu.",
            55,
            "…the spring flood has closed the river port of Aksu.",
        ),
    ],
)
def test_asides_and_whole_clauses_go_with_a_mark(text, chars, expected):
    assert teaser(text, chars) == expected


@pytest.mark.parametrize("script", ["arabic", "latin", "cyrillic"])
@pytest.mark.parametrize("comma", ["،", ""])
def test_uyghur_keeps_the_subject_and_the_main_verb(script, comma):
    text = uyghur.convert(ROADS.replace("،", comma), to=script)
    expected = uyghur.convert("تېكەس ناھىيەسى… دېھقانلارنىڭ كىرىمىنى ئاشۇردى.", to=script)
    assert teaser(text, len(expected) + 3, language="ug") == expected


@pytest.mark.parametrize(
    ("text", "guard"),
    [
        ("The council will reopen the river port in the spring if the inspectors approve the walls.", "if"),
        ("The council will reopen the river port in the spring, unless the walls give way again.", "unless"),
        ("The council of the flooded river town, after a long debate, did not approve the walls.", "not"),
        ("The inspectors from the capital found the walls (but not the gates) safe for the spring.", "not"),
        ("Le conseil de la ville inondée, après un long débat, n'a pas approuvé les nouveaux murs.", "n'a"),
        (ROADS.replace("ئاشۇردى", "ئاشۇرالمىدى"), "ئاشۇرالمىدى"),
        ("ئەگەر ھاۋا ياخشى بولسا، ناھىيە يېزا يوللىرىنى ياساپ، دېھقانلارنىڭ كىرىمىنى ئاشۇرىدۇ.", "بولسا"),
        ("Belediye meclisi uzun bir tartışmadan sonra nehir limanındaki yeni duvarları onaylamadı.", "onaylamadı"),
    ],
)
def test_no_budget_drops_a_negation_or_a_condition_from_a_statement(text, guard):
    for chars in range(1, len(text)):
        words = re.findall(r"[\w']+", short := teaser(text, chars))
        assert 0 < len(short) <= chars
        assert guard in words or len(words) <= 1, short


@pytest.mark.parametrize(
    ("text", "scope", "amount"),
    [
        ("In the flooded quarter, the council has counted 400 empty houses beside the river.", "quarter", "400"),
        ("بۇلتۇر ناھىيەدە يېڭىدىن تىكىلگەن ئورمان كۆلىمى 250 مىڭ مودىن ئېشىپ كەتتى.", "تىكىلگەن", "250"),
    ],
)
def test_an_amount_keeps_what_says_where_it_holds(text, scope, amount):
    teasers = [teaser(text, chars) for chars in range(1, len(text))]
    assert any(amount in short for short in teasers)
    assert all(scope in short for short in teasers if amount in short)


def test_a_sentence_that_cannot_be_cut_gives_way_to_one_that_fits():
    text = "The port will reopen after the flood only if the inspectors approve its walls. The flood closed the port."
    assert teaser(text, 60) == "The flood closed the port."


@pytest.mark.parametrize("method", METHODS)
def test_a_roomy_budget_is_filled_with_whole_sentences(method):
    summary = xulase.summarize(KAREZ, chars=600, shorten=True, method=method)
    assert 480 < len(summary.text) <= 600
    assert sum("…" in str(sentence) for sentence in summary.sentences) <= 1


def test_several_budgets_all_hold():
    summary = xulase.summarize(KAREZ, 2, chars=900, words=500, shorten=True)
    assert len(summary.sentences) == 2
    assert 4 < len(teaser(KAREZ, 900, words=9).split()) <= 9


@pytest.mark.parametrize("tokens", [1, 6, 30, 100])
def test_a_budget_in_tokens(tokens):
    def count(text):
        return len(re.findall(r"\w{1,4}|\S", text))

    assert tokens / 2 < count(teaser(KAREZ, tokens=tokens, tokenizer=count)) <= tokens


def test_a_query_chooses_what_is_shortened():
    assert "grape" in teaser(KAREZ, 90, query="grapes").lower()


def test_a_sentence_says_what_was_kept():
    text = f"(CNN){FLOOD} after a week of warm rain on the mountains, police said."
    [sentence] = pickle.loads(pickle.dumps(xulase.summarize(text, chars=70, shorten=True))).sentences
    assert (sentence.text, str(sentence)) == (text, f"{FLOOD}… police said.")
    assert sentence.kept == ((FLOOD, 5, 5 + len(FLOOD)), ("police said.", len(text) - 12, len(text)))
    assert sentence.to_dict()["kept"] == [[span.start, span.end] for span in sentence.kept]


def test_without_the_option_nothing_is_cut():
    [sentence] = xulase.summarize(f"(CNN){FLOOD}.").sentences
    assert sentence.kept == ((f"(CNN){FLOOD}.", 0, len(FLOOD) + 6),)
    assert "kept" not in sentence.to_dict()


def test_batches_several_texts_and_digests_shorten_too():
    text = f"{FLOOD}, while engineers watched the old walls from the hill."
    options = {"chars": 70, "shorten": True}
    summaries = [
        *xulase.summarize_many([text], **options),
        xulase.summarize_together(["", text], **options),
        xulase.digest([text], **options)[0].summary,
    ]
    assert [summary.text for summary in summaries] == [f"{FLOOD}…"] * 3
