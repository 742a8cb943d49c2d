"""Parquet, a batch of rows at a time."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

from ..common import damaged, extra, require_size
from .rows import Row, Table, unique_names
from .streams import require_bearable

with extra("parquet", "Parquet"):
    import pyarrow
    import pyarrow.parquet

_STREAMING = {"buffer_size": 1 << 20, "pre_buffer": False}
# The encodings in which a few bytes can stand for a long value.
_REPEATING = {"PLAIN_DICTIONARY", "RLE_DICTIONARY", "DELTA_BYTE_ARRAY"}
# A column this small needs no closer look.
_SHORT = 200
_OBJECT_BYTES = 32
_MOST_ROW_BYTES = 1_000_000_000
_BATCH_BYTES = 16_000_000
_MOST_BATCH_ROWS = 1024


def open_table(file: BinaryIO, format: str, encoding: str | None) -> Table:
    if not file.seekable():  # the index of a Parquet file is at its end
        copy = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the table)
        shutil.copyfileobj(file, copy)
        file = copy
    with damaged("Parquet"):
        parquet = pyarrow.parquet.ParquetFile(file, **_STREAMING)
        header = unique_names(parquet.schema_arrow.names)
    table = Table(_rows(parquet, file, list(header)), header, unit="row")
    table.schema = parquet.schema_arrow
    return table


def _rows(parquet: Any, file: BinaryIO, names: list[str]) -> Iterator[Row]:
    """Each row's `raw` is its batch."""
    number, places = 0, {name: place for place, name in enumerate(names)}
    with damaged("Parquet"):
        for index in range(parquet.num_row_groups):
            size = max(1, min(_MOST_BATCH_ROWS, _BATCH_BYTES // _row_bytes(parquet, file, index)))
            for batch in parquet.iter_batches(size, row_groups=[index], use_threads=False):
                row_size = batch.nbytes // max(batch.num_rows, 1)
                columns = _Columns(batch, places)
                for place in range(batch.num_rows):
                    number += 1
                    yield Row(number, _Fields(columns, place), batch, row_size)


class _Columns(dict[str, list[Any]]):
    """A batch's columns, each made into Python values when it is first read. Those that pass through never are."""

    def __init__(self, batch: Any, places: dict[str, int]) -> None:
        self._batch = batch
        self.places = places

    def __missing__(self, name: str) -> list[Any]:
        column = self._batch.column(self.places[name])
        with damaged("Parquet"):
            return self.setdefault(name, _values(column))


class _Fields(Mapping[str, Any]):
    __slots__ = ("_columns", "_row")

    def __init__(self, columns: _Columns, row: int) -> None:
        self._columns = columns
        self._row = row

    def __getitem__(self, name: str) -> Any:
        return self._columns[name][self._row]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns.places)

    def __len__(self) -> int:
        return len(self._columns.places)


def _row_bytes(parquet: Any, file: BinaryIO, index: int) -> int:
    """How large a row of a group may be once it is unpacked. The file holds a repeated value only once."""
    # Reading no rows raises an error for a damaged column's metadata, where looking at it would abort the process.
    next(parquet.reader.iter_batches(0, [index], None, False), None)
    group = parquet.metadata.row_group(index)
    rows = max(group.num_rows, 1)
    size: int = group.total_byte_size // rows + 1
    for chunk in map(group.column, range(group.num_columns)):
        values = -(-chunk.num_values // rows)
        require_bearable(0, values, f"a row of {chunk.path_in_schema!r}")
        size += values * _OBJECT_BYTES
        if chunk.physical_type in ("BYTE_ARRAY", "FIXED_LEN_BYTE_ARRAY") and _REPEATING & set(chunk.encodings):
            longest = _longest_value(parquet, file, index, chunk) if chunk.total_uncompressed_size > _SHORT else _SHORT
            require_size(values * (longest or 0), _MOST_ROW_BYTES, f"a row of {chunk.path_in_schema!r}")
            size += values * (longest or chunk.total_uncompressed_size)
    return size


def _longest_value(parquet: Any, file: BinaryIO, index: int, chunk: Any) -> int | None:
    """The longest value in a column's dictionary, which comes whole with the first row. None if there is none."""
    if not chunk.has_dictionary_page or "DELTA_BYTE_ARRAY" in chunk.encodings:
        return None
    column = [chunk.path_in_schema]
    packed = pyarrow.parquet.ParquetFile(file, metadata=parquet.metadata, read_dictionary=column, **_STREAMING)
    for batch in packed.iter_batches(1, row_groups=[index], columns=column, use_threads=False):
        return max(map(_longest_in_dictionary, batch.columns), default=0) or None
    return None


def _longest_in_dictionary(array: Any) -> int:
    if pyarrow.types.is_dictionary(array.type):
        return max((value.as_buffer().size for value in array.dictionary), default=0)
    if pyarrow.types.is_struct(array.type):
        return max(map(_longest_in_dictionary, array.flatten()), default=0)
    return _longest_in_dictionary(array.values) if hasattr(array, "values") else 0


def _values(column: Any) -> list[Any]:
    """Python's own times would drop nanoseconds and the years past 9999, so they become text."""
    printable = _with_times_as_text(column.type)
    try:
        values: list[Any] = (column if printable == column.type else column.cast(printable)).to_pylist()
    except (ValueError, OverflowError, pyarrow.ArrowException):
        values = list(map(_odd_value, column))
    return values


def _odd_value(scalar: Any) -> Any:
    """One value that Python has no form for does not spoil the rest of its column."""
    try:
        return scalar.as_py()
    except UnicodeDecodeError as error:
        return error.object.decode(errors="replace")
    except (ValueError, OverflowError, KeyError, pyarrow.ArrowException):
        if isinstance(scalar, pyarrow.StructScalar):
            return {field.name: _odd_value(scalar[place]) for place, field in enumerate(scalar.type)}
        return list(map(_odd_value, scalar.values)) if hasattr(scalar, "values") else getattr(scalar, "value", None)


def _with_times_as_text(kind: Any) -> Any:
    types = pyarrow.types
    if types.is_timestamp(kind) or types.is_time(kind) or types.is_date(kind) or kind == pyarrow.duration("ns"):
        return pyarrow.string()
    fields = [field.with_type(_with_times_as_text(field.type)) for field in map(kind.field, range(kind.num_fields))]
    if all(field == kind.field(place) for place, field in enumerate(fields)):
        return kind
    if types.is_map(kind):
        return pyarrow.map_(*fields[0].type)
    return pyarrow.struct(fields) if types.is_struct(kind) else pyarrow.large_list(fields[0])
