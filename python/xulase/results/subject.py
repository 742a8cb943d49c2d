"""What a summary is of, and what a second look at that finds."""

from typing import Any

from .._core import Pick, Picks, Themes
from .._engine.request import Request
from ..document import Document, Text
from ..layout import NOWHERE, heading_title, speaker_place
from ..lazy import lazy
from .parts import Keyphrase, Theme


class Subject:
    """What was summarized and how. A summary and its sentences share one.

    The text of one section stands at offset `origin` of its document, and results have the document's offsets.
    With the receipt in the summary's `picks`, the core need not read the text again.
    """

    _keyphrases: tuple[Keyphrase, ...] | None = None
    _themes: Themes | None = None

    def __init__(
        self, request: Request, sources: tuple[Text, ...], texts: tuple[str, ...], origin: int, picks: Picks
    ) -> None:
        self.request = request
        self.sources = sources
        self.texts = texts
        self.origin = origin
        self._picks = picks

    def __getstate__(self) -> dict[str, Any]:
        """A corpus is too large to travel with each summary, so what depends on it is worked out first."""
        if self.request.corpus is not None:
            self.look(keyphrases=True, themes=True)
        return vars(self) | {"request": self.request.for_pickling()}

    def look(self, keyphrases: bool = False, themes: bool = False) -> None:
        """Works out whichever of these is wanted and still missing, from one analysis."""
        keyphrases, themes = keyphrases and self._keyphrases is None, themes and self._themes is None
        if not (keyphrases or themes):
            return
        phrases, found = self.request.summary_keyphrases.second_look(
            self.sources, self._picks.receipt, keyphrases, themes
        )
        if keyphrases:
            self._keyphrases = tuple(map(self._moved, phrases) if self.origin else phrases)
        if found is not None:
            self._themes = found

    @property
    def keyphrases(self) -> tuple[Keyphrase, ...]:
        if self._keyphrases is None:
            self.look(keyphrases=True)
            assert self._keyphrases is not None
        return self._keyphrases

    def top_keyphrases(self, top: int) -> list[Keyphrase]:
        """Another number of them than `keyphrases` has."""
        phrases = self._picks.keyphrases() if top == self.request.keyphrases else None
        if phrases is None:
            phrases, _ = self.request.keyphrase_job(top).second_look(self.sources, self._picks.receipt, True, False)
        return list(map(self._moved, phrases)) if self.origin else phrases

    @property
    def tree(self) -> Themes:
        """The sub-themes as the core holds them, with the spanning tree."""
        if self._themes is None:
            self.look(themes=True)
            assert self._themes is not None
        return self._themes

    @lazy
    def themes(self) -> tuple[Theme, ...]:
        return tuple(Theme(tuple(members), score, label) for members, score, label in self.tree.rows)

    @lazy
    def theme_of(self) -> list[int]:
        """By sentence."""
        return self.tree.numbers

    @lazy
    def documents(self) -> tuple[Document, ...]:
        """The sources, so that even a plain string has blocks and sections."""
        return tuple(source if isinstance(source, Document) else Document(source) for source in self.sources)

    def fields(self, pick: Pick) -> dict[str, Any]:
        """Those of a `Sentence`."""
        fields = pick.fields(self.texts, self.origin)
        source = self.sources[fields["source"]]
        layout = None if isinstance(source, str) else source.layout
        heading, label = pick.heading, pick.speaker_label
        if layout is None and heading is None and label is None:
            return fields
        text, start = self.texts[pick.source], fields["start"] - self.origin
        place = NOWHERE if layout is None else layout.place_at(start)
        if label and place.speaker is None:
            turn = speaker_place(text[label[0] : label[1]], start)
            place = turn._replace(page=place.page, time=turn.time if place.time is None else place.time)
        if layout is not None:
            fields["section"] = layout.section_at(start)
        elif heading:
            fields["section"] = heading_title(text[heading[0] : heading[1]])
        _, fields["page"], fields["time"], fields["speaker"] = place
        return fields

    def sentence_dict(self, pick: Pick) -> dict[str, Any]:
        fields = self.fields(pick)
        fields["theme"] = self.tree.number_of(fields["index"])
        if self.request.budget.shorten:
            fields["shortened"] = pick.shown(self.texts)
            fields["kept"] = [[start + self.origin, end + self.origin] for start, end in pick.kept]
        return fields

    def _moved(self, phrase: Keyphrase) -> Keyphrase:
        spans = [(start + self.origin, end + self.origin) for start, end in phrase.spans]
        return Keyphrase(phrase.text, phrase.score, spans, phrase.sources)
