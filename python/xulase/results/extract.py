"""The chosen sentences. The picks are made at once; everything else is worked out when it is first asked for."""

from dataclasses import dataclass, field
from typing import Any

from .._core import Pick, Picks
from .._engine.request import Request
from ..document import Text
from .parts import Keyphrase, Span, Theme
from .subject import Subject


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
    _pick: Pick = field(repr=False, hash=False)

    def __init__(self, subject: Subject, pick: Pick) -> None:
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
        return tuple(Span(text[start:end], start + origin, end + origin) for start, end in self._pick.kept)

    def __str__(self) -> str:
        """As the summary has it, with "…" at each cut."""
        return self._pick.shown(self._subject.texts)

    def to_dict(self) -> dict[str, Any]:
        return self._subject.sentence_dict(self._pick)


class Extract:
    """The chosen sentences of one text or several, in their order: a `Summary` but for its HTML."""

    __slots__ = ("_made_sentences", "_made_subject", "_origin", "_picks", "_request", "_sources", "_texts")

    def __init__(
        self, request: Request, sources: tuple[Text, ...], texts: tuple[str, ...], picks: Picks, origin: int = 0
    ) -> None:
        self._origin = origin
        self._request = request
        self._sources = sources
        self._texts = texts
        self._picks = picks
        self._made_subject: Subject | None = None
        self._made_sentences: tuple[Sentence, ...] | None = None

    @property
    def text(self) -> str:
        """The sentences, each starting a new line."""
        return self._picks.text(self._texts)

    @property
    def offsets(self) -> list[tuple[int, int]]:
        """Each sentence's start and end, at a fraction of the cost of `sentences`."""
        return self._picks.offsets(self._origin)

    @property
    def language(self) -> str:
        return self._picks.language

    @property
    def method(self) -> str:
        return self._request.config.method

    @property
    def query_matched(self) -> bool | None:
        """False if no sentence matched the query, so that this is the ordinary summary. None without a query."""
        return self._picks.query_matched

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        if self._made_sentences is None:
            subject = self.subject
            self._made_sentences = tuple([Sentence(subject, pick) for pick in self._picks.all])
        return self._made_sentences

    @property
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        return self.subject.keyphrases

    @property
    def themes(self) -> tuple[Theme, ...]:
        """The sub-themes, most important first. Each sentence of the input is in exactly one."""
        return self.subject.themes

    @property
    def subject(self) -> Subject:
        """For the layers above, such as the report. Not part of the documented API."""
        if self._made_subject is None:
            self._made_subject = Subject(self._request, self._sources, self._texts, self._origin, self._picks)
        return self._made_subject

    def to_dict(self) -> dict[str, Any]:
        """Everything, in types that JSON has."""
        subject, picks = self.subject, self._picks
        subject.look(keyphrases=True, themes=True)
        return {
            "text": picks.text(self._texts),
            "language": picks.language,
            "method": self.method,
            "query_matched": picks.query_matched,
            "sentences": list(map(subject.sentence_dict, picks.all)),
            "keyphrases": list(map(Keyphrase.to_dict, subject.keyphrases)),
            "themes": subject.tree.to_dicts(),
        }

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}(text={self.text!r}, language={self.language!r}, method={self.method!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Extract):
            return NotImplemented
        return (self._picks, self.method, self._texts) == (other._picks, other.method, other._texts)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self._request.for_pickling(), self._sources, self._texts, self._picks, self._origin)
        return type(self), arguments, (None, {"_made_subject": self.subject})
