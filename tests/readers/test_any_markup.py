"""Whatever a file holds, it gives a sound document or one of our own errors."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xulase
from sample_files import RIVER, UYGHUR, archive, docx, epub
from xulase.errors import FormatError, LimitError

TEXT = [
    RIVER,
    UYGHUR,
    "台風。",
    " ",
    "\n",
    "\n\n",
    "1",
    "[1]",
    "é",
    "\xad",
    "\0",
    "&amp;",
    "&#xD800;",
    "2011-02-03 10:15",
]
HTML = "p div h1 h2 a b sup br img ul li table tr td th pre span aside article title math mfrac svg figure time section"
HTML_ATTRIBUTES = [
    'href="#n"',
    'id="n"',
    'class="post"',
    'class="comment"',
    'role="doc-pagebreak"',
    'align="center"',
    "",
]
WORD = (
    "p r t pPr rPr tbl tr tc br sym del vanish sdt sdtPr txbxContent oMath f d lastRenderedPageBreak numPr outlineLvl"
)
OPEN_DOCUMENT = "p h span s list-item table table-row table-cell note note-body text-box line-break"
JATS = "sec title label p sup xref fig fn tr td ref ref-list list-item math msup head footnote"
MARKDOWN = [
    "# ",
    "> ",
    "- ",
    "    ",
    "```",
    "|",
    "|-|-|",
    "*",
    "**",
    "[",
    "](a)",
    "![",
    "[^a]: ",
    "<sup>",
    "<div>",
    "<!--",
]
CUES = ["00:01.000 --> 00:02.000\n", "9:00:03,5 --> 00:01,0\n", "<v Ali>", "ALI: ", "- ", "(hums)", "NOTE", ">>"]


def soup(pieces):
    return st.lists(st.sampled_from(TEXT + pieces), max_size=40).map("".join)


def nested(names, attributes=("", 'val="1"', 'val="255"')):
    def elements(inner):
        parts = st.sampled_from(names.split()), st.sampled_from(attributes), st.lists(inner, max_size=4).map("".join)
        return st.builds("<{0} {1}>{2}</{0}>".format, *parts)

    return st.lists(st.recursive(st.sampled_from(TEXT), elements), max_size=5).map("".join)


TAGS = [f"<{name} {attribute}>" for name in HTML.split() for attribute in HTML_ATTRIBUTES[::3]]
FILES = {
    "html": nested(HTML, HTML_ATTRIBUTES) | soup(TAGS + [f"</{name}>" for name in HTML.split()]),
    "markdown": soup(MARKDOWN),
    "subtitles": soup(CUES),
    "text": st.binary(),
    "xml": st.builds(
        str.format, st.sampled_from(["<a>{}</a>", "<article><front/><body>{}</body></article>"]), nested(JATS)
    ),
    "docx": nested(WORD).map(docx),
    "odt": nested(OPEN_DOCUMENT).map(lambda body: archive({"content.xml": f"<body>{body}</body>"})),
    "epub": st.lists(nested(HTML, HTML_ATTRIBUTES), max_size=2).map(epub),
}


@pytest.mark.parametrize("format", FILES)
@settings(max_examples=40)
@given(data=st.data())
def test_a_sound_document_or_a_refusal(format, data):
    content = data.draw(FILES[format])
    try:
        document = xulase.read(io.BytesIO(content.encode() if isinstance(content, str) else content), format)
    except (FormatError, LimitError):
        return
    assert all(document.text[block.start : block.end].strip() for block in document.blocks)
    assert all(document.text[s.start : s.end] == s.text for s in xulase.summarize(document).sentences)
