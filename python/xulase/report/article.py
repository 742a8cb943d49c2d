"""Everything that the templates show of one summary."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from .. import _core, uyghur
from ..document import Document
from ..results.extract import Extract
from . import markup, reasons, tree

# The browser lays out only the chunks that are in view.
_CHUNK_SENTENCES = 100
_LONGEST_PARAGRAPH = 400
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_LANGUAGE_NAMES = dict(_core.languages())
# Model-written.
_UYGHUR_HEADINGS = {
    "Summary": "خۇلاسە",
    "Keyphrases": "ئاچقۇچلۇق سۆزلەر",
    "Sub-themes": "تارماق تېمىلار",
    "Full text": "تولۇق تېكىست",
}


class Branch(NamedTuple):
    """A sub-theme as it is shown. Colours repeat, letters do not."""

    letter: str
    colour: int
    label: str
    sentences: Sequence[int]
    chosen: list[int]


class Paragraph(NamedTuple):
    direction: str
    sentences: list[tuple[int, Markup]]


class Article:
    width = tree.WIDTH
    counted = staticmethod(reasons.counted)
    inline = staticmethod(markup.inline)
    direction_of = staticmethod(markup.direction)

    def __init__(self, summary: Extract, number: int, title: str | None, names: Sequence[str | None] = ()) -> None:
        self.summary, self.id = summary, f"d{number}"
        self.title, self.names = _titles(summary, title, names)
        self.query = summary.subject.request.query
        self._texts = summary.subject.texts
        sample = markup.sample(self._texts)
        self.direction = markup.direction(sample)
        self.language_name = _LANGUAGE_NAMES[summary.language] if summary.language != "und" else "Unknown language"
        self.language, self.headings = summary.language, {}
        if summary.language == "ug":
            cyrillic = len(re.findall("[\u0400-\u04ff]", sample)) > len(re.findall("[A-Za-z]", sample))
            script = "arabic" if self.direction == "rtl" else "cyrillic" if cyrillic else "latin"
            self.language = {"arabic": "ug", "cyrillic": "ug-Cyrl", "latin": "ug-Latn"}[script]
            self.headings = {
                name: uyghur.convert(words, script).capitalize() for name, words in _UYGHUR_HEADINGS.items()
            }

        self._spans = summary.subject.request.engine.sentences(summary.subject.sources)
        self.count = len(self._spans)
        sizes = [0] * len(self._texts)
        for source, _, _ in self._spans:
            sizes[source] += 1
        self._firsts = list(accumulate(sizes, initial=0))
        self.chosen = {sentence.index for sentence in summary.sentences}
        length = sum(end - start for _, start, end in self._spans)
        share = sum(len(sentence.text) for sentence in summary.sentences) / max(1, length)
        self.share = f"{share:.0%}" if share >= 0.01 else "under 1%"

        self._marks = self._keyphrase_marks()
        self.method_note = reasons.NOTES[summary.method]
        self.reasons = reasons.explain(summary, self._firsts[:-1], self._marks) if self.chosen else []
        self.theme_of = summary.subject.theme_of
        edges, rtl = summary.subject.structure[1], self.direction == "rtl"
        self.branches = [
            Branch(_letters(rank), colour, label, members, [index for index in members if index in self.chosen])
            for rank, ((members, _, label), colour) in enumerate(
                zip(summary.themes, tree.colours(edges, self.theme_of), strict=True)
            )
        ]
        blocks = tree.blocks(edges)
        self.tree = tree.of_sentences(edges, self.theme_of, self.chosen, rtl) if len(blocks) == 1 else None
        self.outlines = [] if self.tree else [tree.of_themes(block, edges, self.theme_of, rtl) for block in blocks]

    def branch(self, index: int) -> Branch:
        return self.branches[self.theme_of[index]]

    def text(self, index: int) -> str:
        source, start, end = self._spans[index]
        return self._texts[source][start:end]

    def sentence(self, index: int, around: str) -> Markup:
        return markup.inline(self.text(index), around, self._marks.get(index, ()))

    def first_with(self, keyphrase: int) -> int:
        phrase = self.summary.keyphrases[keyphrase]
        return self._sentence_at(phrase.sources[0], phrase.spans[0][0])

    def chunks(self, source: int) -> Iterator[list[Paragraph]]:
        """The paragraphs of one text, in groups of about a hundred sentences."""
        chunk: list[Paragraph] = []
        size = 0
        text = self._texts[source]
        around = markup.direction(markup.sample([text]), self.direction)
        for indices in self._paragraphs(source):
            own = markup.direction(text[self._spans[indices[0]][1] : self._spans[indices[-1]][2]], around)
            chunk.append(Paragraph(own, [(index, self.sentence(index, own)) for index in indices]))
            size += len(indices)
            if size >= _CHUNK_SENTENCES:
                yield chunk
                chunk, size = [], 0
        if chunk:
            yield chunk

    def _paragraphs(self, source: int) -> Iterator[range]:
        text, spans = self._texts[source], self._spans
        indices = range(self._firsts[source], self._firsts[source + 1])
        # Where lines are wrapped, a sentence may end at the end of one by chance.
        wrapped = 4 * sum(bool(_LINE_BREAK.search(text, *spans[index][1:])) for index in indices) > len(indices)
        first = indices.start
        for index in indices[1:]:
            breaks = len(_LINE_BREAK.findall(text, spans[index - 1][2], spans[index][1]))
            if breaks > wrapped or index - first == _LONGEST_PARAGRAPH:
                yield range(first, index)
                first = index
        if indices:
            yield range(first, indices.stop)

    def _sentence_at(self, source: int, offset: int) -> int:
        return bisect_right(self._spans, (source, offset + 1)) - 1

    def _keyphrase_marks(self) -> dict[int, list[markup.Mark]]:
        marks = defaultdict(list)
        for number, phrase in enumerate(self.summary.keyphrases):
            for source, (start, end) in zip(phrase.sources, phrase.spans, strict=True):
                index = self._sentence_at(source, start)
                _, first, last = self._spans[index]
                marks[index].append((start - first, min(end, last) - first, number))
        return {index: sorted(own) for index, own in marks.items()}


def _titles(summary: Extract, title: str | None, names: Sequence[str | None]) -> tuple[str | None, list[str]]:
    """The heading and, if there are several texts, the name of each."""
    own = [source.title if isinstance(source, Document) else None for source in summary.subject.sources]
    # The title of a joint summary travels on its first text, and blanks those of the others.
    if len(own) > 1 and all(other == "" for other in own[1:]):
        title, own[0] = title or own[0], None
    named = [name or (other or "").strip() for name, other in zip(names or [None] * len(own), own, strict=True)]
    if len(named) == 1:
        return title or named[0] or None, []
    return title, [name or f"Text {number}" for number, name in enumerate(named, 1)]


def _letters(rank: int) -> str:
    """A to Z, then AA."""
    return (_letters(rank // 26 - 1) if rank >= 26 else "") + chr(ord("A") + rank % 26)
