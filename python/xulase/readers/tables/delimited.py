"""CSV and TSV, as programs and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import BinaryIO

from ...document import MAX_CHARS
from ...errors import FormatError
from ..common import MAX_BYTES
from ..decoding import choose_encoding
from .header import split_header, title_count
from .records import Record, records
from .rows import Row, Table
from .streams import preview

_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;"}
_SAMPLE_RECORDS = 50
_MOST_NOTES = 10
_UNDECODED = re.compile("[\udc80-\udcff]")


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
    found = records(chain([next(lines, "").removeprefix("\ufeff")], lines), separator, padded)
    sample = list(islice(found, bool(hint), _SAMPLE_RECORDS))
    titles = title_count(sample)
    header, body, doubt = split_header(sample[titles:])
    notes = [f"the table starts at line {sample[titles].line}; the lines above it are left out"] if titles else []
    notes += [doubt] if doubt else []
    table = Table(_rows(chain(body, found), list(header), separator, notes), header)
    table.has_byte_order_mark = head.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"))
    table.notes = notes
    return table


def _fit(lines: list[str], separator: str) -> int:
    """How many of the first records are as wide as a header that this separator would give."""
    sample = list(islice(records(iter(lines), separator, padded=True), _SAMPLE_RECORDS))
    sample = sample[title_count(sample) :]
    if not sample or len(sample[0].cells) < 2:
        return 0
    return sum(len(record.cells) == len(sample[0].cells) and not record.problem for record in sample)


def _rows(found: Iterable[Record], names: list[str], separator: str, notes: list[str]) -> Iterator[Row]:
    width = len(names)
    first_blank = blanks = 0  # spreadsheets save rows of bare separators below the data; those within it are rows
    for line, cells, problem, note in found:
        if note and len(notes) < _MOST_NOTES:
            notes.append(f"line {line}: {note}")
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
