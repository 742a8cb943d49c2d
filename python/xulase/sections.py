"""Divides a document for an outline."""

from collections.abc import Iterator
from itertools import pairwise

from .document import Document
from .layout import RUNNING_KINDS, Layout, Section

# What stands before the first heading is a part of its own only if it is more than a title page.
_LEAST_OPENING_CHARS = 300


def divide(document: Document, depth: int) -> Iterator[tuple[Section, int, Document]]:
    """Each section down to `depth` that has running text, with the offset and the document of that text.

    A section gives all its text if none of its subsections is listed, and otherwise what precedes them.
    """
    layout = Layout(document.blocks, document.sections, document.places)
    top = _top_level(layout.sections)
    listed = [section for section in layout.sections if section.level < top + depth]
    first = listed[0].start if listed else len(document.text)
    opening, beyond = Section(document.title or "", 1, 0, first), Section("", 1, len(document.text), 0)
    for section, following in pairwise([opening, *listed, beyond]):
        start, end = section.start, min(section.end, following.start)
        own = layout.between(start, end)
        running = sum(block.end - block.start for block in own.blocks if block.kind in RUNNING_KINDS)
        is_titled_alike = start == 0 and section.title == document.title and following is not beyond
        is_title_page = is_titled_alike and not _has_sentence(document.text, own)
        is_over_all = section.level < top and end < section.end
        is_front = bool(listed) and (section is opening or is_title_page or is_over_all)
        if running > (_LEAST_OPENING_CHARS if is_front else 0) or not (
            listed or document.text.isspace() or start == end
        ):
            ends = document.sentence_ends and tuple(at - start for at in document.sentence_ends if start <= at <= end)
            yield section, start, Document(document.text[start:end], section.title or None, ends, own)


def _has_sentence(text: str, layout: Layout) -> bool:
    return any(
        mark in text[block.start : block.end]
        for block in layout.blocks
        if block.kind in RUNNING_KINDS
        for mark in ".!?؟۔。।"
    )


def _top_level(sections: tuple[Section, ...]) -> int:
    """The first level with several sections. One heading over everything is the title, not a chapter."""
    levels = [section.level for section in sections]
    return next((level for level in sorted(set(levels)) if levels.count(level) > 1), 1)
