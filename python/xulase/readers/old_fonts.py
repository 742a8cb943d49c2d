"""Uyghur that was typed for a font which drew its letters in the place of Arabic ones: ى for ص, ە for ة."""

from dataclasses import replace

from .. import _core
from ..document import Document
from ..errors import FormatError

# A font holds for a whole text, and this many characters show it.
_SAMPLE = 20_000


def letter_map(text: str) -> dict[int, str]:
    """A table for `str.translate` that gives the letters which were meant, one for one. It is empty for sound text."""
    letters = _core.old_font_letters(text)
    if letters is None:
        raise FormatError(
            "the text has Uyghur letters but is mostly not words, as when it was typed for an old font; "
            "convert it to Unicode first"
        )
    return {ord(typed): meant for typed, meant in letters}


def mended(document: Document) -> Document:
    """The document in the letters that were meant. Every offset stays."""
    text = document.text
    start = max(len(text) - _SAMPLE, 0) // 2
    if text.isascii() or not (letters := letter_map(text[start : start + _SAMPLE])):
        return document
    layout = document.layout
    if layout:
        sections = tuple(section._replace(title=section.title.translate(letters)) for section in layout.sections)
        layout = replace(layout, sections=sections)
    title = document.title and document.title.translate(letters)
    return replace(document, text=text.translate(letters), title=title, layout=layout)
