"""Turns a request into a job for the core."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .. import _core
from ..document import Text, checked_text, require_length, require_text
from ..errors import OptionError
from . import options
from .config import DEFAULT_MOST_SENTENCES, DEFAULT_RATIO, KEYPHRASE_METHODS, Config
from .corpus import Corpus, require_corpus

Budget = tuple[str, int, float]


def budget(sentences: int | None, words: int | None, chars: int | None, ratio: float | None) -> Budget:
    """The unit, the amount (for a share, the most sentences) and the share."""
    sizes = {"sentences": sentences, "words": words, "chars": chars, "ratio": ratio}
    given = [(unit, size) for unit, size in sizes.items() if size is not None]
    if len(given) > 1:
        raise OptionError(f"give at most one of sentences, words, chars and ratio, not {' and '.join(dict(given))}")
    if not given:
        return "ratio", DEFAULT_MOST_SENTENCES, DEFAULT_RATIO
    unit, size = given[0]
    if unit == "ratio":
        return unit, options.UNLIMITED, options.number(unit, size, 1, above_zero=True)
    return unit, options.count(unit, size), 0.0


@dataclass(frozen=True)
class Request:
    """Everything that decides a summary except the text."""

    config: Config
    budget: Budget
    query: str | None = None
    corpus: Corpus | None = None

    def __post_init__(self) -> None:
        if self.corpus is not None:
            require_corpus(self.corpus)
        if self.query is not None:
            require_length(len(require_text(self.query, "query")), "the query")

    def __reduce__(self) -> tuple[Any, ...]:
        return Request, (self.config, self.budget, self.query, self.corpus)

    def with_corpus(self, corpus: Corpus | None) -> "Request":
        """Apart from the other options, since a remembered request must not keep a corpus alive."""
        return self if corpus is None else replace(self, corpus=corpus)

    @cached_property
    def engine(self) -> _core.Engine:
        return self.config.engine if self.corpus is None else self.config.engine.with_corpus(self.corpus.core)

    @cached_property
    def job(self) -> _core.Job:
        return self.engine.summary_job(self.config.method, *self.budget, self.query)

    def keyphrases(self, sources: tuple[Text, ...], top: int) -> list[_core.Keyphrase]:
        texts = tuple(map(checked_text, sources))
        phrases: _core.Phrases = self.keyphrase_job(top).run(sources)
        return phrases.align(texts)

    def keyphrase_job(self, top: int) -> _core.Job:
        """The paper's own keyphrases go with its method, and our best with every other."""
        method = self.config.method if self.config.method in KEYPHRASE_METHODS else "auto"
        return self.engine.keyphrase_job(method, options.count("top", top))
