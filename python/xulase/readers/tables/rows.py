"""A table as a stream of rows, and the choice of its text column."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from ...document import Document
from ...errors import FormatError, LimitError

# As in a spreadsheet.
MOST_COLUMNS = 16_384
_SAMPLE_ROWS = 100
_SAMPLE_SIZE = 2_000_000
_TEXT_NAMES = {"text", "texts", "content", "body", "article", "document", "sentences", "تېكىست", "مەزمۇن"}
# A column this many times as long as any other is the text, whatever its name.
_STANDS_OUT = 3


class ColumnError(FormatError):
    """The text column is missing, or there is no telling which it is."""


class Number(str):
    """A JSON number as it was written, so that no digit is lost."""

    __slots__ = ()


class Row:
    """`raw` is the row in its file's own form, for writers of that form, and `size` is roughly its length there.

    `problem` says why the row cannot be used.
    """

    __slots__ = ("fields", "number", "problem", "raw", "size")

    def __init__(
        self, number: int, fields: Mapping[str, Any], raw: Any = None, size: int = 0, problem: str | None = None
    ) -> None:
        self.number = number
        self.fields = fields
        self.raw = raw
        self.size = size
        self.problem = problem

    def text(self, column: str) -> str | Document:
        """The text in a column. A list of strings is taken as sentences."""
        if self.problem:
            raise FormatError(self.problem)
        value = self.fields.get(column)
        if type(value) is str:
            return value
        if _is_sentences(value):
            return Document.from_sentences(self.fields[column])
        if column not in self.fields:
            raise FormatError(f"no {column!r} field")
        raise FormatError(f"{column!r} is {'null' if value is None else 'not text'}")

    def remark(self, column: str) -> str | None:
        """A title or a query. None if it is blank or missing."""
        value = self.fields.get(column)
        if isinstance(value, list | dict):
            raise FormatError(f"{column!r} is not text")
        return None if value is None else str(value).strip() or None


class Table:
    """`header` maps each field to its heading, where all rows have the same fields. `unit` is what rows count in."""

    def __init__(self, rows: Iterator[Row], header: dict[str, str] | None = None, unit: str = "line") -> None:
        self.header = header
        self.unit = unit
        self.notes: list[str] = []
        self.has_byte_order_mark = False
        self.schema: Any = None
        self.text_column = ""
        self.sample = _take_sample(rows)
        self.rows: Iterable[Row] = chain(self.sample, rows)
        names = (name for row in self.sample if not row.problem for name in row.fields)
        self.columns = list(dict.fromkeys(header or names))

    def look_up(self, name: str) -> str | None:
        """The column of this name, forgiving case and stray spaces."""
        near = [column for column in self.columns if _folded(column) == _folded(name)]
        return name if name in near else near[0] if len(near) == 1 else None

    def find(self, name: str) -> str:
        column = self.look_up(name) if self.columns else name
        if column is None:
            raise ColumnError(f"no column {name!r}; {self.listing()}")
        return column

    def guess_text_column(self, but: Collection[str | None] = ()) -> str:
        if not self.columns:
            return "text"
        columns = [name for name in self.columns if name not in but] or self.columns
        sizes = {name: sum(_prose_size(row.fields.get(name)) for row in self.sample) for name in columns}
        first, *others = sorted(sizes, key=sizes.__getitem__, reverse=True)
        named = [name for name in sizes if is_text_name(name) and sizes[name] * _STANDS_OUT >= sizes[first]]
        if len(named) == 1:
            return named[0]
        if sizes[first] > _STANDS_OUT * (sizes[others[0]] if others else 0) or not (others or self.sample):
            return first
        raise ColumnError(f"name the text column with --column; {self.listing()}")

    def listing(self) -> str:
        return "the columns are " + ", ".join(map(repr, self.columns))


def is_text_name(heading: str) -> bool:
    return _folded(heading) in _TEXT_NAMES


def unique_names(headings: Sequence[str]) -> dict[str, str]:
    """A field name for each heading. A repeated or empty heading gets its position."""
    if len(headings) > MOST_COLUMNS:
        raise LimitError(f"the table has {len(headings):,} columns; the limit is {MOST_COLUMNS:,}")
    names: dict[str, str] = {}
    for position, heading in enumerate(headings, 1):
        name = heading or str(position)
        while name in names:
            name += f"_{position}"
        names[name] = heading
    return names


def _take_sample(rows: Iterator[Row]) -> list[Row]:
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += row.size
        if len(sample) == _SAMPLE_ROWS or size > _SAMPLE_SIZE:
            break
    return sample


def _folded(name: str) -> str:
    return name.strip().casefold()


def _is_sentences(value: object) -> bool:
    return isinstance(value, list) and all(type(item) is str for item in value)


def _prose_size(value: Any) -> int:
    """Addresses, identifiers and dates are not prose, however long."""
    text = " ".join(value) if _is_sentences(value) else value
    is_prose = (
        type(text) is str and (not text.isascii() or len(text.split(None, 1)) > 1) and any(map(str.isalpha, text))
    )
    return len(text) if is_prose else 0
