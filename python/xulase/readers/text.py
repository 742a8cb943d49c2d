"""Plain text, kept as it is so that offsets fit the file."""

import re

from ..document import Document
from .decoding import decode_typed

_LINK = r"\[[^\[\]]*\]\([^()]+\)"


def parse(data: bytes, encoding: str | None) -> Document:
    text = decode_typed(data, encoding)
    if _is_saved_page(text):
        from .markdown import from_text

        return from_text(text, is_saved_page=True)
    return Document(text)


def _is_saved_page(text: str) -> bool:
    """Tools that save web pages as text write Markdown, in which menus are long runs of links."""
    return text.count("](") >= 10 and sum(map(len, re.findall(_LINK, text))) > len(text) / 5
