import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR, docx, epub, links, paragraph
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


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


STYLES = """<w:styles><w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Derived"><w:basedOn w:val="Secret"/></w:style><w:style w:styleId="Ring"><w:basedOn
        w:val="Ring"/></w:style>
<w:style w:styleId="1"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="7"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Mine"><w:basedOn w:val="1"/><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr><w:outlineLvl
        w:val="1"/></w:pPr>
</w:style><w:style w:styleId="c"><w:name w:val="caption"/></w:style></w:styles>"""
HALF = (
    "<m:oMath><m:f><m:fPr/><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>"
)


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (f'<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("R")}</w:p><w:p>{run("ain")}', "Rain"),
        (f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Rain ')}</w:p><w:p>{run('fell')}", "Rain fell"),
        (run("Rain", '<w:rStyle w:val="Ring"/>') + run("x", '<w:rStyle w:val="Derived"/>'), "Rain"),
        (f"{run('Rain')}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('Type here')}</w:sdt>", "Rain"),
        (f'{run("5 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>{run("g")}', "5 μg"),
        (run("a\uf0b3b\uf0b4\uf0e5", '<w:rFonts w:ascii="Symbol"/>'), "α≥β×∑"),
        (run("10") + run("5", '<w:vertAlign w:val="superscript"/>'), "10⁵"),
        (run("10") + run("5", '<w:position w:val="8"/>'), "10⁵"),
        (run("Add ") + HALF, "Add 1/2"),
    ],
    ids=range(9),
)
def test_docx_says_what_word_shows(read, content, text):
    assert read("a.docx", docx(f"<w:p>{content}</w:p>", extra_parts={"word/styles.xml": STYLES})).text == text


def test_docx_headings_keep_their_numbers(read, blocks):
    levels = "".join(f'<w:lvl><w:lvlText w:val="{pattern}"/></w:lvl>' for pattern in ("%1", "%1.%2"))
    parts = {
        "word/styles.xml": STYLES,
        "word/numbering.xml": f'<n><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num></n>',
        "word/footnotes.xml": f"<w:footnotes><w:footnote>{paragraph('Or more.')}</w:footnote></w:footnotes>",
    }
    row = f"<w:tbl><w:tr><w:tc>{paragraph('Mill')}</w:tc><w:tc>{paragraph('2')}</w:tc></w:tr></w:tbl>"
    body = paragraph("Aim", "1") + paragraph(RIVER) + paragraph("Method", "1") + paragraph("Sites", "Mine")
    data = docx(body + paragraph("Depths", "c") + row, "Floods", parts)
    assert [(s.title, s.level) for s in read("a.docx", data).sections] == [
        ("1 Aim", 1),
        ("2 Method", 1),
        ("2.1 Sites", 2),
    ]
    assert blocks("a.docx", data)[-3:] == [("caption", "Depths"), ("table", "Mill | 2"), ("note", "Or more.")]


@pytest.mark.parametrize(("recorded", "pages"), [(2, [1, 2]), (3, [None, None])])
def test_docx_pages_count_only_if_word_marked_them_all(read, recorded, pages):
    body = f"<w:p>{run('Örük fell. ')}<w:r><w:lastRenderedPageBreak/><w:t>Mills stopped.</w:t></w:r></w:p>"
    document = read("a.docx", docx(body, extra_parts={"docProps/app.xml": f"<a><Pages>{recorded}</Pages></a>"}))
    assert [sentence.page for sentence in xulase.summarize(document, sentences=2).sentences] == pages


def test_docx_reads_or_refuses_what_word_has_yet_to_convert(read):
    def holding(name, content):
        parts = {"word/_rels/document.xml.rels": links(("c", "aFChunk", name)), f"word/{name}": content}
        return docx(paragraph(RIVER) + '<w:altChunk r:id="c"/>', extra_parts=parts)

    for name, content in {"c.html": f"<p>{ORCHARD}", "c.txt": ORCHARD, "c.docx": docx(paragraph(ORCHARD))}.items():
        assert read("a.docx", holding(name, content)).text == f"{RIVER}\n\n{ORCHARD}"
    with pytest.raises(FormatError, match="RTF part"):
        read("a.docx", holding("c.rtf", "{}"))


def point(title, address, inner=""):
    return f'<navPoint><navLabel><text>{title}</text></navLabel><content src="{address}"/>{inner}</navPoint>'


@pytest.mark.parametrize(
    ("attributes", "listing"),
    [
        (
            'media-type="application/x-dtbncx+xml"',
            f"<ncx><navMap>{point('Floods', 'part%202.html', point('Night', 'part%202.html#n'))}"
            f"{point('Fruit', 'part%201.html')}</navMap></ncx>",
        ),
        (
            'properties="nav"',
            '<html><nav><ol><li><a href="part%202.html">Floods</a><ol><li>'
            '<a href="part%202.html#n">Night&nbsp;</a></li>'
            '</ol></li><li><a href="part%201.html">Fruit</a></li></ol></nav></html>',
        ),
    ],
    ids=["ncx", "nav"],
)
def test_epub_sections_follow_its_contents(read, attributes, listing):
    chapters = [f'* * *<h3>Floods</h3><p>{RIVER}</p><p id="n">Night</p><p>{RIVER}</p><h1>Dawn</h1>{UYGHUR}', ORCHARD]
    data = epub(chapters, extra_parts={"book/toc": listing}, extra_items=f'<item id="t" href="toc" {attributes}/>')
    sections = [(section.title, section.level) for section in read("a.epub", data).sections]
    assert sections == [("Floods", 1), ("Night", 2), ("Dawn", 3), ("Fruit", 1)]


def test_epub_chapters_are_xml_with_pages_and_notes(read, blocks):
    data = epub(
        [
            '<p><span epub:type="pagebreak" title="7"/>The <![CDATA[river]]>&nbsp;rose<a role="doc-noteref">2</a>. '
            '<span role="doc-pagebreak">8</span>Mills stopped.</p><aside epub:type="footnote">By a metre.</aside>'
        ]
    )
    assert blocks("a.epub", data) == [("paragraph", "The river rose. Mills stopped."), ("note", "By a metre.")]
    assert [sentence.page for sentence in xulase.summarize(read("a.epub", data), sentences=2).sentences] == [7, 8]


def test_a_chapter_that_is_not_well_formed_keeps_its_page_numbers(read):
    data = epub(
        ['<p><span role="doc-pagebreak" aria-label="5"></span>The river<br>rose. <b title="x">Mills</b> stopped.']
    )
    assert [sentence.page for sentence in xulase.summarize(read("a.epub", data), sentences=2).sentences] == [5, 5]


def test_epub_text_is_raised_by_its_style_sheet(read):
    item = '<item id="s" href="s.css" media-type="text/css"/>'
    sheet = {"book/s.css": "/* small */\n.c2 { font-size: 70%; vertical-align: super }"}
    data = epub(['It hit 10<span class="c2">3</span> farms.'], extra_parts=sheet, extra_items=item)
    assert read("a.epub", data).text == "It hit 10³ farms."
