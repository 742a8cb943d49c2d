"""Everything that the templates show of one summary."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from .. import _core
from ..document import Document
from ..layout import Place, Section
from ..results.extract import Extract, Sentence
from . import markup, reasons
from .full_text import FullText, Run, place_names
from .rendering import macros
from .themes import Branches
from .words import Words, words_for

_LANGUAGE_NAMES = dict(_core.languages())
_MOST_CONTENTS = 60
# For each chapter of an outline, and each story of a digest.
SHOWN_KEYPHRASES = 5


@dataclass
class Pick:
    """A chosen sentence. `where` has its section, page, time and speaker, those that are known."""

    index: int
    source: int
    text: str
    direction: str
    html: Markup
    where: list[str]
    reasons: list[str]


class Group(NamedTuple):
    """The picks of one chapter, or with no `chapter` those of the whole text."""

    chapter: Section | None
    anchor: str | None
    keyphrases: list[str]
    picks: list[Pick]


class Entry(NamedTuple):
    """A line in the list of contents."""

    section: Section
    anchor: str
    page: int | None
    picks: int


class Article:
    inline = staticmethod(markup.inline)

    def __init__(
        self,
        summary: Extract,
        number: int = 1,
        title: str | None = None,
        names: Sequence[str | None] = (),
        language: str | None = None,
        chapters: Sequence[tuple[Section, Extract]] = (),
        chapter_keyphrases: int = SHOWN_KEYPHRASES,
    ) -> None:
        """`language` is that of the page's own words. With `chapters`, their picks replace those of `summary`."""
        subject = summary.subject
        self.summary, self.id, self.query = summary, f"d{number}", subject.request.query
        self._documents = subject.documents
        # The summary of one section has the offsets of the whole document, but only its own text.
        self._origin = subject.origin
        sample = markup.sample(subject.texts)
        self.direction = markup.direction(sample)
        self.language = markup.language_tag(summary.language, sample)
        self.say = say = words_for(self.language, language)
        self.language_name = _language_name(summary.language, say)
        self.title, self.names = _titles(self._documents, title, names, say)

        self._spans = subject.request.engine.sentences(subject.sources)
        self.count = len(self._spans)
        self._firsts = [bisect_left(self._spans, (source,)) for source in range(len(self._documents) + 1)]
        self._marks = self._keyphrase_marks()
        self._kept: dict[int, list[tuple[int, int]]] = {}
        self.groups = [self._chapter(*chapter, chapter_keyphrases) for chapter in chapters] or [self._whole()]
        self.chosen = {pick.index for group in self.groups for pick in group.picks}
        self.branches = Branches(subject, self.chosen, say.direction == "rtl")

    @property
    def percent(self) -> int:
        """How much of the text was chosen."""
        chosen = sum(len(pick.text) for group in self.groups for pick in group.picks)
        return round(100 * chosen / sum(end - start for _, start, end in self._spans))

    def text(self, index: int) -> str:
        source, start, end = self._spans[index]
        return self._documents[source].text[start:end]

    def first_with(self, keyphrase: int) -> int:
        phrase = self.summary.keyphrases[keyphrase]
        return self._sentence_at(phrase.sources[0], phrase.spans[0][0])

    def contents(self) -> list[Entry]:
        """As many levels as make a list that can be taken in. Several texts are headed by their names instead."""
        sections = self._documents[0].sections if len(self._documents) == 1 else ()
        levels = sorted(section.level for section in sections)
        deepest = max(1, levels[_MOST_CONTENTS] - 1) if len(levels) > _MOST_CONTENTS else max(levels, default=0)
        starts = sorted(self._spans[index][1] for index in self.chosen)
        entries = [
            Entry(
                section,
                self.anchor(0, number),
                self._documents[0].parts.place_at(section.start).page,
                bisect_left(starts, section.end) - bisect_left(starts, section.start),
            )
            for number, section in enumerate(sections)
            if section.level <= deepest
        ]
        return entries if len(entries) > 1 else []

    def anchor(self, source: int, section: int) -> str:
        return f"{self.id}t{source + 1}c{section + 1}"

    def chunks(self, source: int) -> Iterator[list[Run]]:
        sentences = [(index, *self._spans[index][1:]) for index in range(*self._firsts[source : source + 2])]
        return FullText(self._documents[source], sentences, self._element, self.direction, self.say).chunks()

    def _element(self, index: int, around: str) -> str:
        """A book has too many sentences to pass each through a template."""
        html = self._write(index, around)
        if index in self.chosen:
            return str(macros("article.html").mark(self, index, html))
        return f'<span id="{self.id}s{index + 1}" class="t{self.branches.theme_of[index]}">{html!s}</span>'

    def _write(self, index: int, around: str) -> Markup:
        text, marks = self.text(index), self._marks.get(index, ())
        if index in self._kept:
            return markup.with_cuts(text, around, marks, self._kept[index])
        return markup.inline(text, around, marks)

    def _whole(self) -> Group:
        sentences = self.summary.sentences
        found = reasons.explain(self.summary, self._firsts, self._marks, self.say) if sentences else []
        return Group(None, None, [], [self._pick(*pair) for pair in zip(sentences, found, strict=True)])

    def _chapter(self, section: Section, summary: Extract, keyphrases: int) -> Group:
        sections = self._documents[0].sections
        number = bisect_left(sections, (section.start, section.level), key=lambda other: (other.start, other.level))
        return Group(
            section,
            self.anchor(0, number) if sections[number : number + 1] == (section,) else None,
            [phrase.text for phrase in summary.keyphrases[:keyphrases]] if keyphrases else [],
            [self._pick(sentence, [], under=section.title) for sentence in summary.sentences],
        )

    def _pick(self, sentence: Sentence, why: list[str], under: str | None = None) -> Pick:
        index, section = self._sentence_at(sentence.source, sentence.start), sentence.section
        where = [section] if section and section not in (under, self.title) else []
        where += place_names(Place(sentence.start, sentence.page, sentence.time, sentence.speaker), self.say)
        direction = markup.direction(sentence.text, self.direction)
        if (shown := str(sentence)) == sentence.text:
            return Pick(index, sentence.source, shown, direction, self._write(index, direction), where, why)
        self._kept[index] = [(span.start - sentence.start, span.end - sentence.start) for span in sentence.kept]
        return Pick(index, sentence.source, shown, direction, markup.inline(shown, direction), where, why)

    def _sentence_at(self, source: int, offset: int) -> int:
        return bisect_right(self._spans, (source, offset - self._origin + 1)) - 1

    def _keyphrase_marks(self) -> dict[int, list[markup.Mark]]:
        marks = defaultdict(list)
        for number, phrase in enumerate(self.summary.keyphrases):
            for source, (start, end) in zip(phrase.sources, phrase.spans, strict=True):
                index = self._sentence_at(source, start)
                first, last = (offset + self._origin for offset in self._spans[index][1:])
                marks[index].append((start - first, min(end, last) - first, number))
        return {index: sorted(own) for index, own in marks.items()}


def _language_name(code: str, say: Words) -> str | None:
    """The catalogue names no other language in Uyghur."""
    if code in ("ug", "und"):
        return say("uyghur" if code == "ug" else "unknown_language")
    return _LANGUAGE_NAMES[code] if say.language == "en" else None


def _titles(
    documents: Sequence[Document], title: str | None, names: Sequence[str | None], say: Words
) -> tuple[str | None, list[str]]:
    """The heading and, if there are several texts, the name of each."""
    own = [document.title for document in documents]
    # The title of a joint summary travels on its first text, and blanks those of the others.
    if len(own) > 1 and all(other == "" for other in own[1:]):
        title, own[0] = title or own[0], None
    named = [name or (other or "").strip() for name, other in zip(names or [None] * len(own), own, strict=True)]
    if len(named) == 1:
        return title or named[0] or None, []
    return title, [name or say("numbered_text", number=number) for number, name in enumerate(named, 1)]
