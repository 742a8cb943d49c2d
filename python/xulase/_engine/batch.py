"""Runs one job over many documents on all cores: lazily, in order, and in bounded memory."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from .. import _core
from ..document import Text, checked_text, iterate
from ..errors import XulaseError
from . import options

Result = TypeVar("Result")

# A chunk is about a millisecond of work: long enough to hide the hand-over, short enough to keep the cores even.
_CHUNK_CHARS = 100_000
_CHUNK_DOCUMENTS = 512
_CHUNKS_A_THREAD = 4
_MOST_THREADS = 256


def run_many(
    job: _core.Job,
    sources: Iterable[Text],
    finish: Callable[[Text, str, Any], Result],
    threads: int | None,
    errors: str,
) -> Iterator[Result | XulaseError]:
    """Checks the arguments now, and returns `finish(source, text, output)` for each source as it is asked for."""
    options.choice("errors", errors, ("raise", "yield"))
    chunks = _chunks(iterate(sources, "texts"))
    outputs = _in_order(lambda pool, chunk: pool.submit(job, chunk.sources), chunks, worker_count(threads))
    return _results(outputs, finish, errors == "raise")


def run_each(work: Callable[[Text], Result], sources: Iterable[Text], errors: str) -> Iterator[Result | XulaseError]:
    """Like `run_many`, for work that must stay on the calling thread."""
    raising = options.choice("errors", errors, ("raise", "yield")) == "raise"

    def attempt(number: int, source: Text) -> Result | XulaseError:
        try:
            return work(source)
        except XulaseError as error:
            if raising:
                raise blame(error, number) from None
            error.document = number
            return error

    return (attempt(number, source) for number, source in enumerate(iterate(sources, "texts")))


def shards(engine: _core.Engine, sources: Iterable[Text], threads: int | None) -> Iterator[_core.Shard]:
    """The words of `sources`, a chunk at a time."""
    done = 0
    chunks = _chunks(iterate(sources, "texts"))
    for chunk, (shard,) in _in_order(
        lambda pool, chunk: pool.index(engine, chunk.sources), chunks, worker_count(threads)
    ):
        for place, refusal in chunk.refusals.items():
            raise blame(refusal, done + place)
        if isinstance(shard, XulaseError):
            raise shard
        done += len(chunk.sources)
        yield shard


def worker_count(threads: int | None) -> int:
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(options.count("threads", threads), _MOST_THREADS)


class _Chunk:
    """Consecutive documents. A refused one is an empty text with an entry in `refusals`."""

    def __init__(self) -> None:
        self.sources: list[Text] = []
        self.texts: list[str] = []
        self.refusals: dict[int, XulaseError] = {}
        self.size = 0


def _chunks(sources: Iterator[Text]) -> Iterator[_Chunk]:
    """Chunks start small, so that the first results of a slow source come early and a few documents spread out."""
    most = 1
    while True:
        chunk, chars = _Chunk(), 0
        kept, texts = chunk.sources, chunk.texts
        try:
            for source in sources:
                try:
                    text = checked_text(source)
                except XulaseError as error:
                    chunk.refusals[len(kept)] = error
                    source = text = ""
                kept.append(source)
                texts.append(text)
                chars += len(text)
                if chars >= _CHUNK_CHARS or len(kept) >= most:
                    break
        except Exception:
            yield chunk
            raise
        if not kept:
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
    outputs: Iterator[tuple[_Chunk, list[Any]]], finish: Callable[[Text, str, Any], Result], raising: bool
) -> Iterator[Result | XulaseError]:
    done = 0
    for chunk, values in outputs:
        for place, refusal in chunk.refusals.items():
            values[place] = refusal
        for source, text, value in zip(chunk.sources, chunk.texts, values, strict=True):
            if not isinstance(value, XulaseError):
                yield finish(source, text, value)
            elif raising:
                raise blame(value, done)
            else:
                value.document = done
                yield value
            done += 1


def blame(error: XulaseError, document: int) -> XulaseError:
    """The same error, naming the index of the document that caused it."""
    named = type(error)(f"document {document}: {error}")
    named.document = document
    return named
