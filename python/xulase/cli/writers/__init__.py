"""Results in each output format, one item at a time."""

import os
from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import chain
from typing import Any

from ...errors import OptionError
from ..inputs import Inputs
from ..output import Output
from .base import Results, View

__all__ = ["FORMATS", "Results", "View", "choose_format", "write", "write_records"]

_MODULES = {"text": "text", "json": "as_json", "jsonl": "as_json", "csv": "delimited", "tsv": "delimited"}
_MODULES["parquet"] = "parquet"
FORMATS = list(_MODULES)
_SUFFIXES = {".txt": "text", ".md": "text", ".ndjson": "jsonl", ".htm": "html", ".html": "html"}
_SUFFIXES |= {f".{name}": name for name in FORMATS}
# Plain text under such a name would pass for a broken file.
_UNWRITTEN = (".gz", ".zip", ".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".rtf", ".pptx", ".pdf", ".epub")


def choose_format(chosen: str | None, path: str | None, table_formats: set[str | None], choices: list[str]) -> str:
    """The format asked for, else the output file's, else text for documents and a table's own for tables."""
    suffix = os.path.splitext(path or "")[1].lower()
    if suffix in _UNWRITTEN and not chosen:
        raise OptionError(f"xulase does not write {suffix} files; the formats are {', '.join(choices)}")
    own = next(iter(table_formats)) or "text" if len(table_formats) == 1 else "jsonl"
    format = chosen or _SUFFIXES.get(suffix) or ("jsonl" if own == "parquet" else own)
    if format not in choices:
        raise OptionError(f"this cannot be written as {format}; the formats are {', '.join(choices)}")
    if format == "parquet" and (own != "parquet" or path is None):
        raise OptionError("Parquet output needs Parquet input and -o; use jsonl or csv")
    return format


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    import_module(f".{_MODULES[format]}", __name__).write(format, results, view, inputs, output)


def write_records(format: str, columns: Sequence[str], records: Iterable[Iterable[Any]], output: Output) -> None:
    """Rows that are all ours, such as sentences or sections, as `jsonl`, `csv` or `tsv`."""
    from .as_json import to_json
    from .delimited import our_cell, write_rows

    if format == "jsonl":
        for record in records:
            output.write_text(to_json(dict(zip(columns, record, strict=True))) + "\n")
    else:
        write_rows(format, chain([columns], (map(our_cell, record) for record in records)), output)
