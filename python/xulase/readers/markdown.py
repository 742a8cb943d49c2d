"""Markdown without its markup, code and front matter."""

import re
from functools import cache

from markdown_it import MarkdownIt

from ..document import Document
from .common import FRONT_MATTER, MAX_MARKUP_BYTES, assemble, require_size
from .decoding import decode
from .markup import Paragraphs

_TITLE = re.compile(r"^title *[:=](.*)", re.MULTILINE)
_ADDRESS = re.compile(r"\]\([^()\s]+(?:\n[^()\s]*)+\)")
_PROSE_INDENT = re.compile(r"^(?:\t| {4})[ \t]*(?=[^\W\d][^\n=;{}]*[^\n.][.!?؟۔。][\"»”]? ?$)", re.MULTILINE)
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]+\]:?")


def parse(data: bytes, encoding: str | None) -> Document:
    return from_text(decode(data, encoding))


def from_text(text: str) -> Document:
    require_size(len(text), MAX_MARKUP_BYTES, "the Markdown")
    title = None
    if front_matter := re.match(FRONT_MATTER, text):
        text = text[front_matter.end() :]
        if entry := _TITLE.search(front_matter[2]):
            title = entry[1].strip(" \t\"'")
    # Hard wrapping breaks long addresses, which then no longer parse as links.
    text = _ADDRESS.sub(lambda address: address[0].replace("\n", ""), text)
    text = _PROSE_INDENT.sub("", text)  # or indented paragraphs would be left out as code
    prose = Paragraphs(_parser().render(_FOOTNOTE.sub("", text)))
    return assemble(prose.paragraphs, title or prose.heading)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])
