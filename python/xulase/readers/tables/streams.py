"""Looking at the start of a stream that cannot be rewound."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, cast

from ...errors import FormatError
from ..common import MAX_BYTES, require_size

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

_HEAD_BYTES = 1 << 16
_BUFFER_BYTES = 1 << 18


def preview(file: BinaryIO) -> tuple[bytes, BinaryIO]:
    """The first lines of a file, unpacked if it is gzipped, and the whole of it to read from the start."""
    with unpacking():
        head = file.read(_HEAD_BYTES)
        if head.startswith(b"\x1f\x8b"):
            file = cast(BinaryIO, gzip.GzipFile(fileobj=rejoin(head, file)))
            head = file.read(_HEAD_BYTES)
        head += file.readline(MAX_BYTES // 16)
        spare = file.read(-len(head) % 4)
    # In UTF-16 and UTF-32 a line feed goes on with zero bytes.
    return head + spare[: len(spare) - len(spare.lstrip(b"\0"))], rejoin(head + spare, file)


def rejoin(head: bytes, rest: BinaryIO) -> BinaryIO:
    return io.BufferedReader(_Rejoined(head, rest), _BUFFER_BYTES)


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise FormatError(f"a damaged gzip file ({error})") from error


def require_line_size(size: int, number: int) -> None:
    require_size(size, what=f"line {number}")


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = io.BytesIO(head)
        self._rest = cast(io.BufferedIOBase, rest)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        with unpacking():
            return self._head.readinto(buffer) or self._rest.readinto1(buffer)
