"""SubRip, WebVTT and transcripts with times."""

import re
from typing import TYPE_CHECKING

from .. import _core
from ..document import Document
from ..errors import FormatError
from ..layout import Block, Layout, Place
from .common import MAX_MARKUP_BYTES, require_size
from .decoding import decode_typed

if TYPE_CHECKING:
    from .._core import _Transcript


def parse(data: bytes, encoding: str | None) -> Document:
    require_size(len(data), MAX_MARKUP_BYTES, "the subtitle file")
    source = decode_typed(data, encoding)
    document = _document(_core.read_subtitles(source))
    if not document.text and source.strip():
        raise FormatError("no subtitles with speech were found in it")
    return document


def from_timed_text(text: str, clock: str) -> Document:
    """A transcript in which the pattern `clock`, whose one group is a time, opens each cue."""
    require_size(len(text), MAX_MARKUP_BYTES, "the transcript")
    return _document(_core.read_timed_text(re.split(clock, text)[1:]))


def _document(transcript: "_Transcript") -> Document:
    text, paragraphs, places = transcript
    blocks = tuple([Block("paragraph", start, end) for start, end in paragraphs])
    return Document(text, layout=Layout(blocks, (), tuple(map(Place._make, places))))
