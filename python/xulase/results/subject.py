"""What a summary is of, and what a second look at that finds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .._engine.request import Request, shortened
from ..document import Document, Text
from ..layout import NOWHERE, heading_title, speaker_place
from ..lazy import lazy
from .parts import Keyphrase, Theme

if TYPE_CHECKING:
    from .._core import _Pick, _Themes

NO_RECEIPT = 0


class Subject:
    """What was summarized and how. A summary and its sentences share one.

    The text of one section stands at offset `origin` of its document, and results have the document's offsets.
    With the summary's `receipt`, the core need not read the text again.
    """

    _keyphrases: tuple[Keyphrase, ...] | None = None
    _themes: "_Themes | None" = None

    def __init__(
        self, request: Request, sources: tuple[Text, ...], texts: Sequence[str], origin: int, receipt: int
    ) -> None:
        self.request = request
        self.sources = sources
        self.texts = tuple(texts)
        self.origin = origin
        self._receipt = receipt

    def __getstate__(self) -> dict[str, Any]:
        """A corpus is too large to travel with each summary, so what depends on it is worked out first."""
        if self.request.corpus is not None:
            self.look(keyphrases=True, themes=True)
        return vars(self) | {"request": self.request.for_pickling(), "_receipt": NO_RECEIPT}

    def look(self, keyphrases: bool = False, themes: bool = False) -> None:
        """Works out whichever of these is wanted and still missing, from one analysis."""
        keyphrases, themes = keyphrases and self._keyphrases is None, themes and self._themes is None
        if not (keyphrases or themes):
            return
        job = self.request.summary_keyphrases
        phrases, found = job.second_look(self.sources, self.texts, self._receipt, keyphrases, themes)
        if shift := self.origin:
            phrases = [
                Keyphrase(p.text, p.score, [(a + shift, b + shift) for a, b in p.spans], p.sources) for p in phrases
            ]
        if keyphrases:
            self._keyphrases = tuple(phrases)
        if themes:
            self._themes = found

    @property
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        if self._keyphrases is None:
            self.look(keyphrases=True)
        return self._keyphrases or ()

    @property
    def theme_rows(self) -> "_Themes":
        """The fields of each sub-theme; and each sentence's parent in the spanning tree with their similarity."""
        if self._themes is None:
            self.look(themes=True)
        return self._themes or ([], [])

    @lazy
    def structure(self) -> tuple[tuple[Theme, ...], list[tuple[int, float]]]:
        rows, edges = self.theme_rows
        return tuple(Theme(tuple(members), score, label) for members, score, label in rows), edges

    @lazy
    def theme_of(self) -> dict[int, int]:
        return {index: number for number, row in enumerate(self.theme_rows[0]) for index in row[0]}

    @lazy
    def documents(self) -> tuple[Document, ...]:
        """The sources, so that even a plain string has blocks and sections."""
        return tuple(source if isinstance(source, Document) else Document(source) for source in self.sources)

    def fields(self, pick: "_Pick") -> dict[str, Any]:
        """Those of a `Sentence`."""
        index, number, start, end, score, heading, label, _ = pick
        source, text = self.sources[number], self.texts[number]
        if isinstance(source, Document) and source.layout is not None:
            section, place = source.layout.section_at(start), source.layout.place_at(start)
            if label and place.speaker is None:
                turn = speaker_place(text[label[0] : label[1]], start)
                place = turn._replace(page=place.page, time=turn.time if place.time is None else place.time)
        else:
            section = heading and heading_title(text[heading[0] : heading[1]])
            place = speaker_place(text[label[0] : label[1]], start) if label else NOWHERE
        return {
            "text": text[start:end],
            "start": start + self.origin,
            "end": end + self.origin,
            "index": index,
            "score": score,
            "source": number,
            "section": section,
            "page": place[1],
            "time": place[2],
            "speaker": place[3],
        }

    def sentence_dict(self, pick: "_Pick") -> dict[str, Any]:
        fields, pieces = self.fields(pick), pick[7]
        fields["theme"] = self.theme_of[pick[0]]
        if pieces is not None:
            fields["shortened"] = shortened(self.texts[pick[1]], pieces)
            fields["kept"] = [[start + self.origin, end + self.origin] for start, end in kept_offsets(pick)]
        return fields


def kept_offsets(pick: "_Pick") -> list[tuple[int, int]]:
    """The start and end of each part of the sentence that the summary has."""
    return [pick[2:4]] if pick[7] is None else [piece for piece in pick[7] if not isinstance(piece, str)]
