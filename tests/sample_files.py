"""Builds files of each format from model-written text."""

import io
import zipfile
import zlib

RIVER = (
    "The river flooded the old town in the night. The town asked the province for new river barriers. "
    "Barriers cost the town a great deal of money. Rain kept feeding the river all week."
)
ORCHARD = "Apricots ripen in June. Growers dry the apricots on flat roofs. Dried apricots sell well in winter."
UYGHUR = "باغدا ئۆرۈك پىشتى. دېھقانلار ئۆرۈكلەرنى يىغىپ بازارغا ئېلىپ باردى. بازاردا ئۆرۈك ناھايىتى تېز سېتىلدى."

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def archive(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return buffer.getvalue()


def paragraph(text, style=None):
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}<w:r><w:t>{text}</w:t></w:r></w:p>"


def links(*entries):
    """An Office file's relationships, each an id, a kind and a target."""
    found = "".join(f'<Relationship Id="{key}" Type="rel/{kind}" Target="{part}"/>' for key, kind, part in entries)
    return f"<Relationships>{found}</Relationships>"


def docx(body, title="", extra_parts=()):
    top = {"officeDocument": "./word/document.xml", "core-properties": "/docProps/core.xml"}
    top["extended-properties"] = "docProps/app.xml"
    styles = {"a3": "Title", "10": "toc 1"}
    styles = "".join(f'<w:style w:styleId="{key}"><w:name w:val="{name}"/></w:style>' for key, name in styles.items())
    return archive(
        {
            "_rels/.rels": links(*(("", kind, part) for kind, part in top.items())),
            "word/document.xml": f'<w:document xmlns:w="{WORD}" xmlns:mc="mc"><w:body>{body}</w:body></w:document>',
            "word/styles.xml": f'<w:styles xmlns:w="{WORD}">{styles}</w:styles>',
            "docProps/core.xml": f'<properties xmlns:dc="dc"><dc:title>{title}</dc:title></properties>',
            **dict(extra_parts),
        }
    )


def epub(chapters, title="Tales", extra_parts=(), extra_items=""):
    """The chapters are named and stored in the reverse of their reading order."""
    numbers = range(len(chapters), 0, -1)
    items = "".join(f'<item id="c{n}" href="part%20{n}.html" media-type="application/xhtml+xml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    pages = {
        f"book/part {n}.html": f"<html><head><title>Part</title></head><body>{chapter}</body></html>"
        for n, chapter in sorted(zip(numbers, chapters, strict=True))
    }
    return archive(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
            "book/content.opf": f'<package xmlns="opf"><metadata><title>{title}</title></metadata>'
            f"<manifest>{items}{extra_items}</manifest><spine>{spine}</spine></package>",
            **pages,
            **dict(extra_parts),
        }
    )


def page(body, title="Flood news | The Daily", head=""):
    return (
        f"<!DOCTYPE html><html><head>{head}<title>{title}</title><script>var tracker = 1;</script></head><body>"
        '<nav><a href="/">Home</a> <a href="/sport">Sport pages</a></nav>'
        f"{body}<footer>All rights reserved by the publisher.</footer></body></html>"
    )


def pdf(pages, trailer="", *, catalog="", says=None, encoding="Identity-H", further=()):
    """Each page is a list of (x, y, size, glyphs), or a ready content stream. A glyph is half its size wide.

    `says` gives glyphs a wrong text, or None for no text. Page n, from 0, is object 5 + 2n; `further` follow.
    """
    glyphs = sorted({glyph for runs in pages if isinstance(runs, list) for *_, run in runs for glyph in run})
    codes = {glyph: f"{code:04x}" for code, glyph in enumerate(glyphs, 1)}
    said = {code: text for glyph, code in codes.items() if (text := (says or {}).get(glyph, glyph))}
    mapping = "\n".join(f"<{code}> <{text.encode('utf-16-be').hex()}>" for code, text in said.items())

    def stream(content):
        packed = zlib.compress(content, 1)
        return b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(packed), packed)

    def drawing(runs):
        shown = (f"BT /F {size} Tf {x} {y} Td <{''.join(map(codes.get, run))}> Tj ET" for x, y, size, run in runs)
        return runs if isinstance(runs, bytes) else "\n".join(shown).encode()

    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>".encode(),
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 600 800]>>".encode(),
        b"<</Type/Font/Subtype/Type0/BaseFont/F/Encoding/%s/ToUnicode 4 0 R"
        b"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/F/DW 500>>]>>" % encoding.encode(),
        stream(f"begincmap {len(said)} beginbfchar\n{mapping}\nendbfchar endcmap".encode()),
    ]
    # /X names the first further object, as a font or as a form.
    extra = b"/X %d 0 R" % (5 + 2 * len(pages))
    resources = b"/Font<</F 3 0 R%s>>/XObject<<%s>>" % (extra, extra)
    for n, runs in enumerate(pages):
        objects.append(b"<</Type/Page/Parent 2 0 R/Resources<<%s>>/Contents %d 0 R>>" % (resources, 6 + 2 * n))
        objects.append(stream(drawing(runs)))
    objects += further
    data, table = bytearray(b"%PDF-1.4\n"), "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    size = len(objects) + 1
    ending = f"xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(data)}\n%%EOF"
    return bytes(data) + ending.encode()


def column(lines, top=660, left=70):
    """Lines one under another. An empty one leaves a gap."""
    return [(left, top - 14 * n, 11, line) for n, line in enumerate(lines) if line]
