import pytest

import xulase
from sample_files import ORCHARD, RIVER, archive, links
from xulase.errors import FormatError


def odt(body, **parts):
    styles = """<style:style style:name="P1" style:parent-style-name="Title"/><style:style style:name="Title"/>
        <style:style style:name="T1"><style:text-properties style:text-position="super 58%"/></style:style>
        <style:style style:name="T2"><style:text-properties text:display="none"/></style:style>"""
    content = (
        f"<office:document-content>{styles}<office:body><office:text>{body}</office:text>"
        "</office:body></office:document-content>"
    )
    return archive({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **parts})


def test_odt(read, blocks):
    data = odt(
        """<text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes><text:p
        text:style-name="P1">Floods</text:p>
        <text:table-of-content><text:p>Damage 2</text:p></text:table-of-content><text:h
        text:outline-level="2">Damage</text:h>
        <text:p>It<text:s/>hit 10<text:span text:style-name="T1">3</text:span><text:note>
<text:note-citation>1</text:note-citation>
        <text:note-body><text:p>Or more.</text:p></text:note-body></text:note><office:annotation><text:p>Check.</text:p>
        </office:annotation> farms.<text:span text:style-name="T2">Hidden.</text:span></text:p>
        <text:list><text:list-item><text:p>A mill.</text:p></text:list-item></text:list><table:table><table:table-row>
        <table:table-cell><text:p>Mill</text:p></table:table-cell><table:table-cell><text:p>2</text:p>
</table:table-cell>
        </table:table-row></table:table>"""
    )
    assert blocks("a.odt", data) == [
        ("heading", "Damage"),
        ("paragraph", "It hit 10³ farms."),
        ("item", "A mill."),
        ("table", "Mill | 2"),
        ("note", "Or more."),
    ]
    assert read("unnamed", data).title == "Floods"


def test_an_encrypted_odt_is_refused(read):
    with pytest.raises(FormatError, match="password"):
        read("a.odt", odt("", **{"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}))


def shape(placeholder, text):
    return (
        f'<p:sp><p:nvPr><p:ph type="{placeholder}"/></p:nvPr><p:txBody><a:p><a:r><a:t>{text}</a:t>'
        "</a:r></a:p></p:txBody></p:sp>"
    )


def test_slides_are_pages_in_the_order_shown(read):
    slides = {
        "d": f"<p:sld>{shape('ctrTitle', 'Our valley')}</p:sld>",
        "c": f"<p:sld>{shape('body', RIVER)}{shape('title', 'Floods')}{shape('sldNum', '2')}</p:sld>",
        "b": f'<p:sld show="0">{shape("body", "A hidden slide.")}</p:sld>',
        "a": f"<p:sld>{shape('title', 'Fruit')}</p:sld>",
    }
    order = "".join(f'<sldId id="1" r:id="{name}"/>' for name in slides)
    data = archive(
        {
            "ppt/presentation.xml": f'<presentation xmlns:r="r"><sldIdLst>{order}</sldIdLst></presentation>',
            "ppt/_rels/presentation.xml.rels": links(*((name, "slide", f"slides/{name}.xml") for name in slides)),
            **{f"ppt/slides/{name}.xml": slide for name, slide in slides.items()},
            "ppt/slides/_rels/a.xml.rels": links(("n", "notesSlide", "../notes.xml")),
            "ppt/notes.xml": f"<p:notes>{shape('body', ORCHARD)}</p:notes>",
        }
    )
    document = read("a.pptx", data)
    assert (document.title, document.text) == ("Our valley", f"Floods\n\n{RIVER}\n\nFruit\n\n{ORCHARD}")
    sentences = xulase.summarize(document, sentences=9).sentences
    assert {(sentence.section, sentence.page) for sentence in sentences} == {("Floods", 2), ("Fruit", 4)}


def test_chapters_typed_without_styles(read):
    lines = ["Chapter One", RIVER, "Chapter Two", ORCHARD]
    document = read("a.odt", odt("".join(f"<text:p>{line}</text:p>" for line in lines)))
    assert [section.title for section in document.sections] == ["Chapter One", "Chapter Two"]


def test_what_slides_repeat_is_set_aside(read):
    footer = "<p:sp><p:txBody><a:p><a:r><a:t>Water Institute</a:t></a:r></a:p></p:txBody></p:sp>"
    slides = dict(enumerate([("Agenda", "Floods"), ("Floods", RIVER), ("Floods", ORCHARD)]))
    order = "".join(f'<sldId id="1" r:id="{name}"/>' for name in slides)
    parts = {
        f"ppt/slides/{name}.xml": f"<p:sld>{shape('title', title)}{shape('body', body)}{footer}</p:sld>"
        for name, (title, body) in slides.items()
    }
    parts["ppt/presentation.xml"] = f'<presentation xmlns:r="r"><sldIdLst>{order}</sldIdLst></presentation>'
    parts["ppt/_rels/presentation.xml.rels"] = links(*((name, "slide", f"slides/{name}.xml") for name in slides))
    document = read("a.pptx", archive(parts))
    assert [document.text[b.start : b.end] for b in document.blocks if b.kind in ("item", "paragraph")] == [
        RIVER,
        ORCHARD,
    ]
    assert [entry.section.title for entry in xulase.outline(document)] == ["Floods"]
