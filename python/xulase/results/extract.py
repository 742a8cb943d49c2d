"""The chosen sentences. The picks are made at once; everything else is worked out when it is first asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._engine.options import LANGUAGE_CODES
from .._engine.request import Request, joined, shortened
from ..document import Text
from .parts import Keyphrase, Span, Theme, theme_dict
from .subject import NO_RECEIPT, Subject, kept_offsets

if TYPE_CHECKING:
    from .._core import _Pick, _Picked


@dataclass(frozen=True, init=False)
class Sentence:
    """A chosen sentence: `texts[source][start:end] == text`. `index` counts sentences through all the texts.

    `section` is the innermost title, `page` counts from 1 and `time` is in seconds. Each is None if it is unknown.
    """

    text: str
    start: int
    end: int
    index: int
    score: float
    source: int
    section: str | None
    page: int | None
    time: float | None
    speaker: str | None
    _subject: Subject = field(repr=False, compare=False)
    _pick: "_Pick" = field(repr=False, hash=False)

    def __init__(self, subject: Subject, pick: "_Pick") -> None:
        # The generated one sets each field through `object.__setattr__`, which takes three times as long.
        self.__dict__.update(subject.fields(pick), _subject=subject, _pick=pick)

    @property
    def theme(self) -> int:
        """The index of its sub-theme in `Summary.themes`."""
        return self._subject.theme_of[self.index]

    @property
    def kept(self) -> tuple[Span, ...]:
        """The parts of it that the summary has: all of it, unless it was shortened."""
        text, origin = self._subject.texts[self.source], self._subject.origin
        return tuple(Span(text[start:end], start + origin, end + origin) for start, end in kept_offsets(self._pick))

    def __str__(self) -> str:
        """As the summary has it, with "…" at each cut."""
        pieces = self._pick[7]
        return self.text if pieces is None else shortened(self._subject.texts[self.source], pieces)

    def to_dict(self) -> dict[str, Any]:
        return self._subject.sentence_dict(self._pick)


class Extract:
    """The chosen sentences of one text or several, in their order: a `Summary` but for its HTML."""

    __slots__ = ("_made_sentences", "_made_subject", "_origin", "_picked", "_request", "_sources", "_texts")

    def __init__(
        self, request: Request, sources: tuple[Text, ...], texts: Sequence[str], picked: "_Picked", origin: int = 0
    ) -> None:
        self._origin = origin
        self._request = request
        self._sources = sources
        self._texts = texts
        self._picked = picked
        self._made_subject: Subject | None = None
        self._made_sentences: tuple[Sentence, ...] | None = None

    @property
    def text(self) -> str:
        """The sentences, each starting a new line."""
        return joined(self._texts, self._picked)

    @property
    def offsets(self) -> list[tuple[int, int]]:
        """Each sentence's start and end, at a fraction of the cost of `sentences`."""
        return [(pick[2] + self._origin, pick[3] + self._origin) for pick in self._picked[1]]

    @property
    def language(self) -> str:
        return LANGUAGE_CODES[self._picked[0]]

    @property
    def method(self) -> str:
        return self._request.config.method

    @property
    def query_matched(self) -> bool | None:
        """False if no sentence matched the query, so that this is the ordinary summary. None without a query."""
        return self._picked[2]

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        if self._made_sentences is None:
            subject = self.subject
            self._made_sentences = tuple([Sentence(subject, pick) for pick in self._picked[1]])
        return self._made_sentences

    @property
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        return self.subject.keyphrases

    @property
    def themes(self) -> tuple[Theme, ...]:
        """The sub-themes, most important first. Each sentence of the input is in exactly one."""
        return self.subject.structure[0]

    @property
    def subject(self) -> Subject:
        """For the layers above, such as the report. Not part of the documented API."""
        if self._made_subject is None:
            self._made_subject = Subject(self._request, self._sources, self._texts, self._origin, self._picked[3])
        return self._made_subject

    def to_dict(self) -> dict[str, Any]:
        """Everything, in types that JSON has."""
        subject = self.subject
        subject.look(keyphrases=True, themes=True)
        return {
            "text": self.text,
            "language": self.language,
            "method": self.method,
            "query_matched": self.query_matched,
            "sentences": list(map(subject.sentence_dict, self._picked[1])),
            "keyphrases": list(map(Keyphrase.to_dict, subject.keyphrases)),
            "themes": list(map(theme_dict, subject.theme_rows[0])),
        }

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}(text={self.text!r}, language={self.language!r}, method={self.method!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Extract):
            return NotImplemented
        return (self._picked[:3], self.method, self._texts) == (other._picked[:3], other.method, other._texts)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        picked = (*self._picked[:3], NO_RECEIPT)
        arguments = (self._request.for_pickling(), self._sources, self._texts, picked, self._origin)
        return type(self), arguments, (None, {"_made_subject": self.subject})
