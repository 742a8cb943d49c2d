"""Glyphs that say the wrong thing, or nothing. The texts are model-written."""

import io
import textwrap
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from sample_files import column, pdf
from xulase.errors import FormatError

TEXT = " ".join((Path(__file__).parents[2] / "examples/apricots.ug.txt").read_text("utf8").split()[8:])
WORDS = [word for word in TEXT.split() if word.isalpha() and not word.isascii()]
ARABIC = "كتب الطالب رسالة طويلة إلى صديقه عن رحلة الصيف ثم ذهب إلى السوق مع أخيه الصغير بعد صلاة العصر"


def drawn(words, **options):
    return pdf([column([line[::-1] for line in textwrap.wrap(" ".join(words), 70)], top=740)], **options)


@pytest.mark.parametrize(
    "says",
    [{"ـ": None}, {"ـ": "ھ"}, {"ـ": None, "ڭ": None, "ى": None, "ې": None}, {"ـ": "ـ", "ل": "ص", "ق": "ب"}],
    ids=["stroke unmapped", "stroke as heh", "letters unmapped", "letters wrong"],
)
def test_a_wrong_map_is_mended_from_the_words(read, says):
    stretched = [word.replace("ت", "تـ", 1) if "ت" in word[:-1] else word for word in WORDS]
    assert read("a.pdf", drawn(stretched, says=says)).text.split() == WORDS


def test_a_lam_alef_that_says_alef_is_mended(read):
    assert read("a.pdf", drawn([word.replace("لا", "ﻻ") for word in WORDS], says={"ﻻ": "ا"})).text.split() == WORDS


@pytest.mark.parametrize("words", [ARABIC.split() * 6, WORDS[:90] + ARABIC.split() * 8], ids=["alone", "beside Uyghur"])
def test_arabic_is_neither_mended_nor_refused(read, words):
    assert read("a.pdf", drawn(words)).text.split() == words


def test_uyghur_that_stays_non_words_is_refused(read):
    letters = sorted(set("".join(WORDS)))
    with pytest.raises(FormatError, match=r"not words.*OCRmyPDF"):
        read("a.pdf", drawn(WORDS, says=dict(zip(letters, letters[7:] + letters[:7], strict=True))))


def test_glyphs_mapped_to_arbitrary_latin_are_refused(read):
    says = {letter: chr(0xA1 + 2 * n) for n, letter in enumerate(sorted(set("".join(WORDS))))}
    with pytest.raises(FormatError, match="not words"):
        read("a.pdf", drawn(WORDS, says=says))


def test_a_label_does_not_take_the_lam_from_lam_alef(read):
    glyphs = [[(0, 0, 1, [*"ئسمى", "لا"])]]
    content = b"BT /F 12 Tf 100 400 Td <0004> Tj /Span<</ActualText<FEFF0627>>> BDC <0003> Tj EMC <000200050001> Tj ET"
    assert read("a.pdf", pdf([*glyphs, content])).text.endswith("ئىسلام")


def test_the_mirrored_text_of_ocr_keeps_its_numbers_and_commas(read):
    typed = "باغدا› يولدا› ئۆيدە› 250 ئۆرۈك پىشتى."
    codes = "".join(f"{sorted(set(typed)).index(letter) + 1:04x}" for letter in typed)
    content = f"BT 3 Tr /F 12 Tf -1 0 0 1 500 400 Tm <{codes}> Tj ET".encode()
    assert read("a.pdf", pdf([[(-900, 0, 1, typed)], content])).text == typed.replace("›", "،")


def embedded(dictionary, listed, said):
    """Objects from number 7 on: a font whose glyph n is listed as `listed[n - 1]`, and said to be `said[n - 1]`."""
    names = [".notdef", *(f"g{n}" for n in range(len(listed)))]
    glyphs = {}
    for name, letter in zip(names, "?" + listed, strict=True):
        pen, height = TTGlyphPen(None), 70 if letter == "ـ" else 600
        pen.moveTo((0, 0))
        for corner in ((0, height), (500, height), (500, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    # A simple font finds its glyphs by their codes.
    builder.setupCharacterMap(
        dict(zip(map(ord, listed) if b"Type0" in dictionary else range(1, 99), names[1:], strict=False))
    )
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 0)))
    builder.setupHorizontalHeader()
    builder.save(program := io.BytesIO())
    pairs = [f"<{n:04x}> <{text.encode('utf-16-be').hex()}>" for n, text in enumerate(said, 1)]
    streams = [f"begincmap {len(pairs)} beginbfchar {' '.join(pairs)} endbfchar endcmap".encode(), program.getvalue()]
    return [dictionary, *(b"<</Length %d>>stream\n%s\nendstream" % (len(data), data) for data in streams)]


DESCRIPTOR = b"/FontDescriptor<</Flags 4/FontFile2 9 0 R>>"


def test_the_font_itself_corrects_the_digits_that_word_maps_wrongly(read):
    font = b"<</Subtype/Type0/Encoding/Identity-H/ToUnicode 8 0 R/DescendantFonts[<</DW 500%s>>]>>" % DESCRIPTOR
    content = b"BT /X 11 Tf 70 600 Td <0001 0002 0003 0004 0005 0006> Tj ET"
    assert read("a.pdf", pdf([content], further=embedded(font, "No.201", "No.310"))).text == "No.201"


def test_an_unmapped_stroke_is_known_by_its_shape_in_any_language(read):
    font = b"<</Subtype/TrueType/ToUnicode 8 0 R%s>>" % DESCRIPTOR
    content = b"BT /X 11 Tf 70 600 Td <03 04 04 02 01> Tj ET"
    assert read("a.pdf", pdf([content], further=embedded(font, "كتبـ", "كتب"))).text == "كتب"
