"""The settings of a `Summarizer`."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from .. import _core
from ..document import iterate, require_text
from ..errors import OptionError
from ..lazy import lazy
from . import options
from .model import Model, require_model

METHODS = ("auto", "semantic", "subtheme", "lexrank", "lead")
KEYPHRASE_METHODS = ("auto", "semantic")
DEFAULT_KEYPHRASES = 10
DEFAULT_OUTLINE_SENTENCES = 2


def _count(name: str) -> int:
    return int(_number(name))


def _number(name: str) -> float:
    """A threshold's default. The core has them, and their ranges, since Rust programs need them too."""
    return _core.THRESHOLDS[name][0]


@dataclass(frozen=True)
class Config:
    """The fields of a `Summarizer`; docs/api.md describes each."""

    method: str = "auto"
    language: str = "auto"
    _: KW_ONLY
    model: Model | None = None
    stop_words: Iterable[str] | None = None
    extra_stop_words: Iterable[str] = frozenset()
    terms: Iterable[str] = frozenset()
    abbreviations: Iterable[str] = frozenset()
    max_sentence_words: int = _count("max_sentence_words")

    min_count: int = _count("min_count")
    min_confidence: float = _number("min_confidence")
    max_phrase_words: int = _count("max_phrase_words")
    min_entropy: float = _number("min_entropy")
    max_keywords: int = _count("max_keywords")
    max_overlap: float = _number("max_overlap")
    near_duplicate: float = _number("near_duplicate")

    themes: int | None = None
    theme_rounds: int = _count("theme_rounds")
    block_sentences: int = _count("block_sentences")
    damping: float = _number("damping")
    tolerance: float = _number("tolerance")
    lexrank_rounds: int = _count("lexrank_rounds")
    lexrank_share: float = _number("lexrank_share")
    verb_weight: float = _number("verb_weight")
    title_weight: float = _number("title_weight")
    cue_weight: float = _number("cue_weight")
    fragment_weight: float = _number("fragment_weight")

    def __post_init__(self) -> None:
        options.choice("method", self.method, METHODS)
        if self.model is not None and require_model(self.model) and self.method != "auto":
            raise OptionError(f"a model takes the place of auto's own, so it cannot go with the method {self.method}")
        vars(self).update(
            {name: _checked(name, getattr(self, name)) for name in _core.THRESHOLDS},
            language=options.language_code(self.language),
            themes=None if self.themes is None else options.count("themes", self.themes),
            stop_words=None if self.stop_words is None else _words("stop_words", self.stop_words),
            extra_stop_words=_words("extra_stop_words", self.extra_stop_words),
            terms=_words("terms", self.terms),
            abbreviations=_words("abbreviations", self.abbreviations),
        )

    def __hash__(self) -> int:
        return self._hash

    @lazy
    def _hash(self) -> int:
        return hash(tuple(self.__getstate__().values()))

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @lazy
    def engine(self) -> _core.Engine:
        language = None if self.language == "auto" else options.LANGUAGE_CODES.index(self.language)
        engine = _core.Engine(self, language)
        return engine if self.model is None else engine.with_model(self.model.core)


def _checked(name: str, value: object) -> float:
    _, least, most = _core.THRESHOLDS[name]
    if isinstance(getattr(Config, name), int):
        return options.count(name, value, int(least), None if most > options.UNLIMITED else int(most))
    return options.number(name, value, most)


def _words(name: str, words: Iterable[str]) -> frozenset[str]:
    return frozenset(require_text(word, f"each of {name}") for word in iterate(words, name))
