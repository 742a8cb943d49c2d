"""JSON and JSON Lines. A JSON Lines row keeps its own bytes, and our fields are added at its end."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from json.encoder import encode_basestring
from typing import Any

from ...readers.tables import Number
from ..inputs import Inputs, Item
from ..output import Output
from .base import Results, View, free_names


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    if format == "json" and inputs.is_one_document:
        for _, result in results:
            if result is not None:
                write_value(view.details(result), output)
    elif format == "json":
        opening = b"[\n"
        for row in _rows(results, view, inputs, in_detail=True):
            output.write(opening + row[:-1])
            opening = b",\n"
        output.write(b"[]\n" if opening == b"[\n" else b"\n]\n")
    else:
        output.write_all(_rows(results, view, inputs, in_detail=False))


def write_value(value: object, output: Output) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=2)
    output.write_text(re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text) + "\n")


def _rows(results: Results, view: View, inputs: Inputs, in_detail: bool) -> Iterator[bytes]:
    from msgspec.json import encode

    usual = [*view.columns, "error"]
    is_settled = False
    for item, result in results:
        row = item.row
        fields = row.fields if row else item.fields
        if not is_settled:  # once for all rows, so that no name holds our values in some and the user's in others
            usual = free_names(usual, {*inputs.columns_like(usual), *(item.table.columns if item.table else ())})
            is_settled = True
        names = usual if fields.keys().isdisjoint(usual) else _late_names(usual, item, inputs)
        if result is None:
            ours = {**dict.fromkeys(names), names[-1]: item.problem}
        elif in_detail and not row:
            ours = view.details(result)
        else:
            ours = dict(zip(names, view.values(result)))  # noqa: B905 (a good row has no error)
        try:
            added = encode(ours)
        except UnicodeEncodeError:  # a lone surrogate
            added = to_json(ours).encode(errors="backslashreplace")
        theirs = row.raw if row and type(row.raw) is bytes else to_json(fields).encode(errors="backslashreplace")
        yield b"".join((theirs[:-1], b"," if fields else b"", added[1:], b"\n"))


def _late_names(usual: list[str], item: Item, inputs: Inputs) -> list[str]:
    """A pipe cannot be read ahead, so the rows before this one have been written with the name as ours."""
    taken = next(name for name in usual if name in item.fields)
    inputs.console.fail(f"{item.name}: {taken!r} is this row's own field, and ours in others; give the table as a file")
    return free_names(usual, item.fields)


def to_json(value: Any) -> str:
    """Unlike `json.dumps`, keeps every digit of a number, and takes the types that Parquet holds."""
    if type(value) is str:
        return encode_basestring(value)
    if type(value) is int or isinstance(value, Number):
        return str(value)
    if type(value) is float:
        return repr(value) if math.isfinite(value) else "null"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(to_json, value)) + "]"
    if isinstance(value, dict | Mapping):
        return "{" + ",".join(f"{encode_basestring(key)}:{to_json(item)}" for key, item in value.items()) + "}"
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    is_decimal = hasattr(value, "as_tuple")
    return str(value) if is_decimal else encode_basestring(to_text(value))


def to_text(value: Any) -> str:
    """A value that JSON and CSV have no type for."""
    if isinstance(value, bytes):
        from base64 import b64encode

        return b64encode(value).decode()
    return str(value)
