"""The small, immutable parts of a result."""

from typing import Any, NamedTuple

from .._core import Keyphrase as Keyphrase
from .._core import theme_dict


class Span(NamedTuple):
    """A piece of the input: `input[start:end] == text`."""

    text: str
    start: int
    end: int


class Theme(NamedTuple):
    """A sub-theme: sentences that form one branch of the document's spanning tree."""

    sentences: tuple[int, ...]
    score: float
    label: str

    def to_dict(self) -> dict[str, Any]:
        return theme_dict(list(self.sentences), self.score, self.label)
