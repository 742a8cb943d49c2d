"""The statistics of a collection: how common each term and phrase is in it."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from .. import _core
from ..document import Text, require_path
from ..errors import InputTypeError
from . import options
from .batch import shards
from .config import Config
from .saved import load


class Phrase(NamedTuple):
    """An entry of a collection's terminology list."""

    text: str
    score: float
    occurrences: int
    documents: int

    def __str__(self) -> str:
        return self.text


class Corpus:
    """An immutable collection. Make one with `build`, `load` or `merge`, and pass it to any function as `corpus=`."""

    __slots__ = ("core",)

    def __init__(self, core: _core.Corpus) -> None:
        if not isinstance(core, _core.Corpus):
            raise InputTypeError("make a Corpus with Corpus.build(texts) or Corpus.load(path)")
        self.core = core

    @classmethod
    def build(
        cls,
        texts: Iterable[Text],
        *,
        language: str = "auto",
        threads: int | None = None,
        min_count: int = Config.min_count,
        min_confidence: float = Config.min_confidence,
        min_entropy: float = Config.min_entropy,
    ) -> "Corpus":
        """Reads `texts` once, on all cores unless `threads` says otherwise. The thresholds decide what is a phrase."""
        config = Config(language=language, min_count=min_count, min_confidence=min_confidence, min_entropy=min_entropy)
        return cls(_core.Corpus(config, shards(config.engine, texts, threads)))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Corpus":
        """Opens a file that this release or an earlier one saved."""
        return load(path, _core.CORPUS_MAGIC, _from_bytes)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the counts of what two or more documents share: the whole file, or `path` stays as it was."""
        from ..files import replacing

        with replacing(require_path(path)) as file:
            file.write(self.core.to_bytes())

    def merge(self, *others: "Corpus") -> "Corpus":
        """A new corpus, equal to one built from all their texts.

        A corpus that was saved or pickled has lost what only one of its documents has, so that is counted short.
        """
        return Corpus(self.core.merge([require_corpus(other).core for other in others]))

    def phrases(self, top: int = 100, *, min_words: int = 1) -> list[Phrase]:
        """The collection's terminology: its heaviest semantic strings."""
        found = self.core.phrases(options.count("top", top), options.count("min_words", min_words))
        return list(map(Phrase._make, found))

    @property
    def documents(self) -> int:
        return self.core.size()[0]

    @property
    def words(self) -> int:
        """Without numbers and addresses."""
        return self.core.size()[1]

    def __len__(self) -> int:
        return self.documents

    def __repr__(self) -> str:
        return f"Corpus(documents={self.documents}, words={self.words})"

    def __eq__(self, other: object) -> bool:
        return self.core.equals(other.core) if isinstance(other, Corpus) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.core.size())

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_bytes, (self.core.to_bytes(),)


def require_corpus(value: object) -> Corpus:
    if not isinstance(value, Corpus):
        raise InputTypeError(f"expected a Corpus, not {type(value).__name__}; use Corpus.build or Corpus.load")
    return value


def _from_bytes(data: bytes) -> Corpus:
    return Corpus(_core.Corpus.from_bytes(data))
