"""Where a delimited table starts, and whether its first row is a header."""

import re
from collections import Counter

from .records import Record
from .rows import is_text_name, unique_names

_MOST_TITLE_LINES = 10
_LONGEST_HEADING = 100
# A heading of this many words might as well be a text.
_WORDY = 4
_SENTENCE = re.compile(r"\S+\s+\S+\s.*[.!۔]\W*$|。", re.DOTALL)


def title_count(records: list[Record]) -> int:
    """How many records of titles and comments stand above the header."""
    if len(records) > 2 and _is_grouping(records[0].cells, records[1].cells):
        return 1
    widths = Counter(len(record.cells) for record in records)
    for count, record in enumerate(records[:_MOST_TITLE_LINES]):
        filled = sum(bool(cell.strip()) for cell in record.cells)
        is_comment = record.cells[0].startswith("# ")
        if filled > 1 and not is_comment:
            is_header = _are_headings(record.cells) and 2 * widths[len(record.cells)] > len(records) - count
            return count if is_header and not _heads_one_column(records[0].cells, record.cells) else 0
    return 0


def _is_grouping(first: list[str], second: list[str]) -> bool:
    """Whether the first row only names groups of columns, above a row that is plainly the header."""
    return (
        any(map(is_text_name, second))
        and not any(map(is_text_name, first))
        and len(set(first)) < len(first) == len(second)
        and _are_headings(second)
    )


def _heads_one_column(first: list[str], later: list[str]) -> bool:
    """Whether a first row with one heading is the header itself: over prose with commas, or an unnamed index."""
    if len(first) == 1:
        return " " not in first[0].strip() and any(" " in cell.strip() for cell in later)
    return len(first) == 2 and not first[0] and bool(first[1])


def _are_headings(cells: list[str]) -> bool:
    return not any(len(cell) > _LONGEST_HEADING or _SENTENCE.search(cell) for cell in cells)


def split_header(records: list[Record]) -> tuple[dict[str, str], list[Record], str | None]:
    """The headings, the records below them, and a note if the first row's part is not plain.

    Columns are numbered if the first row is data. Those at the end with no name and no content are dropped.
    """
    if not records:
        return {}, [], None
    first, below = records[0].cells, records[1:]
    is_header = _is_header(first, below)
    if is_header is False:
        numbers = unique_names([str(position + 1) for position in range(len(first))])
        return numbers, records, "the first row reads as data, not as headings, so the columns are numbered"
    width = max(_filled_width(record.cells[: len(first)]) for record in records)
    is_doubtful = is_header is None and any(len(cell.split()) >= _WORDY for cell in first)
    note = "the first row is taken as headings; if it is data, put a row of headings above it"
    return unique_names(first[: max(width, 1)]), below, note if is_doubtful else None


def _filled_width(cells: list[str]) -> int:
    return next((width for width in range(len(cells), 0, -1) if cells[width - 1].strip()), 0)


def _is_header(first: list[str], below: list[Record]) -> bool | None:
    """A usual name marks a header; failing that, a cell that is unlike its column. None if nothing tells."""
    if any(map(is_text_name, first)):
        return True
    rows = [record.cells for record in below if len(record.cells) >= len(first) and record.cells != first]
    columns = zip(first, *rows, strict=False)
    verdicts = {_heads_column(cell.strip(), [value.strip() for value in values]) for cell, *values in columns}
    if True in verdicts:
        return True
    has_prose = any(" " in cell.strip() for cell in first)
    return False if (False in verdicts and has_prose) or not _are_headings(first) else None


def _heads_column(cell: str, values: list[str]) -> bool | None:
    """A word above numbers, codes or dates is their heading. One more of them, or of the column's labels, is not."""
    if not cell or not values:
        return None
    patterns = set(map(_pattern, values))
    if len(patterns) == 1 and "0" in (pattern := patterns.pop()) and len(pattern.split()) <= 2:
        return False if _pattern(cell) == pattern else cell.isidentifier() or None
    are_questions = all(value.endswith(("?", "؟", "？")) for value in (cell, *values))
    return False if cell in values or are_questions else None


def _pattern(value: str) -> str:
    return re.sub(r"\d+", "0", value)
