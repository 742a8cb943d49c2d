"""xulase.uyghur. The examples are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from xulase import uyghur

LETTERS = "اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيئ"
TRICKY = LETTERS + "aeghnscëéü'’ʾ-ـ .,،?@:/19AZİяюъьЩهیکﻪﻻﷲ\u200c\u200f\u0301\u032f\u0654\u064e\n\0"
any_text = st.text() | st.text(TRICKY, max_size=70) | st.text(st.characters(categories=["Cs", "Lo", "Mn"]))


def pairs(text):
    return [pair.split(">") for pair in text.split()]


@pytest.mark.parametrize(
    ("word", "stem"),
    pairs("""
        kitablirimizdin>kitab balisi>bala mektipi>mektep bëshigha>bash oghli>oghul sheherlerdiki>sheher
        këlidu>kel yazalmaydu>yaz ishlewatqanlar>ishle oqughan>oqu dëdi>de bashlidi>bashla
        oqutquchilar>oqutquchi dostluqni>dostluq adem>adem manga>men uningdin>u sa'etler>sa'et
        ata-anisi>ata-ana 2015-yili>2015-yil zumbarqoplarning>zumbarqop
    """),
)
@pytest.mark.parametrize("script", uyghur.SCRIPTS)
def test_stems_in_every_script(word, stem, script):
    assert uyghur.stem(uyghur.convert(word, to=script)) == uyghur.convert(stem, to=script)


@pytest.mark.parametrize(
    ("word", "stem"),
    pairs("""
        Mektipi>Mektep BALISI>BALA Оғли>Оғул Ëti>At Linuxنىڭ>Linux BBCنىڭ>BBC COVID-19نىڭ>COVID-19 80گە>80
        كىلىدۇ>كەل cheklengen>cheklen mumkinchilikler>mumkinchilik kozliri>köz «kitabni»>kitab
    """),
)
def test_stems_as_people_type(word, stem):
    assert uyghur.stem(word) == stem


@pytest.mark.parametrize(
    ("word", "expected"),
    pairs("""
        kitablar>noun Linuxنىڭ>noun yazdim>verb ishlewatidu>verb chirayliq>adjective chong>adjective
        we>function ulargha>function idi>function üch>function 2015>function
    """),
)
def test_word_classes(word, expected):
    assert uyghur.word_class(word) == expected


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("\ufee3\ufeea\ufedb\ufe98\ufeea\ufb56", "مەكتەپ"),
        ("\ufe91\ufe8e\ufefb", "بالا"),
        ("مهکتهپ", "مەكتەپ"),
        ("شەهەر", "شەھەر"),
        ("یېڭی", "يېڭى"),
        ("ي\u0654انا", "ئانا"),
        ("\ufeffبا\u200fلا\u200c", "بالا"),
        ("بـــالا ـــ ئانا", "بالا — ئانا"),
        ("ke\u0301lish sa’et", "këlish sa'et"),
        ("يەنه\u0654", "يەنە"),
        ("يىل x² 👩\u200d🌾", "يىل x² 👩\u200d🌾"),
    ],
)
def test_normalize(typed, standard):
    assert uyghur.normalize(typed) == standard


@pytest.mark.parametrize(
    ("arabic", "latin", "cyrillic"),
    [
        ("ئۇيغۇر تىلى", "uyghur tili", "уйғур тили"),
        ("سائەت", "sa'et", "саәт"),
        ("كەلگەنگە", "kelgen'ge", "кәлгәнгә"),
        ("ياخشىمۇ، يۇرتداش؟", "yaxshimu, yurtdash?", "яхшиму, юртдаш?"),
        ("باھاسى 1,000 سوم", "bahasi 1,000 som", "баһаси 1,000 сом"),
        (
            "تور https://a.org/x?q=1، خەت a@b.cn",
            "tor https://a.org/x?q=1, xet a@b.cn",
            "тор https://a.org/x?q=1, хәт a@b.cn",
        ),
        ("H5N1 ۋە COVID-19 كېسىلى", "H5N1 we COVID-19 kësili", "H5N1 вә COVID-19 кесили"),
    ],
)
def test_convert_in_every_direction(arabic, latin, cyrillic):
    for source in (arabic, latin, cyrillic):
        assert [uyghur.convert(source, to=script) for script in uyghur.SCRIPTS] == [arabic, latin, cyrillic]


def test_convert_keeps_capitals_and_foreign_words():
    assert uyghur.convert("Ürümchi SHEHIRI", to="cyrillic") == "Үрүмчи ШӘҺИРИ"
    assert uyghur.convert("Шәһәр", to="latin") == "Sheher"
    assert uyghur.convert("Linux ياخشى", to="cyrillic") == "Linux яхши"


def test_convert_tells_a_uyghur_line_from_a_foreign_one():
    text = "بالىلار مەكتەپكە باردى\nbalilar mektepke bardi\nplease restart your machine"
    assert uyghur.convert(text, to="arabic") == "بالىلار مەكتەپكە باردى\n" * 2 + "please restart your machine"


@given(st.text(LETTERS, min_size=1), st.sampled_from(["latin", "cyrillic"]))
def test_any_arabic_spelling_converts_back(word, script):
    assert uyghur.convert(uyghur.convert(word, to=script), to="arabic") == word


@given(st.text(LETTERS, min_size=1, max_size=20), st.sampled_from(["latin", "cyrillic"]))
def test_class_is_the_same_in_every_script(word, script):
    assert uyghur.word_class(uyghur.convert(word, to=script)) == uyghur.word_class(word)


@given(any_text)
def test_any_text_is_accepted(text):
    assert uyghur.word_class(text) in ("noun", "verb", "adjective", "function")
    assert len(uyghur.stem(text)) <= len(uyghur.normalize(text)) + 8
    for script in uyghur.SCRIPTS:
        assert uyghur.convert(text, to=script).count("\n") == text.count("\n")


def test_bad_arguments():
    for function in (uyghur.normalize, uyghur.stem, uyghur.word_class, lambda text: uyghur.convert(text, "latin")):
        with pytest.raises(TypeError, match="must be a str, not bytes") as caught:
            function(b"bala")
        assert isinstance(caught.value, xulase.XulaseError)
    with pytest.raises(ValueError, match="arabic, latin, cyrillic"):
        uyghur.convert("bala", to="greek")


@pytest.mark.parametrize("word", ["يۈەن", "گوۋۇيۈەننىڭ", "سىچۈەن", "بىڭتۇەنى", "گۇرۇھنىڭ", "نۇھنى", "مۇھتاج", "زۈھەل"])
def test_keyboard_heh_after_a_rounded_vowel(word):
    assert uyghur.normalize(word.replace("ە", "ه").replace("ھ", "ه")) == word


def test_biz_is_a_word_unless_more_shows_an_address():
    assert uyghur.convert("u keldi.biz kettuq.", "arabic") == "ئۇ كەلدى.بىز كەتتۇق."
    for address in "www.tor.biz", "tor.biz/bet", "men@tor.biz":
        assert uyghur.convert(f"bu {address}", "arabic") == f"بۇ {address}"


@pytest.mark.parametrize(
    ("word", "stem"), pairs("قالپىغى>قالپاق قۇلىغى>قۇلاق كۆينىگى>كۆينەك Tuprighi>Tupraq چىرىغى>چىراغ بېغى>باغ")
)
def test_a_final_letter_voiced_in_the_older_spelling(word, stem):
    assert uyghur.stem(word) == stem
