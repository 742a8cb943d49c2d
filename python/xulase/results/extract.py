"""The chosen sentences. The picks are made at once; everything else is worked out when it is first asked for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._engine.config import DEFAULT_KEYPHRASES
from .._engine.options import LANGUAGE_CODES
from .._engine.request import Request, joined, shortened
from ..document import Document, Text
from ..layout import NOWHERE, Place, heading_title, speaker_place
from ..lazy import lazy
from .parts import Keyphrase, Span, Theme

if TYPE_CHECKING:
    from .._core import _Pick, _Picked


class Subject:
    """What was summarized and how, with what a second look at it finds. A summary and its sentences share one.

    The text of one section stands at offset `origin` of its document, and results have the document's offsets.
    """

    def __init__(self, request: Request, sources: tuple[Text, ...], texts: Sequence[str], origin: int = 0) -> None:
        self.origin = origin
        self.request = request
        self.sources = sources
        self.texts = texts

    def __getstate__(self) -> dict[str, Any]:
        """A corpus is too large to travel with each summary, so what depends on it is worked out first."""
        made = {} if self.request.corpus is None else {"keyphrases": self.keyphrases, "structure": self.structure}
        return vars(self) | made | {"request": self.request.for_pickling()}

    @lazy
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        phrases = self.request.keyphrases(self.sources, DEFAULT_KEYPHRASES)
        if shift := self.origin:
            phrases = [
                Keyphrase(p.text, p.score, [(a + shift, b + shift) for a, b in p.spans], p.sources) for p in phrases
            ]
        return tuple(phrases)

    @lazy
    def documents(self) -> tuple[Document, ...]:
        """The sources, so that even a plain string has blocks and sections."""
        return tuple(source if isinstance(source, Document) else Document(source) for source in self.sources)

    def sentence(self, pick: "_Pick") -> "Sentence":
        index, number, start, end, score, heading, label, pieces = pick
        source, text = self.sources[number], self.texts[number]
        if isinstance(source, Document) and source.layout is not None:
            section, place = source.layout.section_at(start), source.layout.place_at(start)
        else:
            section = heading and heading_title(text[heading[0] : heading[1]])
            place = speaker_place(text[label[0] : label[1]], start) if label else NOWHERE
        return Sentence(
            text[start:end], start + self.origin, end + self.origin, index, score, number, section, place, self, pieces
        )

    @lazy
    def structure(self) -> tuple[tuple[Theme, ...], list[tuple[int, float]]]:
        """The sub-themes, and each sentence's parent in the spanning tree with their similarity."""
        themes, edges = self.request.engine.themes(self.sources)
        return tuple(
            Theme(tuple(members), score, label.align(self.texts)[0].text if label else "")
            for members, score, label in themes
        ), edges

    @lazy
    def theme_of(self) -> dict[int, int]:
        return {index: number for number, theme in enumerate(self.structure[0]) for index in theme.sentences}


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
    _pieces: Sequence[tuple[int, int] | str] | None = field(repr=False, hash=False)

    def __init__(
        self,
        text: str,
        start: int,
        end: int,
        index: int,
        score: float,
        source: int,
        section: str | None,
        place: Place,
        subject: Subject,
        pieces: Sequence[tuple[int, int] | str] | None,
    ):
        # The generated one sets each field through `object.__setattr__`, which takes three times as long.
        fields = self.__dict__
        fields["text"], fields["start"], fields["end"], fields["index"] = text, start, end, index
        fields["score"], fields["source"], fields["_subject"] = score, source, subject
        fields["section"], fields["_pieces"] = section, pieces
        _, fields["page"], fields["time"], fields["speaker"] = place

    @property
    def theme(self) -> int:
        """The index of its sub-theme in `Summary.themes`."""
        return self._subject.theme_of[self.index]

    @property
    def kept(self) -> tuple[Span, ...]:
        """The parts of it that the summary has: all of it, unless it was shortened."""
        if self._pieces is None:
            return (Span(self.text, self.start, self.end),)
        text, origin = self._subject.texts[self.source], self._subject.origin
        spans = (piece for piece in self._pieces if not isinstance(piece, str))
        return tuple(Span(text[start:end], start + origin, end + origin) for start, end in spans)

    def __str__(self) -> str:
        """As the summary has it, with "…" at each cut."""
        return self.text if self._pieces is None else shortened(self._subject.texts[self.source], self._pieces)

    def to_dict(self) -> dict[str, Any]:
        fields = self.__dict__ | {"theme": self.theme}
        del fields["_subject"], fields["_pieces"]
        if self._pieces is not None:
            fields |= {"shortened": str(self), "kept": [[span.start, span.end] for span in self.kept]}
        return fields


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
            self._made_sentences = tuple(map(self.subject.sentence, self._picked[1]))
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
            self._made_subject = Subject(self._request, self._sources, self._texts, self._origin)
        return self._made_subject

    def to_dict(self) -> dict[str, Any]:
        """Everything, in types that JSON has."""
        return {
            "text": self.text,
            "language": self.language,
            "method": self.method,
            "query_matched": self.query_matched,
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "keyphrases": [keyphrase.to_dict() for keyphrase in self.keyphrases],
            "themes": [theme.to_dict() for theme in self.themes],
        }

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}(text={self.text!r}, language={self.language!r}, method={self.method!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Extract):
            return NotImplemented
        return (self._picked, self.method, self._texts) == (other._picked, other.method, other._texts)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = (self._request.for_pickling(), self._sources, self._texts, self._picked, self._origin)
        return type(self), arguments, (None, {"_made_subject": self.subject})
