"""Uyghur that was typed for a font which drew its letters in the place of Arabic ones: ى for ص, ە for ة."""

from .. import _core
from ..errors import FormatError


def letter_map(text: str) -> dict[int, str]:
    """A table for `str.translate` that gives the letters which were meant, one for one. It is empty for sound text."""
    letters = _core.old_font_letters(text)
    if letters is None:
        raise FormatError(
            "the text has Uyghur letters but is mostly not words, as when it was typed for an old font; "
            "convert it to Unicode first"
        )
    return {ord(typed): meant for typed, meant in letters}
