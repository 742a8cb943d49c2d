"""Every setting, its default and its valid range."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, fields
from functools import cached_property
from typing import Any

from .. import _core
from ..document import iterate, require_text
from . import options

METHODS = ("auto", "semantic", "subtheme", "lexrank", "lead")
KEYPHRASE_METHODS = ("auto", "semantic")
DEFAULT_RATIO = 0.2
DEFAULT_MOST_SENTENCES = 10
DEFAULT_KEYPHRASES = 10

# The least and the most that each count may be.
_COUNTS = {
    "max_sentence_words": (1, None),
    "min_count": (1, None),
    "max_phrase_words": (1, 32),
    "max_keywords": (1, None),
    "theme_rounds": (0, 1000),
    "block_sentences": (1, None),
    "lexrank_rounds": (1, 100_000),
}
_SHARES = ("min_confidence", "max_overlap", "near_duplicate", "damping", "lexrank_share", "fragment_weight")
_WEIGHTS = ("min_entropy", "tolerance", "verb_weight", "title_weight", "cue_weight")


@dataclass(frozen=True)
class Config:
    """The fields of a `Summarizer`; docs/api.md describes each."""

    method: str = "auto"
    language: str = "auto"
    _: KW_ONLY
    stop_words: Iterable[str] | None = None
    extra_stop_words: Iterable[str] = frozenset()
    max_sentence_words: int = 120

    min_count: int = 2
    min_confidence: float = 0.1
    max_phrase_words: int = 8
    min_entropy: float = 0.5
    max_keywords: int = 20
    max_overlap: float = 0.8
    near_duplicate: float = 0.8

    themes: int | None = None
    theme_rounds: int = 20
    block_sentences: int = 1000
    damping: float = 0.15
    tolerance: float = 1e-4
    lexrank_rounds: int = 200
    lexrank_share: float = 0.3
    verb_weight: float = 0.7
    title_weight: float = 0.3
    cue_weight: float = 0.1
    fragment_weight: float = 0.5

    def __post_init__(self) -> None:
        options.choice("method", self.method, METHODS)
        vars(self).update(
            {name: options.count(name, getattr(self, name), *bounds) for name, bounds in _COUNTS.items()},
            **{name: options.number(name, getattr(self, name), 1) for name in _SHARES},
            **{name: options.number(name, getattr(self, name), 1000) for name in _WEIGHTS},
            language=options.language_code(self.language),
            themes=None if self.themes is None else options.count("themes", self.themes),
            stop_words=None if self.stop_words is None else _words("stop_words", self.stop_words),
            extra_stop_words=_words("extra_stop_words", self.extra_stop_words),
        )

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def engine(self) -> _core.Engine:
        language = None if self.language == "auto" else options.LANGUAGE_CODES.index(self.language)
        words = [*(self.stop_words or ()), *self.extra_stop_words]
        replace = self.stop_words is not None
        return _core.Engine(self, language, "\n".join(words) if words or replace else None, replace)


def _words(name: str, words: Iterable[str]) -> frozenset[str]:
    return frozenset(require_text(word, f"each of {name}") for word in iterate(words, name))
