"""The ZIP container of DOCX and EPUB, read in memory and within a limit."""

import io
import zipfile
from xml.etree import ElementTree

from ..errors import FormatError
from .common import damaged, require_size


class Archive:
    def __init__(self, data: bytes) -> None:
        with damaged("DOCX, EPUB or ZIP"):
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = set(self._zip.namelist())
        self._unpacked = 0

    def __enter__(self) -> "Archive":
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def require_room(self, names: list[str]) -> None:
        """Refuses, before any work is done, parts that would together unpack past the limit."""
        for name in names:
            if name not in self:
                raise FormatError(f"a damaged file: its part {name} is missing")
        require_size(
            self._unpacked + sum(self._zip.getinfo(name).file_size for name in names), what="the unpacked text"
        )

    def read(self, name: str) -> bytes:
        self.require_room([name])
        entry = self._zip.getinfo(name)
        if entry.flag_bits & 1:
            raise FormatError("encrypted; save a copy without a password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FormatError("compressed in a way that DOCX and EPUB do not allow")
        self._unpacked += entry.file_size
        with self._zip.open(entry) as part:
            return part.read(entry.file_size)  # with a size, a part that understates its own is not inflated further

    def xml(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self.read(name))
