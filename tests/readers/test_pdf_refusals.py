"""PDFs that cannot be read, or that ask for too much."""

import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from sample_files import column, pdf
from xulase.errors import FormatError, LimitError, XulaseWarning

LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<33><33>]"
SCAN = b"q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI Q\n"
TEXT = column(["Rain fell."])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf([SCAN]), "scan.*OCRmyPDF"),
        (pdf([TEXT, SCAN, SCAN]), "2 of the PDF's 3 pages are scans"),
        (pdf([b"BT /F 11 Tf 70 600 Td <0101 0102 0103 0104> Tj ET"]), "fonts do not say"),
        (pdf([TEXT], trailer=LOCKED), "encrypted"),
        (pdf([TEXT])[:90], "damaged"),
    ],
    ids=["scan", "mostly scans", "unmapped", "encrypted", "cut"],
)
def test_refusals(read, content, cause):
    with pytest.raises(FormatError, match=f"a.pdf: .*{cause}"):
        read("a.pdf", content)


def test_a_few_scanned_pages_are_named(read):
    with pytest.warns(XulaseWarning, match="pages 2, 4-5 are pictures"):
        assert "Rain fell." in read("a.pdf", pdf([TEXT, SCAN, TEXT, SCAN, SCAN, TEXT])).text


def stream(content, entries=b""):
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(content), content)


def bomb():
    return zlib.compress(bytes(100_000_000))


GREEDY = {
    "page": lambda: pdf([b"/X Do"], further=[stream(bomb(), b"/Filter/FlateDecode")]),
    "packed twice": lambda: pdf([b"/X Do"], further=[stream(zlib.compress(bomb()), b"/Filter[/Fl/Fl/Fl]")]),
    "objects": lambda: pdf([TEXT], further=[stream(bomb(), b"/Type/ObjStm/N 1/First 4/Filter/FlateDecode")]),
    "font": lambda: pdf([b"/X 9 Tf"], further=[b"<</Subtype/Type1/ToUnicode 8 0 R>>", stream(bomb(), b"/Filter/Fl")]),
    "forms in forms": lambda: pdf([b"/X Do"], further=[stream(b"/X Do " * 9)]),
    "letters": lambda: pdf([TEXT, b"BT /F 1 Tf " + b"<%s> Tj " % (b"0002" * 1000) * 6000]),
    "pieces": lambda: pdf([TEXT, b"BT /F 1 Tf 2 TL " + b"<0002>' " * 300_000]),
}


@pytest.mark.parametrize("name", GREEDY)
def test_a_small_file_cannot_ask_for_much_work(read, name):
    with pytest.raises(LimitError, match="past the limit"):
        read("a.pdf", GREEDY[name]())


NUMBERS = st.sampled_from([0, 1, -1, 0.001, 7, 11, -14, 30, 300, 10**9]).map(str)
STRINGS = st.lists(st.integers(0, 24), max_size=12).map(
    lambda codes: f"<{''.join(f'{code:04x}' for code in codes)}> Tj"
)
TAKING = {"Td": 2, "Tm": 6, "cm": 6, "Tc": 1, "Tz": 1, "Ts": 1, "Tr": 1}
OPERATIONS = st.one_of(
    STRINGS,
    STRINGS,
    NUMBERS.map("/F {} Tf".format),
    st.sampled_from(["q", "Q", "EMC", "/Span<</ActualText(a b)>> BDC", "/Span<</ActualText()>> BDC"]),
    *(st.tuples(*[NUMBERS] * count, st.just(name)).map(" ".join) for name, count in TAKING.items()),
)


@given(st.lists(st.lists(OPERATIONS, max_size=25), min_size=1, max_size=3))
def test_any_drawing_gives_a_sound_document_or_a_refusal(tmp_path_factory, pages):
    glyphs = [(-900, 0, 1, " .-1(•\xad´Aaبـەَ中¹"), *TEXT]
    path = tmp_path_factory.getbasetemp() / "drawing.pdf"
    path.write_bytes(pdf([glyphs, *(f"BT /F 11 Tf 70 600 Td {' '.join(page)} ET".encode() for page in pages)]))
    with suppress(FormatError):
        document = xulase.read(path)
        assert all(document.text[block.start : block.end].strip() for block in document.blocks)
        assert {place.page for place in document.places} <= set(range(1, len(pages) + 2))
