"""From the paths on the command line to the files to read."""

import os
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..lazy import lazy
from ..readers import can_read
from ..readers.tables import table_format
from .console import from_argument

STANDARD_INPUT = "-"
# In a folder, these are tried too: no suffix is usually text, and the others get a message, not silence.
_ALSO_TRIED = {"", ".doc", ".ppt", ".rtf"}


class Source(NamedTuple):
    path: str
    size: int | None = 0  # None for a stream
    identity: tuple[int, int] | None = None
    problem: str | None = None
    table_format: str | None = None  # by its name

    @property
    def name(self) -> str:
        return "standard input" if self.path == STANDARD_INPUT else from_argument(self.path)


def identity(file: str | int) -> tuple[int, int] | None:
    """What tells a regular file from others under any of its names."""
    return _source(file).identity


class Sources:
    def __init__(self, paths: Sequence[str]) -> None:
        self.skipped: Counter[str] = Counter()
        self.has_folder = False
        self.files: list[Source] = []
        for path in paths:
            if path != STANDARD_INPUT and os.path.isdir(path):
                self.has_folder = True
                # A shell makes the file for `> folder/out.jsonl` before the folder is listed.
                output = identity(1)
                found = [source for source in self._walk(path) if not output or source.identity != output]
                self.files += found or [Source(path, problem="the folder holds no file that xulase reads")]
            else:
                self.files.append(_source(0 if path == STANDARD_INPUT else path))

    @property
    def total_bytes(self) -> int | None:
        sizes = [source.size for source in self.files if source.size is not None]
        return sum(sizes) if len(sizes) == len(self.files) else None

    def shortened(self, name: str) -> str:
        """A name without the folders that all inputs share, which would tell a report's readers about this machine."""
        if name.startswith(Source(STANDARD_INPUT).name):
            return name
        return os.path.abspath(name).removeprefix(self._shared_folder)

    @lazy
    def _shared_folder(self) -> str:
        paths = [os.path.abspath(source.name) for source in self.files if source.path != STANDARD_INPUT]
        try:
            return os.path.join(os.path.commonpath(map(os.path.dirname, paths)), "")
        except ValueError:  # on different drives
            return ""

    def _walk(self, top: str) -> Iterator[Source]:
        """A folder's files by name, then its subfolders by name, without hidden ones and Word's lock files."""
        unreadable: list[OSError] = []
        for folder, subfolders, names in os.walk(top, onerror=unreadable.append):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            self.skipped.update("linked folder" for name in subfolders if os.path.islink(os.path.join(folder, name)))
            for name in sorted(name for name in names if not name.startswith((".", "~$"))):
                suffix = os.path.splitext(name)[1].lower()
                source = _source(os.path.join(folder, name))
                if source.size is not None and (suffix in _ALSO_TRIED or source.table_format or can_read(source.path)):
                    yield source
                else:
                    self.skipped[suffix or "special file"] += 1
        for error in unreadable:
            yield Source(error.filename, problem=(error.strerror or "unreadable").lower())


def _source(file: str | int) -> Source:
    path = file if isinstance(file, str) else STANDARD_INPUT
    format = table_format(path)
    with suppress(OSError):  # opening it will say what is wrong
        status = os.stat(file)
        if stat.S_ISREG(status.st_mode):
            return Source(path, status.st_size, (status.st_dev, status.st_ino), table_format=format)
        return Source(path, None, table_format=format)
    return Source(path, table_format=format)
