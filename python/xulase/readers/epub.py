"""EPUB books in reading order, without cover and contents pages."""

import posixpath
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from ..document import Document
from ..errors import FormatError
from .archive import Archive
from .common import assemble, damaged
from .decoding import decode
from .markup import Paragraphs


def parse(data: bytes, encoding: str | None) -> Document:
    with Archive(data) as archive, damaged("EPUB"):
        root = archive.xml("META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
        package = archive.xml(root)
        chapters = _spine(package, posixpath.dirname(root))
        if not _encrypted(archive).isdisjoint(chapters):
            raise FormatError("the book is encrypted (DRM); use a copy without it")
        archive.require_room(chapters)
        pages = (decode(archive.read(name), None, is_markup=True) for name in chapters)
        paragraphs = [text for page in pages for text in Paragraphs(page).paragraphs]
    if not paragraphs:
        raise FormatError("the book holds no text; if its pages are pictures, run OCR on them first")
    return assemble(paragraphs, package.findtext(".//{*}title"))


def _spine(package: Element, folder: str) -> list[str]:
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    entries = (entry for entry in package.iterfind("{*}spine/{*}itemref") if entry.get("linear") != "no")
    return [
        posixpath.normpath(posixpath.join(folder, unquote(item.attrib["href"].partition("#")[0])))
        for item in (items[entry.get("idref")] for entry in entries)
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    ]


def _encrypted(archive: Archive) -> set[str]:
    """Many books without DRM list their fonts here, so the list's presence alone says nothing."""
    if "META-INF/encryption.xml" not in archive:
        return set()
    references = archive.xml("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    return {unquote(reference.get("URI", "")) for reference in references}
