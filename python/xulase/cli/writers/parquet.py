"""Parquet: the input's own columns, with their types, and ours after them."""

from itertools import groupby
from typing import Any

import pyarrow
import pyarrow.parquet

from ...errors import FormatError
from ..inputs import Inputs
from ..output import Output
from .base import Results, View, free_names

_ROW_GROUP_BYTES = 32_000_000
_COLUMN_TYPES = {
    "keyphrases": pyarrow.list_(pyarrow.string()),
    "offsets": pyarrow.list_(pyarrow.list_(pyarrow.int64())),
    "query_matched": pyarrow.bool_(),
}


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    writer: Any = None
    group: list[Any] = []
    size = 0
    try:
        for _, run in groupby(results, key=lambda pair: id(pair[0].row and pair[0].row.raw)):
            pairs = list(run)
            item = pairs[0][0]
            if item.row is None:
                continue
            schema = _schema(item.row.raw.schema, view)
            writer = writer or pyarrow.parquet.ParquetWriter(output.file, schema)
            if not schema.equals(writer.schema):
                raise FormatError(f"{item.file} has other columns than the files before it; use --format jsonl")
            blank = (None,) * len(view.columns)
            rows = [(*(blank if result is None else view.values(result)), item.problem) for item, result in pairs]
            ours = [list(column) for column in zip(*rows, strict=True)]
            group.append(pyarrow.record_batch(item.row.raw.columns + ours, schema=schema))
            size += group[-1].nbytes
            if size > _ROW_GROUP_BYTES:
                writer.write_table(pyarrow.Table.from_batches(group))
                group, size = [], 0
        if group:
            writer.write_table(pyarrow.Table.from_batches(group))
        if writer is None and inputs.last_table:
            writer = pyarrow.parquet.ParquetWriter(output.file, _schema(inputs.last_table.schema, view))
    finally:
        if writer is not None:
            writer.close()


def _schema(theirs: Any, view: View) -> Any:
    columns = [*view.columns, "error"]
    for name, column in zip(free_names(columns, theirs.names), columns, strict=True):
        theirs = theirs.append(pyarrow.field(name, _COLUMN_TYPES.get(column, pyarrow.string())))
    return theirs
