"""The records of CSV and TSV, with quoting that may be broken or absent."""

import csv
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from .streams import LONG_LINE, require_bearable

# A quote that swallows this many lines has run away. After a few, lines that are read again are read singly, or a
# file full of such quotes would take quadratic time.
_RUNAWAY_LINES = 100
_MOST_RUNAWAYS = 5


class Record(NamedTuple):
    line: int
    cells: list[str]
    problem: str | None = None
    note: str | None = None  # a doubt about how it was read


class _UnquotedError(csv.Error):
    """A quotation that opens in one row and closes in a later one passed for a quoted cell."""


def records(lines: Iterator[str], separator: str, padded: bool) -> Iterator[Record]:
    """After a broken quote, reading goes on from the record's second line, so that no other row is swallowed."""
    taken: list[str] = []
    again: deque[str] = deque()
    number = 1
    runaways = 0

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            if len(line) > LONG_LINE:
                require_bearable(len(line), line.count(separator), f"line {number}")
            taken.append(line)
            yield line
            if taken and again and runaways > _MOST_RUNAWAYS:
                raise csv.Error("a quote is not closed")

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=padded, strict=True):
                note = None
                if separator == "\t" and len(taken) > 1 and (split := _as_rows(taken, len(cells))):
                    if _are_alike(split):
                        raise _UnquotedError
                    note = "a quoted cell runs over several lines, which are read as one row"
                if len(cells) > 1 or (cells and taken[0].strip()):
                    yield Record(number, cells, note=note)
                number += len(taken)
                taken.clear()
            return
        except csv.Error as error:
            # Many TSV files use no quoting at all: there, a cell may simply open with a quotation.
            problem = None if separator == "\t" else f"broken quoting ({error})"
            note = "a quotation closes on a later line; each line is read as a row of its own"
            cells = taken[0].rstrip("\r\n").split(separator)
            yield Record(number, cells, problem, note if isinstance(error, _UnquotedError) else None)
            number += 1
            runaways += len(taken) > _RUNAWAY_LINES
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _as_rows(lines: list[str], width: int) -> list[list[str]]:
    """The lines of one TSV record, cut at their tabs, if each would be a whole row with something in two cells."""
    rows = [line.rstrip("\r\n").split("\t") for line in lines if line.strip()]
    are_whole = width > 1 and all(len(row) == width for row in rows)
    return rows if are_whole and any(sum(map(bool, row)) > 1 for row in rows[1:]) else []


def _are_alike(rows: list[list[str]]) -> bool:
    """Whether a column besides the quoted one holds one kind of value in all these rows."""
    columns = (column for column in zip(*rows, strict=True) if not column[0].startswith('"'))
    return any(len({_kind(cell) for cell in column if cell}) == 1 for column in columns)


def _kind(cell: str) -> str:
    return "words" if " " in cell.strip() else "code" if any(map(str.isdigit, cell)) else "word"
