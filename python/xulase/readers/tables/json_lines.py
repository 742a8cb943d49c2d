"""JSON Lines, and a JSON array of rows."""

import io
import json
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import Any, BinaryIO

import msgspec

from ...errors import FormatError
from ..common import MAX_BYTES
from ..decoding import require_encoding
from .rows import Number, Row, Table
from .streams import LONG_LINE, preview, require_bearable

_DECODER = json.JSONDecoder(parse_int=Number, parse_float=Number, parse_constant=Number)
_PARSE = msgspec.json.Decoder(float_hook=Number).decode
_BOM = b"\xef\xbb\xbf"


def open_table(file: BinaryIO, format: str, encoding: str | None) -> Table:
    unit, content = _open(file, encoding)
    return Table(_line_rows(content) if unit == "line" else content, unit=unit)


def field_names(file: BinaryIO, encoding: str | None) -> Iterator[Collection[str]]:
    """The names in every row, several times as fast as its values are read."""
    unit, content = _open(file, encoding)
    if unit == "row":
        yield from (row.fields for row in content)
        return
    parse = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
    earlier: Collection[str] = ()
    for line in content:
        try:
            names: Collection[str] = parse(line).keys()
        except (ValueError, RecursionError, msgspec.DecodeError):
            names = [name for row in _line_rows([line]) for name in row.fields]
        if names != earlier:
            yield (earlier := names)


def _open(file: BinaryIO, encoding: str | None) -> tuple[str, Iterator[Any]]:
    """`line` and the lines in UTF-8, or `row` and the rows of an array."""
    head, file = preview(file)
    encoding = require_encoding(encoding or json.detect_encoding(head))
    start = head.decode(encoding, "replace").lstrip("\ufeff \t\r\n")
    if _is_one_value(start):
        return "row", _array_rows(file, encoding)
    if not encoding.startswith("utf-8") or ("\r" in start and "\n" not in start):
        text = io.TextIOWrapper(file, encoding, "surrogateescape")
        lines = iter(partial(text.readline, MAX_BYTES + 1), "")
        return "line", (line.encode(errors="surrogateescape") for line in lines)
    return "line", iter(partial(file.readline, MAX_BYTES + 1), b"")


def _is_one_value(start: str) -> bool:
    """An array, or an object spread over several lines, as against one value on each line."""
    first, _, rest = start.partition("\n")
    first = first.strip()
    return first == "{" or (first.startswith("[") and not (first.endswith("]") and rest.strip()))


def _line_rows(lines: Iterable[bytes]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if len(line) > LONG_LINE:
            require_bearable(len(line), _count_values(line), f"line {number}")
        if not (line := line.removeprefix(_BOM).strip()):
            continue
        try:
            try:
                value = _PARSE(line)
            except (ValueError, msgspec.DecodeError):  # the slower parser takes NaN and lone surrogates too
                value = _DECODER.decode(line.decode())
        except (ValueError, RecursionError) as error:
            yield Row(number, {"raw": line.decode(errors="backslashreplace")}, size=len(line), problem=_describe(error))
        else:
            yield Row(number, value, line, len(line)) if type(value) is dict else _other_row(number, value)


def _array_rows(file: BinaryIO, encoding: str) -> Iterator[Row]:
    data = file.read(MAX_BYTES + 1)
    require_bearable(len(data), _count_values(data), "a JSON array is read whole, unlike JSON Lines, and this one")
    try:
        values = _DECODER.decode(data.decode(encoding).removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        line = f"line {error.lineno}: " if isinstance(error, json.JSONDecodeError) else ""
        raise FormatError(line + _describe(error)) from error
    for number, value in enumerate(values if isinstance(values, list) else [values], 1):
        yield Row(number, value) if type(value) is dict else _other_row(number, value)


def _count_values(data: bytes) -> int:
    """At most so many: marks inside strings are counted too."""
    return data.count(b",") + data.count(b"[")


def _other_row(number: int, value: Any) -> Row:
    if type(value) is str:
        return Row(number, {"text": value})
    return Row(number, {"raw": value}, problem="not a JSON object")


def _describe(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno})"
    if isinstance(error, UnicodeDecodeError):
        return f"not valid {error.encoding}; name the file's encoding with --encoding"
    return "JSON that is nested too deeply"
