"""Plain text, kept as it is so that offsets fit the file, unless it is a saved page or timed captions."""

import re

from ..document import Document
from .decoding import decode_typed

_LINK = r"\[[^\[\]]*\]\([^()]+\)"
# A speech recogniser's "[00:05.000 --> 00:09.000]", or a time on a line of its own, as a video's transcript is copied.
_CLOCK = r"(?m)^\[?((?:\d{1,2}:)?\d\d?:\d\d(?:[.,]\d{1,3})?)(?: --> [\d:.,]+\]|(?:,[\d:.]+|\])? *$)"
# Recordings start in their first minute. A timetable does not.
_FIRST_MINUTE = r"\[?(?:00?:)?00?:\d\d(?!:)"


def parse(data: bytes, encoding: str | None) -> Document:
    text = decode_typed(data, encoding)
    if _is_saved_page(text):
        from .markdown import from_text

        return from_text(text, is_saved_page=True)
    if _is_timed(text):
        from .subtitles import from_timed_text

        return from_timed_text(text.lstrip(), _CLOCK)
    return Document(text)


def _is_timed(text: str) -> bool:
    head = text[:1000].lstrip()
    if not head.startswith(("0", "[0")):
        return False
    return bool(re.match(_FIRST_MINUTE, head) and re.match(_CLOCK, head)) and len(re.findall(_CLOCK, head)) >= 3


def _is_saved_page(text: str) -> bool:
    """Tools that save web pages as text write Markdown, in which menus are long runs of links."""
    return text.count("](") >= 10 and sum(map(len, re.findall(_LINK, text))) > len(text) / 5
