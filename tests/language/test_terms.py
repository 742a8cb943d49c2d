"""Where words end. The samples are model-written, and a space separates the words that are expected."""

import pytest

import xulase
from xulase import uyghur


def words(text, language):
    return [text[word[2] : word[3]] for word in xulase.Summarizer(language=language).engine.tokens((text,))]


TERMS = "R&D AT&T C++ C++17 g++ F# CD4+ snake_case_name km/h mmol/L 5mg/kg TCP/IP м/с Node.js std::vector col·legi"


@pytest.mark.parametrize("term", [*TERMS.split(), "VB.NET", "kWh/year"])
def test_a_term_with_marks_is_one_word(term):
    assert words(f"Use {term} now, or ({term}), or {term}.", "en") == ["Use", term, "now", "or", term, "or", term]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("salt & pepper", "salt pepper"),
        ("input/output", "input output"),
        ("/usr/bin/env", "usr bin env"),
        ("x+y 3+ _stress_", "x y 3 stress"),
        ("issue#12", "issue 12"),
    ],
)
def test_marks_between_words_still_part_them(text, expected):
    assert words(text, "en") == expected.split()


def test_signs_tell_terms_apart():
    text = "C++ is fast. C# is safe. We teach C++ and C# alike."
    assert {"C++", "C#"} <= {phrase.text for phrase in xulase.keyphrases(text, top=10, method="semantic")}


def test_stop_words_around_a_slash_stay_stop_words():
    text = "Bring tea and/or milk. Sell rice and/or corn. Buy wool and/or silk."
    assert not [phrase.text for phrase in xulase.keyphrases(text, top=20) if "/" in phrase.text]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("zh", "我们 研究 生命 的 起源"),
        ("zh", "我們 喜歡 音樂"),
        ("zh", "他 读 了 列夫·托尔斯泰 的 小说"),
        ("ja", "マリー・キュリー の 研究"),
    ],
)
def test_unspaced_words(language, expected):
    assert words(expected.replace(" ", ""), language) == expected.split()


@pytest.mark.parametrize("name", ["邵亦舟", "闵可岚", "帕孜丽娅"])
def test_a_repeated_chinese_name_is_one_word(name):
    assert words(f"{name}是我们的老师。学生喜欢{name}的课。校长找{name}谈话。", "zh").count(name) == 3


def test_repeated_chinese_stop_words_are_no_name():
    assert "我也在" not in words("我也在学校。我也在家里。我也在公司。", "zh")


@pytest.mark.parametrize(
    ("arabic", "cyrillic"),
    [
        ("سائەت", "саәт"),
        ("دۇئا", "дуа"),
        ("مۇئاۋىن", "муавин"),
        ("تەبىئىي", "тәбиий"),
        ("شىنخۇا", "шинхуа"),
        ("يۈەن", "йүән"),
        ("شۇاڭ", "шуаң"),
        ("گۇئام", "гу'ам"),
    ],
)
def test_cyrillic_has_no_mark_between_vowels_unless_it_would_be_misread(arabic, cyrillic):
    assert uyghur.convert(arabic, "cyrillic") == cyrillic
    assert uyghur.convert(cyrillic, "arabic") == arabic


def test_a_query_finds_a_repeated_chinese_name():
    text = "今天的天气很好。邵亦舟是我们的老师。学生喜欢邵亦舟的课。图书馆明天开门。"
    summary = xulase.summarize(text, 1, query="邵亦舟")
    assert "邵亦舟" in summary.text
    assert summary.query_matched
