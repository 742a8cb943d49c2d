"""Runs one job over many documents on all cores: lazily, in order, and in bounded memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from .. import _core
from ..document import Text, checked_text, iterate
from ..errors import XulaseError
from . import options

Row = TypeVar("Row")
Result = TypeVar("Result")
# A job, its source, the source's characters, and whatever else `finish` needs.
Task = tuple[_core.Job, Text, str, Any]

# A chunk is about a millisecond of work: long enough to hide the hand-over, short enough to keep the cores even.
_CHUNK_CHARS = 100_000
_CHUNK_DOCUMENTS = 512
_CHUNKS_A_THREAD = 4
_MOST_THREADS = 256


def run_many(
    rows: Iterator[Row],
    prepare: Callable[[Row], Task],
    finish: Callable[[Task, Any], Result],
    threads: int | None,
    errors: str,
) -> Iterator[Result | XulaseError]:
    """Checks the arguments now, and returns `finish(task, output)` for each row as it is asked for."""
    options.choice("errors", errors, ("raise", "yield"))
    outputs = _in_order(lambda pool, chunk: pool.submit(chunk.tasks), _chunks(rows, prepare), worker_count(threads))
    return _results(outputs, finish, errors == "raise")


def run_each(rows: Iterator[Row], work: Callable[[Row], Result], errors: str) -> Iterator[Result | XulaseError]:
    """Like `run_many`, one row at a time on the caller's thread."""
    options.choice("errors", errors, ("raise", "yield"))

    def results() -> Iterator[Result | XulaseError]:
        for number, row in enumerate(rows):
            try:
                yield work(row)
            except XulaseError as error:
                yield _failure(error, number, errors == "raise")

    return results()


def shards(engine: _core.Engine, sources: Iterable[Text], threads: int | None) -> Iterator[_core.Shard]:
    """The words of `sources`, a chunk at a time."""
    done = 0

    def submit(pool: _core.Pool, chunk: _Chunk) -> _core.Pending:
        return pool.index(engine, [task[1] for task in chunk.tasks])

    chunks = _chunks(iterate(sources, "texts"), lambda source: (engine, source, checked_text(source)))
    for chunk, (shard,) in _in_order(submit, chunks, worker_count(threads)):
        for place, refusal in chunk.refusals.items():
            raise blame(refusal, done + place)
        if isinstance(shard, XulaseError):
            raise shard
        done += len(chunk.tasks)
        yield shard


def worker_count(threads: int | None) -> int:
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(options.count("threads", threads), _MOST_THREADS)


class _Chunk:
    """Consecutive rows: the tasks of those that are sound, and the refusals of the others by their places."""

    def __init__(self) -> None:
        self.tasks: list[Any] = []
        self.refusals: dict[int, XulaseError] = {}
        self.size = 0


def _chunks(rows: Iterator[Row], prepare: Callable[[Row], tuple[Any, ...]]) -> Iterator[_Chunk]:
    """Chunks start small, so that the first results of a slow source come early and a few documents spread out."""
    most = 1
    while True:
        chunk, chars = _Chunk(), 0
        tasks = chunk.tasks
        try:
            for row in islice(rows, most):
                try:
                    tasks.append(task := prepare(row))
                except XulaseError as error:
                    chunk.refusals[len(tasks) + len(chunk.refusals)] = error
                    continue
                if (chars := chars + len(task[2])) >= _CHUNK_CHARS:
                    break
        except Exception:
            yield chunk
            raise
        if not tasks and not chunk.refusals:
            return
        chunk.size = chars
        yield chunk
        most = min(most + 1 + most // 4, _CHUNK_DOCUMENTS)


def _in_order(
    submit: Callable[[_core.Pool, _Chunk], _core.Pending], chunks: Iterator[_Chunk], threads: int
) -> Iterator[tuple[_Chunk, list[Any]]]:
    """Each chunk with its outputs. If `chunks` fails, its error follows the outputs of the chunks before it."""
    pool, process = _core.Pool(threads), os.getpid()
    waiting: deque[tuple[_Chunk, _core.Pending]] = deque()
    most_chunks, held = threads * _CHUNKS_A_THREAD if threads > 1 else 1, 0
    failure: Exception | None = None
    while True:
        if process != os.getpid():  # forked halfway: the threads stayed with the parent
            pool, process = _core.Pool(threads), os.getpid()
            waiting = deque((chunk, submit(pool, chunk)) for chunk, _ in waiting)
        # Huge documents wait only one to a thread.
        while len(waiting) < (most_chunks if held < 4 * most_chunks * _CHUNK_CHARS else threads):
            try:
                chunk = next(chunks)
            except StopIteration:
                break
            except Exception as error:
                failure = error
                break
            waiting.append((chunk, submit(pool, chunk)))
            held += chunk.size
        if not waiting:
            break
        chunk, pending = waiting.popleft()
        held -= chunk.size
        yield chunk, pending.wait()
    if failure:
        raise failure


def _results(
    outputs: Iterator[tuple[_Chunk, list[Any]]], finish: Callable[[Task, Any], Result], raising: bool
) -> Iterator[Result | XulaseError]:
    done = 0
    for chunk, values in outputs:
        for place, refusal in chunk.refusals.items():
            chunk.tasks.insert(place, None)
            values.insert(place, refusal)
        for task, value in zip(chunk.tasks, values, strict=True):
            yield _failure(value, done, raising) if isinstance(value, XulaseError) else finish(task, value)
            done += 1


def _failure(error: XulaseError, document: int, raising: bool) -> XulaseError:
    if raising:
        raise blame(error, document) from None
    error.document = document
    return error


def blame(error: XulaseError, document: int) -> XulaseError:
    """The same error, naming the index of the document that caused it."""
    named = type(error)(f"document {document}: {error}")
    named.document = document
    return named
