"""The parts of a text: its blocks and sections, and the page, time and speaker at each offset."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from types import NoneType
from typing import NamedTuple

from ._core import BLOCK_KINDS
from .errors import InputTypeError

MOST_LEVELS = 255
# The kinds of block that give sentences.
RUNNING_KINDS = ("paragraph", "item", "quote")

_HEADING_MARKS = re.compile(r"^#+ |(?<= )#+$")
_CLOCK = re.compile(r"[\[(]?(?:(\d{1,3}):)?(\d{1,3}):(\d\d(?:[.,]\d+)?)(?: ?[AP]M\b)?[\])]?")


class Block(NamedTuple):
    """A stretch of text of one kind. A heading's `level` is its depth, from 1; any other's is 0."""

    kind: str
    start: int
    end: int
    level: int = 0


class Section(NamedTuple):
    """A heading and what stands under it, subsections included. Level 1 is the top."""

    title: str
    level: int
    start: int
    end: int


class Place(NamedTuple):
    """What holds from offset `start` until the next place. Pages count from 1, and times are in seconds."""

    start: int
    page: int | None = None
    time: float | None = None
    speaker: str | None = None


NOWHERE = Place(0)
_START = attrgetter("start")


@dataclass(frozen=True)
class Layout:
    """Everything about a text's parts, each kind in the order of the text."""

    blocks: tuple[Block, ...] = ()
    sections: tuple[Section, ...] = ()
    places: tuple[Place, ...] = ()

    def check(self, length: int) -> None:
        """Refuses parts that are of the wrong type, out of order or outside a text of `length` characters."""
        try:
            is_sound = (
                _are_sound_blocks(self.blocks, length)
                and _are_sound_sections(self.sections, length)
                and _are_sound_places(self.places, length)
            )
        except (TypeError, AttributeError):
            is_sound = False
        if not is_sound:
            raise InputTypeError("a layout needs Blocks, Sections and Places that lie in the text, in its order")

    def section_at(self, offset: int) -> str | None:
        """The title of the innermost section."""
        latest = bisect_right(self.sections, offset, key=_START) - 1
        return self.sections[latest].title if latest >= 0 and offset < self.sections[latest].end else None

    def place_at(self, offset: int) -> Place:
        latest = bisect_right(self.places, offset, key=_START) - 1
        return self.places[latest] if latest >= 0 else NOWHERE

    def between(self, start: int, end: int) -> "Layout":
        """The layout of `text[start:end]`, in that slice's own offsets."""

        def moved(offset: int) -> int:
            return min(max(offset, start), end) - start

        def near(parts: Sequence[Block | Section | Place]) -> slice:
            return slice(max(bisect_right(parts, start, key=_START) - 1, 0), bisect_right(parts, end - 1, key=_START))

        blocks = (b for b in self.blocks[near(self.blocks)] if b.end > start)
        sections = (s for s in self.sections[near(self.sections)] if s.end > start)
        return Layout(
            tuple(Block(kind, moved(first), moved(last), level) for kind, first, last, level in blocks),
            tuple(Section(title, level, moved(first), moved(last)) for title, level, first, last in sections),
            tuple(Place(moved(place.start), *place[1:]) for place in self.places[near(self.places)]),
        )


def nest(openings: Iterable[tuple[str, int, int]], length: int) -> tuple[Section, ...]:
    """The sections with these titles, levels and starts. Each runs up to the next that is no deeper.

    Levels are closed up, so that a text whose headings are all at 2 and 4 has sections at 1 and 2.
    """
    sections: list[Section] = []
    unclosed: list[tuple[int, int]] = []  # the level as given, and the section's index
    for title, level, start in openings:
        while unclosed and unclosed[-1][0] >= level:
            index = unclosed.pop()[1]
            sections[index] = sections[index]._replace(end=start)
        unclosed.append((level, len(sections)))
        sections.append(Section(title, len(unclosed), start, length))
    return tuple(sections)


def heading_title(line: str) -> str:
    """The title in a plain string's heading."""
    return _HEADING_MARKS.sub("", " ".join(line.split())).strip()


def speaker_place(label: str, start: int) -> Place:
    """The place that a transcript's label opens, such as "[01:05] Alice:"."""
    clock = _CLOCK.search(label)
    name = " ".join(_CLOCK.sub("", label).strip(" \t\ufeff\u200e\u200f:：-–—>*[]").split())
    if clock is None:
        return Place(start, speaker=name)
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in clock.groups("0"))
    return Place(start, time=3600 * hours + 60 * minutes + seconds, speaker=name)


def _are_sound_blocks(blocks: Iterable[Block], length: int) -> bool:
    offset = 0
    for block in blocks:
        is_whole = type(block.start) is type(block.end) is type(block.level) is int
        if not (is_whole and offset <= block.start <= block.end and 0 <= block.level <= MOST_LEVELS):
            return False
        if block.kind not in BLOCK_KINDS:
            raise InputTypeError(f"unknown kind of block {block.kind!r}; choose from {', '.join(BLOCK_KINDS)}")
        offset = block.end
    return offset <= length


def _are_sound_sections(sections: Iterable[Section], length: int) -> bool:
    offset = 0
    for section in sections:
        is_typed = (
            isinstance(section.title, str) and type(section.start) is type(section.end) is type(section.level) is int
        )
        if not (is_typed and offset <= section.start <= section.end <= length and 1 <= section.level <= MOST_LEVELS):
            return False
        offset = section.start
    return True


def _are_sound_places(places: Iterable[Place], length: int) -> bool:
    offset, pages, times, speakers = 0, (NoneType, int), (float, NoneType, int), (NoneType, str)
    for place in places:
        is_typed = isinstance(place.page, pages) and isinstance(place.time, times)
        if not (is_typed and isinstance(place.speaker, speakers) and offset <= place.start <= length):
            return False
        offset = place.start
    return True
