"""Looking at the start of a stream that cannot be rewound."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO, cast

from ...errors import FormatError, LimitError
from ..common import MAX_BYTES, require_size

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

# A shorter line is within every limit.
LONG_LINE = _MOST_TINY_VALUES = 4_000_000
_TINY_VALUE_BYTES = 8
_HEAD_BYTES = 1 << 16
_BUFFER_BYTES = 1 << 18


def preview(file: BinaryIO) -> tuple[bytes, BinaryIO]:
    """The first lines of a file, unpacked if it is gzipped, and the whole of it to read from the start."""
    with unpacking():
        head = file.read(_HEAD_BYTES)
        if head.startswith(b"\x1f\x8b"):
            import gzip

            file = cast(BinaryIO, gzip.GzipFile(fileobj=rejoin(head, file)))
            head = file.read(_HEAD_BYTES)
        head += file.readline(MAX_BYTES // 16)
        spare = file.read(-len(head) % 4)
    # In UTF-16 and UTF-32, which are full of zero bytes, the byte of a line feed does not end a character.
    is_wide = head.count(0) > len(head) / 100 or head.startswith((b"\xff\xfe", b"\xfe\xff"))
    return head + spare if is_wide else head, rejoin(head + spare, file)


def sniff_format(file: BinaryIO, is_table: bool) -> tuple[str | None, BinaryIO]:
    """The table format of a stream without a name, or None for a document, and the stream from its start."""
    head, file = preview(file)
    if head.startswith(b"PAR1") and b"\0" in head:
        return "parquet", file
    if re.match(rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:', head):
        return "jsonl", file
    return "csv" if is_table else None, file


def rejoin(head: bytes, rest: BinaryIO) -> BinaryIO:
    return io.BufferedReader(_Rejoined(head, rest), _BUFFER_BYTES)


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error) as error:
        raise FormatError(f"a damaged gzip file ({error})") from error


def require_bearable(size: int, values: int, what: str) -> None:
    """Each value becomes an object of up to 60 bytes, so a small gzipped file of tiny ones could fill the memory."""
    require_size(size, what=what)
    if values > max(_MOST_TINY_VALUES, size // _TINY_VALUE_BYTES):
        raise LimitError(f"{what} holds {values:,} tiny values; the limit is {_MOST_TINY_VALUES:,}")


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = io.BytesIO(head)
        self._rest = cast(io.BufferedIOBase, rest)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        with unpacking():
            return self._head.readinto(buffer) or self._rest.readinto1(buffer)
