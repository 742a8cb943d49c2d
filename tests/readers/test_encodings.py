"""The sample texts are model-written."""

from pathlib import Path

import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR, page
from xulase.errors import FormatError, OptionError

CHINESE = "河水在夜里淹没了老城。居民们要求在冬天之前修建新的堤坝。"
RUSSIAN = "Ночью река затопила старый город. Жители попросили построить новую дамбу."
POLISH = "Nocą rzeka zalała starą część miasta. Mieszkańcy żądają, żeby wały były gotowe jesienią."
TURKISH = "Köylüler kayısıları sabah topladı. Öğleden sonra hepsi pazarda satıldı."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((UYGHUR, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")),
        *((RUSSIAN, name) for name in ("cp1251", "koi8-r", "cp866")),
        (RIVER + " The café’s owner—a señora—kept it open. © 2020", "cp1252"),
        (TURKISH, "cp1254"),
        (POLISH, "cp1250"),
        (CHINESE, "gbk"),
        ("Τη νύχτα το ποτάμι πλημμύρισε την παλιά πόλη. Οι κάτοικοι ζητούν νέο φράγμα.", "cp1253"),
        ("فاض النهر على المدينة في الليل. وطلب السكان بناء سد جديد قبل الشتاء.", "cp1256"),
        *(("夜のうちに川があふれ、古い町が水につかった。", name) for name in ("shift_jis", "euc_jp", "iso2022_jp")),
    ],
)
def test_encodings_that_editors_save(read, text, encoding):
    assert read("a.txt", text.encode(encoding)) == xulase.Document(text)


@pytest.mark.parametrize("mark", ["´", "\u200b", "\xad", "ï", "“—”"])
def test_utf8_with_a_single_accent_is_not_taken_for_a_code_page(read, mark):
    text = f"{RIVER * 40} The na{mark}ve plan failed. {ORCHARD * 40}"
    assert read("a.txt", text).text == text


@pytest.mark.parametrize(("text", "encoding"), [(UYGHUR, "utf-8"), ("It’s wet.", "utf-8"), (CHINESE * 9, "gbk")])
@pytest.mark.parametrize("is_named", [False, True])
def test_a_damaged_byte_costs_one_character(read, text, encoding, is_named):
    data = f"{text}\n".encode(encoding)
    document = read("a.txt", data + b"\xff\n" + data * 3, encoding=encoding if is_named else None)
    assert document.text == f"{text}\n\ufffd\n" + f"{text}\n" * 3


def test_a_wrong_name_is_refused(read):
    with pytest.raises(FormatError, match="not valid utf-8"):
        read("a.txt", CHINESE.encode("gbk"), encoding="utf8")
    for name in ("base64", 1):
        with pytest.raises(OptionError, match="encoding"):
            read("a.txt", CHINESE, encoding=name)


@pytest.mark.parametrize(
    ("head", "real", "text"),
    [
        ('<meta charset="gb2312">', "gb18030", CHINESE + UYGHUR),
        ('<meta charset="windows-1256">', "utf-8", UYGHUR),
        ('<meta charset="utf-8">', "utf-16", UYGHUR),
        ('<meta charset="utf-8">', "cp1251", RUSSIAN),
        ("<meta http-equiv=content-type content='text/html; charset=latin5'>", "cp1254", "Sığ “su”."),
        ('<!-- <meta charset="koi8-r"> --><script charset="utf-8"></script><meta charset=l2>', "iso8859-2", "Łąka."),
        ('<meta charset="x-mac-cyrillic">', "mac-cyrillic", RUSSIAN),
    ],
)
def test_what_a_page_declares(read, head, real, text):
    assert read("a.html", page(f"<p>{text}</p>", head=head).encode(real)).text == text


@pytest.mark.parametrize(("name", "form"), [("a.txt", "{}"), ("a.html", "<p>{}"), ("a.md", "**{}**")])
def test_text_typed_for_an_old_font_is_mended(read, name, form):
    text = (Path(__file__).parents[2] / "examples/apricots.ug.txt").read_text("utf8").replace("\n", " ")
    text = " ".join(text.split())
    assert read(name, form.format(text.translate(str.maketrans("ىە", "صة")))).text == text


def test_uyghur_beside_arabic_is_left_as_it_is(read):
    text = f"{UYGHUR}\n" * 3 + "فاض النهر على المدينة في الليل، وطلب السكان بناء سد جديد قبل فصل الشتاء.\n" * 9
    assert read("a.txt", text).text == text
