"""The small, immutable parts of a result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .._core import Keyphrase as Keyphrase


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
        return theme_dict(self)


def theme_dict(fields: tuple[Sequence[int], float, str]) -> dict[str, Any]:
    sentences, score, label = fields
    return {"sentences": list(sentences), "score": score, "label": label}
