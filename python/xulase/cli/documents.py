"""Reads the inputs that are documents, in other processes when there is enough to read."""

import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from .._engine.batch import worker_count
from ..document import Document
from ..errors import XulaseError, XulaseWarning
from ..readers import SUFFIXES, read_stream, suffix_of
from ..readers.common import naming
from .sources import Source

# Starting workers takes about a third of this, so they help only if more reading than this is left.
_WORTH_WORKERS_SECONDS = 0.6
# Reading is timed for this long before the rest is judged by it.
_TRIAL_SECONDS = 0.05
_BATCH_BYTES = 200_000
_MOST_WORKERS = 32


class Loaded(NamedTuple):
    document: Document | None
    problem: str | None = None  # why there is none
    notes: tuple[str, ...] = ()  # what its reader warned of


@dataclass(frozen=True)
class Reader:
    format: str | None
    encoding: str | None
    keep_markup: bool

    def has_structure(self, source: Source) -> bool:
        return (self.format or SUFFIXES.get(suffix_of(source.path), "text")) != "text"

    def __call__(self, source: Source, stream: BinaryIO | None = None) -> Loaded:
        if source.problem:
            return Loaded(None, source.problem)
        try:
            with warnings.catch_warnings(record=True) as caught, naming(), stream or open(source.path, "rb") as file:
                warnings.simplefilter("ignore")
                warnings.simplefilter("always", XulaseWarning)
                document = read_stream(file, source.size, source.path, self.encoding, self.keep_markup, self.format)
        except XulaseError as error:
            return Loaded(None, str(error))
        return Loaded(document, notes=tuple(str(warning.message) for warning in caught))


def read_all(reader: Reader, sources: Sequence[Source], threads: int | None) -> Generator[Loaded, None, None]:
    """Each of `sources` in order. Formats differ widely in speed, so the first files show if workers would help."""
    workers = min(worker_count(threads), _MOST_WORKERS)
    sizes = [(source.size or 0) * reader.has_structure(source) for source in sources]
    seconds, bytes_read, bytes_left = 0.0, 0, sum(sizes)
    for number, (source, size) in enumerate(zip(sources, sizes, strict=True)):
        if workers > 1 and seconds > _TRIAL_SECONDS and seconds * bytes_left > _WORTH_WORKERS_SECONDS * bytes_read:
            yield from _read_in_workers(reader, sources[number:], workers)
            return
        start = time.thread_time()
        loaded = reader(source)
        if size:
            seconds, bytes_read, bytes_left = seconds + time.thread_time() - start, bytes_read + size, bytes_left - size
        yield loaded


def _read_in_workers(reader: Reader, sources: Sequence[Source], workers: int) -> Iterator[Loaded]:
    """Plain text is read here: it would take longer to hand over."""
    from .prefetch import prefetched

    slow = [source for source in sources if source.size and reader.has_structure(source)]
    batches: list[list[Source]] = []
    room = 0
    for source in slow:
        if room <= 0:
            batches.append([])
            room = _BATCH_BYTES
        batches[-1].append(source)
        room -= source.size or 0
    elsewhere = set(slow)
    with prefetched(reader, batches, min(workers, len(batches))) as documents:
        for source in sources:
            yield next(documents) if source in elsewhere else reader(source)
