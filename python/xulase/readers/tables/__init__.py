"""Tables of texts: JSON Lines, CSV, TSV and Parquet, read a row at a time."""

import os
from collections.abc import Collection, Iterable
from importlib import import_module
from typing import BinaryIO

from .. import TABLES
from .rows import ColumnError, Number, Row, Table

__all__ = ["ColumnError", "Number", "Row", "Table", "all_columns", "open_table", "table_format"]


def table_format(name: str) -> str | None:
    """`jsonl`, `csv`, `tsv` or `parquet` if the name is a table's, with or without `.gz`."""
    return TABLES.get(os.path.splitext(name.lower().removesuffix(".gz"))[1])


def open_table(file: BinaryIO, format: str, encoding: str | None = None) -> Table:
    """Reads enough of a table to know its columns. The rest is read as its rows are asked for."""
    module = {"jsonl": "json_lines", "csv": "delimited", "tsv": "delimited", "parquet": "parquet"}[format]
    table: Table = import_module(f".{module}", __name__).open_table(file, format, encoding)
    return table


def all_columns(file: BinaryIO, format: str, encoding: str | None = None) -> Iterable[Collection[str]]:
    """The names of all of a table's fields, some at a time. JSON is read to its end, since any row may add one."""
    if format != "jsonl":
        return [open_table(file, format, encoding).columns]
    from .json_lines import field_names

    return field_names(file, encoding)
