"""CSV and TSV, as programs and spreadsheets save them."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from ...document import MAX_CHARS
from ...errors import FormatError
from ..common import MAX_BYTES
from ..decoding import choose_encoding
from .rows import Row, Table, is_text_name, unique_names
from .streams import preview, require_line_size

_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;"}
_SAMPLE_RECORDS = 50
_MOST_TITLE_LINES = 10
# A quote that swallows this many lines has run away. After a few, lines that are read again are read singly, or a
# file full of such quotes would take quadratic time.
_RUNAWAY_LINES = 100
_MOST_RUNAWAYS = 5
_LONGEST_HEADING = 100
_UNDECODED = re.compile("[\udc80-\udcff]")
_SENTENCE = re.compile(r"\S+\s+\S+\s.*[.!۔]\W*$|。", re.DOTALL)


class _Record(NamedTuple):
    line: int
    cells: list[str]
    problem: str | None = None


def open_table(file: BinaryIO, format: str, encoding: str | None) -> Table:
    csv.field_size_limit(MAX_CHARS)
    head, file = preview(file)
    if head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise FormatError("a spreadsheet workbook; save the sheet as CSV UTF-8")
    encoding = choose_encoding(head, encoding)
    start = head.decode(encoding, "replace").removeprefix("\ufeff")
    hint = re.match(r'"?sep=([^"\w])"?\s*?[\r\n]', start)
    first_lines = list(io.StringIO(start, newline=""))
    separator = hint[1] if hint else max(_SEPARATORS[format], key=partial(_fit, first_lines))
    padded = all(0 < line.count(separator) == line.count(separator + " ") for line in first_lines[:2])

    text = io.TextIOWrapper(file, encoding, "surrogateescape", newline="")
    lines = iter(partial(text.readline, MAX_BYTES + 1), "")
    records = _records(chain([next(lines, "").removeprefix("\ufeff")], lines), separator, padded)
    sample = list(islice(records, bool(hint), _SAMPLE_RECORDS))
    titles = _title_count(sample)
    header, body = _split_header(sample[titles:])
    table = Table(_rows(chain(body, records), list(header), separator), header)
    table.has_byte_order_mark = head.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"))
    if titles:
        table.notes.append(f"the table starts at line {sample[titles].line}; the lines above it are left out")
    if body and body[0] is sample[titles]:
        table.notes.append("the first row reads as data, not as headings, so the columns are numbered")
    return table


def _records(lines: Iterator[str], separator: str, padded: bool) -> Iterator[_Record]:
    """After a broken quote, reading goes on from the record's second line, so that no other row is swallowed."""
    taken: list[str] = []
    again: deque[str] = deque()
    number = 1
    runaways = 0

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            if len(line) > MAX_BYTES:
                require_line_size(len(line), number)
            taken.append(line)
            yield line
            if taken and again and runaways > _MOST_RUNAWAYS:
                raise csv.Error("a quote is not closed")

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=padded, strict=True):
                if separator == "\t" and len(taken) > 1 and all(0 < t.count("\t") == len(cells) - 1 for t in taken):
                    raise csv.Error("each line is a whole row")
                if len(cells) > 1 or (cells and taken[0].strip()):
                    yield _Record(number, cells)
                number += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            # Many TSV files use no quoting at all: there, a cell may simply open with a quotation.
            problem = None if separator == "\t" else f"broken quoting ({error})"
            yield _Record(number, taken[0].rstrip("\r\n").split(separator), problem)
            number += 1
            runaways += len(taken) > _RUNAWAY_LINES
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _fit(lines: list[str], separator: str) -> int:
    """How many of the first records are as wide as a header that this separator would give."""
    records = list(islice(_records(iter(lines), separator, padded=True), _SAMPLE_RECORDS))
    records = records[_title_count(records) :]
    if not records or len(records[0].cells) < 2:
        return 0
    return sum(len(record.cells) == len(records[0].cells) and not record.problem for record in records)


def _title_count(records: list[_Record]) -> int:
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


def _is_header(first: list[str], below: list[_Record]) -> bool:
    """A usual name marks a header. Above a column of row numbers, so does a word; a number beside prose marks data."""
    if any(map(is_text_name, first)):
        return True
    if below and len(first) > 1 and all(record.cells[0].isdecimal() for record in below):
        if first[0].isidentifier():
            return True
        if first[0].isdecimal() and any(" " in cell.strip() for cell in first):
            return False
    return _are_headings(first)


def _split_header(records: list[_Record]) -> tuple[dict[str, str], list[_Record]]:
    """Columns are numbered if the first row is data. Those at the end with no name and no content are dropped."""
    if not records:
        return {}, []
    headings = records[0].cells
    if not _is_header(headings, records[1:]):
        return unique_names([str(position + 1) for position in range(len(headings))]), records
    width = len(headings)
    while width > 1 and not any("".join(record.cells[width - 1 : len(headings)]).strip() for record in records):
        width -= 1
    return unique_names(headings[:width]), records[1:]


def _rows(records: Iterable[_Record], names: list[str], separator: str) -> Iterator[Row]:
    width = len(names)
    first_blank = blanks = 0  # spreadsheets save rows of bare separators below the data; those within it are rows
    for line, cells, problem in records:
        if width > 1 and not any(cells):
            first_blank, blanks = first_blank if blanks else line, blanks + 1
            continue
        for offset in range(blanks):
            yield Row(first_blank + offset, dict.fromkeys(names, ""))
        blanks = 0
        if len(cells) > width and any(cell.strip() for cell in cells[width:]):
            if width > 1:
                problem = problem or f"{len(cells)} cells under {width} headings; quote cells that hold {separator!r}"
            cells[width - 1 :] = [separator.join(cells[width - 1 :])]
        try:
            size = len("".join(cells).encode())
        except UnicodeEncodeError:
            size = sum(map(len, cells))
            problem = "not in the encoding of the file's first lines; name the right one with --encoding"
            cells = [_UNDECODED.sub(lambda byte: f"\\x{ord(byte[0]) & 0xFF:02x}", cell) for cell in cells]
        yield Row(line, dict(zip(names, cells, strict=False)), size=size, problem=problem)
