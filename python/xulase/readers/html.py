"""The article of a web page, without menus, side bars and comments."""

from .. import _core
from ..document import Document
from .common import MAX_MARKUP_BYTES, require_size
from .content import assemble
from .decoding import decode

_NO_TEXT = "the page holds no text; if scripts fill it in, save it from a browser once it has loaded"


def parse(data: bytes, encoding: str | None) -> Document:
    require_size(len(data), MAX_MARKUP_BYTES, "the page")
    source = decode(data, encoding, is_markup=True)
    title, rows, _ = _core.read_page(source)
    return assemble(rows, title, _NO_TEXT if source and not source.isspace() else None)
