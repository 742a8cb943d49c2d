"""Word documents as they read with all changes accepted, without contents pages, headers, footers and notes."""

from xml.parsers import expat

from ..document import Document
from ..errors import FormatError
from .archive import Archive
from .common import assemble, damaged, squeeze

# Fallback repeats a text box for old programs, moveFrom is text that now stands elsewhere, the *Change elements
# hold former formatting, and rt is a pronunciation guide.
_SKIPPED = {"Fallback", "moveFrom", "del", "pPrChange", "rPrChange", "rt"}
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def parse(data: bytes, encoding: str | None) -> Document:
    with Archive(data) as archive, damaged("DOCX"):
        parts = {
            link.get("Type", "").rpartition("/")[2]: link.get("Target", "").lstrip("/")
            for link in archive.xml("_rels/.rels")
        }
        body = _Body(archive.read(parts["officeDocument"]))
        names = _style_names(archive)
        styled = [(names.get(style, style).lower(), text) for style, text in body.paragraphs]
        styled = [(style, text) for style, text in styled if not style.startswith(("toc ", "table of figures"))]
        if not styled:
            raise FormatError("the document holds no text; if its pages are pictures, run OCR on them first")
        title = next((text for style, text in styled if style == "title"), None)
        if title is None and (properties := parts.get("core-properties", "")) in archive:
            title = archive.xml(properties).findtext("{*}title")
    if not title and styled[0][0] == "heading 1":
        title = styled[0][1]
    return assemble((text for _, text in styled), title)


def _style_names(archive: Archive) -> dict[str, str]:
    """Style identifiers differ with Word's language; the names behind them do not."""
    if "word/styles.xml" not in archive:
        return {}
    return {
        _attribute(style.attrib, "styleId"): _attribute(name.attrib, "val")
        for style in archive.xml("word/styles.xml").iterfind("{*}style")
        for name in style.iterfind("{*}name")
    }


def _attribute(attributes: dict[str, str], name: str) -> str:
    return next((value for key, value in attributes.items() if key.endswith("}" + name)), "")


class _Body:
    """Collects (style, text) for each paragraph in one pass, with no tree in memory."""

    def __init__(self, xml: bytes) -> None:
        self.paragraphs: list[tuple[str, str]] = []
        self._open: list[list[str]] = []  # a style, then pieces of text; a text box opens one paragraph in another
        self._skipped_depth = 0
        self._in_text = self._hidden = False
        parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition("}")[2]
        if self._skipped_depth or tag in _SKIPPED:
            self._skipped_depth += 1
        elif tag == "p":
            self._open.append([""])
        elif tag == "r":
            self._hidden = False
        elif tag == "vanish":
            self._hidden = _attribute(attributes, "val") not in ("0", "false", "off")
        elif tag == "t":
            self._in_text = not self._hidden
        elif self._open and tag == "pStyle":
            self._open[-1][0] = _attribute(attributes, "val")
        elif self._open and tag in _CHARACTERS:
            self._open[-1].append(_CHARACTERS[tag])

    def _end(self, name: str) -> None:
        self._in_text = False
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif name.endswith("}p"):
            style, *pieces = self._open.pop()
            if text := "\n".join(map(squeeze, "".join(pieces).split("\n"))).strip():
                self.paragraphs.append((style, text))

    def _text(self, text: str) -> None:
        if self._in_text and self._open:
            self._open[-1].append(text)
