"""The small, immutable parts of a result."""

from typing import Any, NamedTuple


class Span(NamedTuple):
    """A piece of the input: `input[start:end] == text`."""

    text: str
    start: int
    end: int


class Keyphrase(NamedTuple):
    """A phrase in a spelling that the text uses, with every place where any inflection of it stands."""

    text: str
    score: float
    spans: tuple[tuple[int, int], ...]
    sources: tuple[int, ...]
    """For each span, the index of its text. All 0 unless several texts were summarized together."""

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        spans = [list(span) for span in self.spans]
        return {"text": self.text, "score": self.score, "spans": spans, "sources": list(self.sources)}


class Theme(NamedTuple):
    """A sub-theme: sentences that form one branch of the document's spanning tree."""

    sentences: tuple[int, ...]
    score: float
    label: str

    def to_dict(self) -> dict[str, Any]:
        return {"sentences": list(self.sentences), "score": self.score, "label": self.label}
