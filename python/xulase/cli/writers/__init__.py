"""Results in each output format, one item at a time."""

import os
from importlib import import_module

from ...errors import OptionError
from ..inputs import Inputs
from ..output import Output
from .base import Results, View

__all__ = ["FORMATS", "Results", "View", "choose_format", "write"]

_MODULES = {"text": "text", "json": "as_json", "jsonl": "as_json", "csv": "delimited", "tsv": "delimited"}
_MODULES["parquet"] = "parquet"
FORMATS = list(_MODULES)
_SUFFIXES = {".txt": "text", ".md": "text", ".ndjson": "jsonl", ".htm": "html", ".html": "html"}
_SUFFIXES |= {f".{name}": name for name in FORMATS}


def choose_format(chosen: str | None, path: str | None, table_formats: set[str | None], choices: list[str]) -> str:
    """The format asked for, else the output file's, else text for documents and a table's own for tables."""
    suffix = os.path.splitext(path or "")[1].lower()
    if suffix in (".gz", ".zip", ".xlsx", ".xls", ".docx", ".pdf", ".epub") and not chosen:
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
