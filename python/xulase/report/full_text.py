"""A whole text as the report shows it: chapters, paragraphs of sentences, and what stands outside the running text."""

from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from ..document import Document
from ..layout import NOWHERE, RUNNING_KINDS, Block, Place
from . import markup
from .rendering import macros
from .words import Words

# The browser lays out only the chunks that are in view.
_CHUNK_CHARS = 15_000
_LONGEST_PARAGRAPH = 400
_LONGEST_UNFOLDED = 800


class Paragraph(NamedTuple):
    """`sentences` are the indices of those in it, and `section` that of the section which it opens."""

    kind: str
    direction: str
    html: Markup
    sentences: Sequence[int]
    level: int = 0
    section: int | None = None

    @property
    def apart(self) -> str | None:
        """Its kind, if it is neither running text nor a heading."""
        return None if self.kind in RUNNING_KINDS or self.kind == "heading" else self.kind


class Run(NamedTuple):
    """Consecutive paragraphs of running text, or of one kind that is set `apart`."""

    apart: str | None
    paragraphs: list[Paragraph]

    def is_folded(self, chosen: Container[int]) -> bool:
        """A text that has nothing else is summarized from such blocks, and those picks must stay in view."""
        is_long = sum(len(paragraph.html) for paragraph in self.paragraphs) > _LONGEST_UNFOLDED
        return is_long and not any(index in chosen for paragraph in self.paragraphs for index in paragraph.sentences)


class FullText:
    def __init__(
        self,
        document: Document,
        sentences: Sequence[tuple[int, int, int]],
        write_sentence: Callable[[int, str], str],
        direction: str,
        say: Words,
    ) -> None:
        """`sentences` are indices, starts and ends. `write_sentence` gives the HTML for an index and a direction."""
        self._document, self._say, self._write_sentence = document, say, write_sentence
        self._direction = markup.direction(markup.sample([document.text]), direction)
        self._sentences = deque(sentences)
        self._sections = deque(enumerate(document.sections))
        self._done = 0
        self._place = NOWHERE

    def chunks(self) -> Iterator[list[Run]]:
        """The text can be walked once."""
        chunk: list[Run] = []
        size = 0
        for apart, paragraphs in groupby(self._paragraphs(), lambda paragraph: paragraph.apart):
            for paragraph in paragraphs:
                if size >= _CHUNK_CHARS and not apart:
                    yield chunk
                    chunk, size = [], 0
                if not chunk or chunk[-1].apart != apart:
                    chunk.append(Run(apart, []))
                chunk[-1].paragraphs.append(paragraph)
                size += len(paragraph.html)
        if chunk:
            yield chunk

    def _paragraphs(self) -> Iterator[Paragraph]:
        length = len(self._document.text)
        blocks = _with_labels_joined(self._document) or [Block("paragraph", 0, length)]
        # Each block runs up to the next, so that no character is left out.
        for block, end in zip(blocks, [*(block.start for block in blocks[1:]), length], strict=True):
            section = None
            while self._sections and self._sections[0][1].start < end:
                number, (title, level, _, _) = self._sections.popleft()
                if block.kind == "heading" and not (self._sections and self._sections[0][1].start < end):
                    section, block = number, block._replace(level=level)
                else:  # a title from the book's contents, which the text itself does not have
                    yield Paragraph(
                        "heading", self._direction, markup.inline(title, self._direction), (), level, number
                    )
            while self._done < end:
                if paragraph := self._paragraph(block, end, section):
                    yield paragraph
                section = None

    def _paragraph(self, block: Block, end: int, section: int | None) -> Paragraph | None:
        text, first, sentences = self._document.text, self._done, self._sentences
        if len(sentences) > _LONGEST_PARAGRAPH:
            end = min(end, sentences[_LONGEST_PARAGRAPH][1])
        direction = "ltr" if block.kind == "code" else markup.direction(text[first:end], self._direction)
        pieces: list[str] = []
        indices: list[int] = []

        def write_up_to(offset: int) -> None:
            between = text[self._done : offset]
            pieces.append(markup.inline(between, direction) if between.strip() else between)

        while sentences and sentences[0][1] < end:
            index, start, stop = sentences.popleft()
            write_up_to(start)
            if news := self._news(start, opens=not indices):
                pieces.append(macros("article.html").place(self._say, news))
            pieces.append(self._write_sentence(index, direction))
            indices.append(index)
            self._done = stop
        write_up_to(end)
        self._done = max(self._done, end)
        html = Markup("".join(pieces).strip())
        return (
            Paragraph(block.kind, direction, html, indices, block.level, section)
            if html or section is not None
            else None
        )

    def _news(self, offset: int, opens: bool) -> str:
        """What has changed since the last place that was named. Times change too often to name inside a paragraph."""
        place, last = self._document.parts.place_at(offset), self._place
        if place is last:
            return ""
        self._place = place
        # A plain transcript has its speakers and times in its own text.
        is_new_turn = self._document.layout is not None and (opens or place.speaker != last.speaker)
        news = Place(offset, place.page if place.page != last.page else None, *(place[2:] if is_new_turn else ()))
        return " · ".join(place_names(news, self._say))


def _with_labels_joined(document: Document) -> list[Block]:
    """A plain transcript's "Alice:" is a block of its own, but reads best at the start of what she says."""
    labels = {place.start for place in document.places} if document.layout is None else set()
    blocks: list[Block] = []
    for block in document.blocks:
        if blocks and blocks[-1].kind == "other" and blocks[-1].start in labels and block.kind == "paragraph":
            block = block._replace(start=blocks.pop().start)
        blocks.append(block)
    return blocks


def place_names(place: Place, say: Words) -> list[str]:
    names = [] if place.page is None else [say("page", number=str(place.page))]
    if place.time is not None:
        minutes, seconds = divmod(int(place.time), 60)
        names.append(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}")
    return [*names, place.speaker] if place.speaker else names
