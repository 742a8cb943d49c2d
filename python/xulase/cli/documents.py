"""Reads the inputs that are documents, in other processes when there is enough to read."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from .._engine.batch import worker_count
from ..document import Document
from ..errors import XulaseError, XulaseWarning
from ..readers import SUFFIXES, read_stream, suffix_of
from ..readers.common import naming
from .sources import Source

# Starting workers costs about as much as parsing this much.
_WORTH_WORKERS_BYTES = 2_000_000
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


@contextmanager
def reading(reader: Reader, sources: Sequence[Source], threads: int | None) -> Iterator[Callable[[Source], Loaded]]:
    """A stand-in for `reader`, to be called on each of `sources` in order."""
    slow = [source for source in sources if source.size and reader.has_structure(source)]
    batches: list[list[Source]] = []
    room = 0
    for source in slow:
        if room <= 0:
            batches.append([])
            room = _BATCH_BYTES
        batches[-1].append(source)
        room -= source.size or 0
    workers = min(worker_count(threads), len(batches), _MOST_WORKERS)
    if workers < 2 or sum(source.size or 0 for source in slow) < _WORTH_WORKERS_BYTES:
        yield reader
        return
    from .prefetch import prefetched

    elsewhere = set(slow)
    with prefetched(reader, batches, workers) as documents:
        yield lambda source: next(documents) if source in elsewhere else reader(source)
