import pytest

from sample_files import ORCHARD, RIVER, UYGHUR, docx, epub, paragraph
from xulase.errors import FormatError, LimitError


def test_docx_paragraphs_tables_and_title(read):
    table = f"<w:tbl><w:tr><w:tc>{paragraph(UYGHUR)}</w:tc></w:tr></w:tbl>"
    body = paragraph("Flood", "a3") + paragraph("Rivers 3", "10") + paragraph(RIVER) + table + paragraph(ORCHARD)
    document = read("a.docx", docx(body, "Stale"))
    assert (document.title, document.text) == ("Flood", f"{RIVER}\n\n{UYGHUR}\n\n{ORCHARD}")
    assert read("a.docx", docx(paragraph(RIVER), "From properties")).title == "From properties"


def test_docx_reads_as_with_changes_accepted(read):
    body = (
        "<w:p><w:r><w:t>The ri</w:t></w:r><w:r><w:t>ver</w:t><w:tab/></w:r>"
        "<w:del><w:r><w:delText>fell</w:delText></w:r></w:del><w:ins><w:r><w:t>rose</w:t></w:r></w:ins>"
        "<w:moveFrom><w:r><w:t> moved</w:t></w:r></w:moveFrom><w:r><w:instrText>PAGE</w:instrText></w:r>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t> hidden</w:t></w:r>"
        "<w:hyperlink><w:r><w:t>.</w:t></w:r></w:hyperlink></w:p>"
    )
    assert read("a.docx", docx(body)).text == "The river rose."


def test_docx_text_box_is_read_once(read):
    box = f"<w:txbxContent>{paragraph('In the box.')}</w:txbxContent>"
    body = f"<w:p><w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback><w:t>Outside.</w:t></w:r></w:p>"
    assert read("a.docx", docx(body)).text == "Outside.\n\nIn the box."


def test_epub_follows_the_spine(read):
    contents = '<ol><li><a href="x">One</a></li></ol>'
    first = f'<h2>One</h2><p>{RIVER}<a epub:type="noteref" href="n">1</a></p><script src="x"/>'
    document = read("a.epub", epub([contents, first, f"<div>{ORCHARD}<br/><br/>{UYGHUR}</div>"]))
    assert (document.text, document.title) == (f"One\n\n{RIVER}\n\n{ORCHARD}\n\n{UYGHUR}", "Tales")


def test_epub_with_drm_is_refused_but_obfuscated_fonts_are_fine(read):
    def listing(part):
        return epub([RIVER], extra_parts={"META-INF/encryption.xml": f'<e><CipherReference URI="{part}"/></e>'})

    assert read("a.epub", listing("book/font.otf")).text == RIVER
    with pytest.raises(FormatError, match="encrypted"):
        read("a.epub", listing("book/part%201.html"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", docx(paragraph(RIVER))[:-40], "damaged"),
        ("a.docx", docx("<w:p>"), "damaged XML"),
        ("a.docx", docx("<w:p/>"), "no text"),
        ("a.epub", epub(["<img/>"]), "no text"),
        ("a.epub", epub([RIVER], extra_parts={"book/content.opf": "<package"}), "damaged EPUB"),
    ],
    ids=range(5),
)
def test_refusals(read, name, content, cause):
    with pytest.raises(FormatError, match=f"{name}: .*{cause}"):
        read(name, content)


def test_the_unpacked_size_is_limited(read):
    with pytest.raises(LimitError, match=r"unpacked .* 32 MB"):
        read("a.epub", epub([" " * 4_000_000] * 10))
