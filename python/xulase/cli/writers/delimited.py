"""CSV and TSV, in which no cell can be taken for a formula."""

import marshal
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from ...errors import LimitError
from ..inputs import Inputs
from ..output import Output
from ..places import label
from .as_json import to_json, to_text
from .base import Results, View, free_names

_FORMULA = re.compile(r"[\t\r]|\s*(?:[=@＝＋－＠]|[+-](?![\d.,]*(?:[eE][+-]?\d+)?%?\s*\Z))")
# Rows that each bring new columns would make the output grow with the square of the input.
_SPARE_BLANKS = 5_000_000
_BLANKS_A_FIELD = 100
_Row = tuple[Mapping[str, Any], list[str]]


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    blank = [""] * len(view.columns)
    rows: Iterator[_Row] = (
        (item.fields, [*blank, item.problem or ""] if result is None else [*map(our_cell, view.values(result)), ""])
        for item, result in results
    )
    first = next(rows, None)
    table = inputs.last_table
    if first is None and (table is None or not table.header):
        return
    rows = chain([first] if first else [], rows)
    if format == "tsv" and table and table.has_byte_order_mark:
        output.mark_as_utf8()
    if inputs.is_single and table and table.header:
        header = table.header
    elif inputs.table_formats() == {None}:
        header = {"file": "file", "title": "title"}
    else:
        header, rows = _gather_columns(rows)
    headings = [*header.values(), *free_names([*view.columns, "error"], header)]
    write_rows(format, chain([headings], _padded(rows, header)), output)


def _padded(rows: Iterator[_Row], header: dict[str, str]) -> Iterator[list[Any]]:
    spare = _SPARE_BLANKS
    for fields, ours in rows:
        spare += _BLANKS_A_FIELD * (len(fields) + 1) - len(header)
        if spare < 0:
            raise LimitError(
                f"the rows fill few of {len(header):,} columns, so most cells would be blank; use -f jsonl"
            )
        yield [*map(fields.get, header), *ours]


def write_rows(format: str, rows: Iterable[Iterable[Any]], output: Output) -> None:
    separator = "," if format == "csv" else "\t"

    if format == "csv":
        output.mark_as_utf8()

    # `csv.writer` looks at each character twice, which takes longer than summarizing the text does.
    def quoted(value: Any) -> str:
        cell = _cell(value)
        if _FORMULA.match(cell):
            cell = "'" + cell
        if '"' in cell:
            return '"' + cell.replace('"', '""') + '"'
        return f'"{cell}"' if separator in cell or "\n" in cell or "\r" in cell else cell

    for row in rows:
        output.write_text(separator.join(map(quoted, row)) + "\r\n")


def _gather_columns(rows: Iterator[_Row]) -> tuple[dict[str, str], Iterator[_Row]]:
    """Any later row may bring a new field, so rows wait in a temporary file until the header is known."""
    header: dict[str, str] = {}
    spool = tempfile.TemporaryFile()  # noqa: SIM115 (closed once it is read back)
    for fields, ours in rows:
        header.update(zip(fields, fields, strict=True))
        data = marshal.dumps(({name: _cell(value) for name, value in fields.items()}, ours))
        spool.write(len(data).to_bytes(8, "little") + data)

    def read_back() -> Iterator[_Row]:
        with spool:
            spool.seek(0)
            while size := spool.read(8):
                yield marshal.loads(spool.read(int.from_bytes(size, "little")))

    return header, read_back()


def our_cell(value: Any) -> str:
    """Phrases and names are parted by semicolons. Places stand one a line, like their sentences."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "; ".join(value)
    if isinstance(value, list) and isinstance(value[0], dict):
        return "\n".join(map(label, value)).rstrip("\n")
    return _cell(value)


def _cell(value: Any) -> str:
    if type(value) is str:
        return value
    if value is None:
        return ""
    return to_json(value) if isinstance(value, list | tuple | dict | bool) else to_text(value)
