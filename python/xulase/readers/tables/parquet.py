"""Parquet, a batch of rows at a time."""

import shutil
import tempfile
from collections.abc import Iterator
from typing import Any, BinaryIO

from ..common import damaged, extra
from .rows import Row, Table, unique_names

with extra("parquet", "Parquet"):
    import pyarrow
    import pyarrow.parquet

_BATCH_BYTES = 4_000_000
_MOST_BATCH_ROWS = 1024


def open_table(file: BinaryIO, format: str, encoding: str | None) -> Table:
    if not file.seekable():  # the index of a Parquet file is at its end
        copy = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the table)
        shutil.copyfileobj(file, copy)
        file = copy
    with damaged("Parquet"):
        parquet = pyarrow.parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
        header = unique_names(parquet.schema_arrow.names)
    table = Table(_rows(parquet, list(header)), header, unit="row")
    table.schema = parquet.schema_arrow
    return table


def _rows(parquet: Any, names: list[str]) -> Iterator[Row]:
    """Each row's `raw` is its batch."""
    number = 0
    with damaged("Parquet"):
        for index in range(parquet.num_row_groups):
            group = parquet.metadata.row_group(index)
            size = max(1, min(_MOST_BATCH_ROWS, _BATCH_BYTES * group.num_rows // (group.total_byte_size + 1)))
            for batch in parquet.iter_batches(size, row_groups=[index], use_threads=False):
                row_size = batch.nbytes // max(batch.num_rows, 1)
                for values in zip(*map(_values, batch.columns), strict=True):
                    number += 1
                    yield Row(number, dict(zip(names, values, strict=True)), batch, row_size)


def _values(column: Any) -> Any:
    # Python's own times would drop nanoseconds.
    is_time = pyarrow.types.is_timestamp(column.type) or pyarrow.types.is_time(column.type)
    return (column.cast(pyarrow.string()) if is_time else column).to_pylist()
