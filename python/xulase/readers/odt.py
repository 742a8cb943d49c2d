"""OpenDocument text, as LibreOffice writes it."""

from .. import _core
from ..document import Document
from ..errors import FormatError
from .archive import Archive
from .common import NO_TEXT, damaged
from .content import assemble, opening_heading, with_typed_headings


def parse(data: bytes, encoding: str | None) -> Document:
    with damaged("ODT"):
        archive = Archive(data)
        if "encryption-data" in archive.text("META-INF/manifest.xml", ""):
            raise FormatError("encrypted; save a copy without a password")
        title, rows, _ = _core.read_odt(archive.text("content.xml"), archive.text("styles.xml", ""))
        title = title or archive.listing("meta.xml").findtext(".//{*}title")
    return assemble(with_typed_headings(rows), title or opening_heading(rows), NO_TEXT)
