"""XML: a JATS article with its sections, or the text of any other."""

from .. import _core
from ..document import Document
from .common import MAX_MARKUP_BYTES, require_size
from .content import assemble
from .decoding import decode


def parse(data: bytes, encoding: str | None) -> Document:
    require_size(len(data), MAX_MARKUP_BYTES, "the XML")
    title, rows, _ = _core.read_xml(decode(data, encoding, is_markup=True))
    return assemble(rows, title, "the XML holds no text" if data.strip() else None)
