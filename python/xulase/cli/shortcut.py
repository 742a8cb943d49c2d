"""Hands blocks of JSON Lines to the worker threads whole, so that reading and writing rows runs on all cores too."""

from collections.abc import Iterator

from .. import _core
from .._engine.batch import in_order
from ..document import MAX_CHARS
from ..readers.tables import Block, Row, Table
from .writers.base import free_names


def summarized_blocks(job: _core.Job, columns: tuple[str, ...], threads: int, table: Table) -> Iterator[Row | bytes]:
    """In order: the finished output of each ordinary block, and the rows of any other."""
    fields = (table.text_column, free_names([*columns, "error"], table.columns))

    def submit(pool: _core.Pool, block: Block) -> _core.Pending:
        # A block that could hold a text past the limit is left to the general path, which refuses it.
        return pool.submit_lines(job, block.data if block.size <= MAX_CHARS else b"", fields)

    yield from table.sample
    for block, (finished,) in in_order(submit, table.blocks or iter(()), threads):
        yield from (finished,) if isinstance(finished, bytes) and finished else block.rows
