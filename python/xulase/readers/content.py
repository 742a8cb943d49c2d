"""From the blocks that the compiled readers give to a document."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ..document import Document
from ..errors import FormatError
from ..layout import Place
from .builder import DocumentBuilder
from .common import squeeze

# A kind, a text, a heading's level, and the offset and number of each page that starts in the text.
BlockRow = tuple[str, str, int, list[tuple[int, int]] | None]
# The kind of a row that is no block, and only starts a section: an entry of a book's contents.
SECTION = "section"
_FEWEST_TYPED_HEADINGS = 2


def assemble(rows: Iterable[BlockRow], title: str | None, if_empty: str | None = None) -> Document:
    """A title that opens the text moves to `Document.title`. With `if_empty`, a document without text is refused."""
    rows = list(rows)
    title = squeeze(title or "") or None
    if len(rows) > 1 and rows[0][1] == title and not _is_first_of_several(rows):
        _, _, _, turns = rows.pop(0)
        page = turns[-1][1] if turns else None
    else:
        page = None
    builder = DocumentBuilder()
    for kind, text, level, turns in rows:
        if kind == SECTION:
            builder.open_section(text, level)
        elif turns:
            page = next((number for offset, number in reversed(turns) if offset == 0), page)
            builder.add(kind, text, level, page, places=[Place(*turn) for turn in turns if turn[0]])
            page = turns[-1][1]
        else:
            builder.add(kind, text, level, page)
    document = builder.finish(title)
    if if_empty and not document.text:
        raise FormatError(if_empty)
    return document


def with_typed_headings(rows: list[BlockRow]) -> list[BlockRow]:
    """Many writers use no styles. Their headings are found as those of a text file are."""
    if sum(level > 0 for _, _, level, _ in rows) > 1:
        return rows
    texts = [text if kind == "paragraph" else "" for kind, text, _, _ in rows]
    levels = {section.start: section.level for section in Document("\n\n".join(texts)).sections}
    starts = accumulate((len(text) + 2 for text in texts), initial=0)
    found = [levels.get(start) if text else None for text, start in zip(texts, starts, strict=False)]
    if len(levels) < _FEWEST_TYPED_HEADINGS:
        return rows
    return [("heading", row[1], level, row[3]) if level else row for row, level in zip(rows, found, strict=True)]


def _is_first_of_several(rows: list[BlockRow]) -> bool:
    """Whether the opening heading is that of a first chapter, which has to stay a section."""
    level = rows[0][2]
    return bool(level) and rows[1][0] not in ("heading", "other") and any(0 < row[2] <= level for row in rows[1:])


def opening_heading(rows: Sequence[BlockRow]) -> str | None:
    """The first block, if it is a heading of level 1."""
    return rows[0][1] if rows and rows[0][2] == 1 else None
