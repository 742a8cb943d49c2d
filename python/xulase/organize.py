"""Turns a request into a job for the core, and the core's picks back into the user's own text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _core, options
from .config import DEFAULT_MOST_SENTENCES, DEFAULT_RATIO, KEYPHRASE_METHODS, Config
from .corpus import Corpus, require_corpus
from .document import require_length, require_text
from .errors import OptionError
from .results import Keyphrase

if TYPE_CHECKING:
    from ._core import _Phrase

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

    @cached_property
    def engine(self) -> _core.Engine:
        return self.config._engine if self.corpus is None else self.config._engine.with_corpus(self.corpus._core)

    @cached_property
    def job(self) -> _core.Job:
        return self.engine.summary_job(self.config.method, *self.budget, self.query)

    def keyphrase_job(self, top: int) -> _core.Job:
        """The paper's own keyphrases go with its method, and our best with every other."""
        method = self.config.method if self.config.method in KEYPHRASE_METHODS else "auto"
        return self.engine.keyphrase_job(method, options.count("top", top))


def spelling(texts: Sequence[str], source: int, start: int, end: int) -> str:
    """A phrase as the text spells it, on one line."""
    return " ".join(texts[source][start:end].split())


def align_keyphrases(texts: Sequence[str], phrases: "list[_Phrase]") -> list[Keyphrase]:
    return [
        Keyphrase(spelling(texts, *shown), score, tuple(spans), tuple(sources))
        for score, shown, spans, sources in phrases
    ]
