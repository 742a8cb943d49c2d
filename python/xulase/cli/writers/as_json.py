"""JSON and JSON Lines. A JSON Lines row keeps its own bytes, and our fields are added at its end."""

import json
import math
import re
from collections.abc import Iterator
from json.encoder import encode_basestring
from typing import Any

from ...readers.tables import Number
from ..inputs import Inputs
from ..output import Output
from .base import Results, View, free_names


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    if format == "json" and inputs.is_one_document:
        for _, result in results:
            if result is not None:
                write_value(view.details(result), output)
    elif format == "json":
        opening = b"[\n"
        for row in _rows(results, view, in_detail=True):
            output.write(opening + row[:-1])
            opening = b",\n"
        output.write(b"[]\n" if opening == b"[\n" else b"\n]\n")
    else:
        for row in _rows(results, view, in_detail=False):
            output.write(row)


def write_value(value: object, output: Output) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=2)
    output.write_text(re.sub("[\x7f-\x9f]", lambda control: f"\\u{ord(control[0]):04x}", text) + "\n")


def _rows(results: Results, view: View, in_detail: bool) -> Iterator[bytes]:
    table, usual = None, [*view.columns, "error"]
    usual_template = _template(usual[:-1])
    for item, result in results:
        if item.table is not table:
            table = item.table
            usual = free_names([*view.columns, "error"], table.columns if table else ())
            usual_template = _template(usual[:-1])
        fields, names, template = item.fields, usual, usual_template
        if not fields.keys().isdisjoint(names):
            names = free_names(names, fields)
            template = _template(names[:-1])
        if result is None:
            ours = _template(names) % (*["null"] * len(view.columns), to_json(item.problem))
        elif in_detail and not item.row:
            ours = ", " + to_json({k: v for k, v in view.details(result).items() if k not in fields})[1:] + "\n"
        else:
            ours = template % tuple(map(to_json, view.values(result)))
        raw = item.row and item.row.raw
        theirs = raw if type(raw) is bytes else to_json(fields).encode(errors="backslashreplace")
        yield theirs[:-1] + (ours if fields else ours[2:]).encode(errors="backslashreplace")


def _template(names: list[str]) -> str:
    return "".join(f', "{name}": %s' for name in names) + "}\n"


def to_json(value: Any) -> str:
    """Unlike `json.dumps`, keeps every digit of a number, and takes the types that Parquet holds."""
    if type(value) is str:
        return encode_basestring(value)
    if type(value) is int or isinstance(value, Number):
        return str(value)
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(to_json, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{encode_basestring(key)}: {to_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, float):
        return repr(value) if math.isfinite(value) else "null"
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
