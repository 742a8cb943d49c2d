"""Markdown without its markup and front matter."""

import re

from .. import _core
from ..document import Document
from .common import FRONT_MATTER, MAX_MARKUP_BYTES, require_size
from .content import assemble
from .decoding import decode_typed

_TITLE = r"(?m)^title *[:=](.*)"
_WRAPPED_HEADING = r"(?m)^(#+ .{60,78})\n(?=\w)"
_WRAPPED_ADDRESS = r"\]\([^()\s]+(?:\n[^()\s]*)+\)"


def parse(data: bytes, encoding: str | None) -> Document:
    return from_text(decode_typed(data, encoding))


def from_text(text: str, is_saved_page: bool = False) -> Document:
    require_size(len(text), MAX_MARKUP_BYTES, "the Markdown")
    title = None
    if text.startswith(("---", "+++")) and (front_matter := re.match(FRONT_MATTER, text)):
        text = text[front_matter.end() :]
        if entry := re.search(_TITLE, front_matter[2]):
            title = entry[1].strip(" \t\"'")
    if "](" in text:
        # Hard wrapping breaks long addresses, which then no longer parse as links.
        text = re.sub(_WRAPPED_ADDRESS, lambda address: address[0].replace("\n", ""), text)
    if is_saved_page:
        text = re.sub(_WRAPPED_HEADING, r"\1 ", text)
    _, rows, _ = _core.read_markdown(text, is_saved_page)
    return assemble(rows, title or next((heading for _, heading, level, _ in rows if level == 1), None))
