"""The ZIP container of office documents and books, read in memory and within a limit."""

import html
import io
import posixpath
import re
import unicodedata
import zipfile
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from ..errors import FormatError
from .common import damaged, require_size, require_unpacked_size
from .decoding import decode

# The parts that list other parts become Python objects, many times their size.
_MAX_LISTING_BYTES = 8_000_000
_HTML_ENTITY = r"&(?!(?:amp|lt|gt|quot|apos);)[A-Za-z]\w*;"
_UTF8_NAME = 0x800
_ENCRYPTED = 0x1


class Link(NamedTuple):
    """A relationship between the parts of an Office file."""

    id: str
    kind: str
    part: str


class _Allowance:
    def __init__(self, packed: int) -> None:
        self.packed = packed
        self.unpacked = 0


class Archive:
    def __init__(self, data: bytes, allowance: _Allowance | None = None) -> None:
        with damaged("ZIP, DOCX or EPUB"):
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {_name(entry): entry for entry in self._zip.infolist()}
        self._by_folded_name = {_folded(name): entry for name, entry in self._entries.items()}
        self.names = self._entries.keys()
        self._allowance = allowance or _Allowance(len(data))

    def __contains__(self, name: str) -> bool:
        return name in self._entries or _folded(name) in self._by_folded_name

    def nested(self, data: bytes) -> "Archive":
        """An archive that was a part of this one. They share one limit."""
        return Archive(data, self._allowance)

    def require_room(self, names: list[str]) -> None:
        """Refuses, before any work is done, parts that would together unpack past the limit."""
        size = sum(self._entry(name).file_size for name in names)
        require_unpacked_size(self._allowance.unpacked + size, self._allowance.packed)

    def read(self, name: str) -> bytes:
        self.require_room([name])
        entry = self._entry(name)
        if entry.flag_bits & _ENCRYPTED:
            raise FormatError("encrypted; save a copy without a password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FormatError("compressed in a way that its format does not allow")
        # Opening a part costs as much as unpacking this many bytes, and a file can ask for one part many times.
        self._allowance.unpacked += max(entry.file_size, 1000)
        with damaged("ZIP, DOCX or EPUB"), self._zip.open(entry) as part:
            return part.read(entry.file_size)  # with a size, a part that understates its own is not inflated further

    def text(self, name: str | None, default: str | None = None) -> str:
        """A part's markup. With a `default`, the part may be missing."""
        if default is not None and (name is None or name not in self):
            return default
        return decode(self.read(name or ""), None, is_markup=True)

    def listing(self, name: str | None) -> ElementTree.Element:
        """A small part about other parts, or an empty element if there is none."""
        source = self.text(name, "<missing/>")
        require_size(len(source), _MAX_LISTING_BYTES, f"its part {name}")
        if "<!ENTITY" in source:
            raise FormatError(f"its part {name} declares entities, which its format does not allow")
        return ElementTree.fromstring(re.sub(_HTML_ENTITY, lambda name: html.unescape(name[0]), source).lstrip())

    def links(self, part: str = "") -> list[Link]:
        """What a part of an Office file refers to. Without a part, what the file does."""
        folder, name = posixpath.split(part)
        return [
            Link(link.get("Id", ""), link.get("Type", "").rpartition("/")[2], beside(part, link.get("Target", "")))
            for link in self.listing(posixpath.join(folder, "_rels", f"{name}.rels"))
            if link.get("TargetMode") != "External"
        ]

    def parts(self, part: str = "") -> dict[str, str]:
        """The part of each kind that `part` refers to."""
        return {link.kind: link.part for link in self.links(part)}

    def _entry(self, name: str) -> zipfile.ZipInfo:
        if name not in self:
            raise FormatError(f"a damaged file: its part {name} is missing")
        return self._entries.get(name) or self._by_folded_name[_folded(name)]


def beside(part: str, address: str) -> str:
    """The name of the part that an address in `part` points to."""
    path = unquote(address.partition("#")[0])
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), path)).lstrip("/") if path else part


def _name(entry: zipfile.ZipInfo) -> str:
    """Names are UTF-8 in these formats, whether or not the archive says so."""
    with suppress(UnicodeError):
        if not entry.flag_bits & _UTF8_NAME:
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _folded(name: str) -> str:
    """Files made on Windows and macOS spell one name in several ways."""
    return unicodedata.normalize("NFC", unquote(name)).lower().replace("\\", "/")
