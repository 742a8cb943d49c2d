"""Turns the files that people have into documents. A reader is imported when a file first needs it."""

import io
import os
from importlib import import_module
from typing import IO

from ..document import Document, require_length, require_path
from ..errors import FileAccessError, FormatError, InputTypeError
from .common import (
    MAX_BYTES,
    MAX_PDF_BYTES,
    MarkdownSource,
    damaged,
    most_unpacked,
    naming,
    require_size,
    require_unpacked_size,
)
from .decoding import decode, require_encoding
from .formats import FORMATS, GZIP, SUFFIXES, TABLES, can_read, detect, require_format, suffix_of
from .old_fonts import mended

__all__ = ["FORMATS", "SUFFIXES", "TABLES", "can_read", "read", "read_stream", "suffix_of"]


def read(
    path: str | os.PathLike[str] | IO[bytes], format: str | None = None, *, encoding: str | None = None
) -> Document:
    """Reads a file, given its path or opened in binary mode. It may be gzipped.

    The `format` and, for text, the `encoding` are detected unless they are given. Errors name the file and the cause.
    """
    if isinstance(path, str | os.PathLike) or not hasattr(path, "read"):
        name = require_path(path)
        with naming(name), open(name, "rb") as file:
            return read_stream(file, os.fstat(file.fileno()).st_size, name, encoding, format=format)
    if isinstance(path, io.TextIOBase):
        raise InputTypeError('the file must be opened in binary mode: open(path, "rb")')
    if getattr(path, "closed", False):
        raise FileAccessError("the file is closed")
    name = own_name if isinstance(own_name := getattr(path, "name", None), str) else ""
    with naming(name):
        return read_stream(path, None, name, encoding, format=format)


def read_stream(
    file: IO[bytes],
    size: int | None,
    name: str,
    encoding: str | None,
    keep_markup: bool = False,
    format: str | None = None,
) -> Document:
    """Reads an open file, whose size may be unknown. `name` may be only a suffix, or empty.

    With `keep_markup`, plain text and Markdown are only decoded.
    """
    suffix = suffix_of(name)
    format = None if format is None else require_format(format)
    if encoding is not None:
        require_encoding(encoding)
    if suffix in TABLES and not format:
        raise FormatError("a table holds many texts, not one document; `xulase summarize` reads its rows")
    data = _all_bytes(file, size, MAX_PDF_BYTES if suffix == ".pdf" or format == "pdf" else MAX_BYTES)
    if data.startswith(GZIP):
        data = _gunzipped(data)
    format = detect(data, suffix, format)
    if keep_markup and format in ("text", "markdown"):
        document = (MarkdownSource if format == "markdown" else Document)(decode(data, encoding))
    else:
        document = import_module(f".{format}", __name__).parse(data, encoding)
    require_length(len(document.text), "the text")
    return document if format == "pdf" else mended(document)  # a PDF is mended font by font


def _all_bytes(file: IO[bytes], size: int | None, limit: int) -> bytes:
    """A pipe or a socket gives its bytes a few at a time."""
    require_size(size or 0, limit)
    pieces, total = [], 0
    while piece := file.read(max((size or 0) - total, 1 << 16)):
        if not isinstance(piece, bytes | bytearray):
            raise InputTypeError(f"the file must give bytes, not {type(piece).__name__}")
        pieces.append(piece)
        total += len(piece)
        require_size(total, limit)
    return b"".join(pieces)


def _gunzipped(packed: bytes) -> bytes:
    import gzip

    with damaged("gzip"):
        data = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most_unpacked(len(packed)) + 1)
    require_unpacked_size(len(data), len(packed))
    return data
