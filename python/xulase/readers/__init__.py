"""Turns the files that people have into documents. A reader's library is imported when a file first needs it."""

import os
import re
from importlib import import_module
from typing import BinaryIO

from ..document import Document, require_length, require_path
from ..errors import FileAccessError, FormatError
from .common import MAX_BYTES, MAX_PDF_BYTES, MarkdownSource, naming, require_size
from .decoding import decode

# The module of this package that reads each suffix.
READERS = {
    **dict.fromkeys((".txt", ".text"), "plain"),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml", ".shtml"), "web"),
    **dict.fromkeys((".docx", ".docm", ".dotx"), "docx"),
    ".epub": "epub",
    ".pdf": "pdf",
}
TABLES = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "tsv", ".parquet": "parquet"}

_CHOICES = "xulase reads plain text, Markdown, HTML, DOCX, PDF and EPUB"
_OFFICE = b"\xd0\xcf\x11\xe0"
_UNSUPPORTED = {
    _OFFICE: "an old Office file (.doc) or an encrypted one; save it as DOCX without a password",
    b"{\\rtf": "an RTF file; save it as DOCX or plain text",
    b"\x1f\x8b": "a compressed file; unpack it first",
    b"%!PS": "a PostScript file; convert it to PDF",
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"), "an image; run OCR on it first"),
}
_PAGE = rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html[\s>])"


def read(path: str | os.PathLike[str], *, encoding: str | None = None) -> Document:
    """Reads a plain text, Markdown, HTML, DOCX, PDF or EPUB file.

    `encoding` names the encoding of the first three; by default it is detected. Errors name the file and the cause.
    """
    name = require_path(path)
    if "\0" in name:
        raise FileAccessError(f"{name!r}: a file name cannot hold a zero byte")
    suffix = os.path.splitext(name)[1].lower()
    with naming(name), open(path, "rb") as file:
        if suffix in TABLES:
            raise FormatError("a table holds many texts, not one document; `xulase summarize` reads its rows")
        return read_stream(file, os.fstat(file.fileno()).st_size, suffix, encoding)


def read_stream(
    file: BinaryIO, size: int | None, suffix: str, encoding: str | None, keep_markup: bool = False
) -> Document:
    """Reads an open file, whose size may be unknown. What its bytes are counts for more than its suffix.

    With `keep_markup`, plain text and Markdown are only decoded.
    """
    suffix = suffix.lower()
    limit = MAX_PDF_BYTES if suffix == ".pdf" else MAX_BYTES
    require_size(size or 0, limit)
    data = file.read((size or 0) + 1)
    if len(data) > (size or 0):  # a pipe, or a file that is unpacked as it is read
        data += file.read(limit)
    require_size(len(data), limit)
    kind = _kind(data, suffix)
    if keep_markup and kind in ("plain", "markdown"):
        document = (MarkdownSource if kind == "markdown" else Document)(decode(data, encoding))
    else:
        document = import_module(f".{kind}", __name__).parse(data, encoding)
    require_length(len(document.text), "the text")
    return document


def _kind(data: bytes, suffix: str) -> str:
    named = READERS.get(suffix, "plain")
    if data.startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        from .archive import Archive

        with Archive(data) as archive:
            if "META-INF/container.xml" in archive:
                return "epub"
            if any(name.startswith("word/") for name in archive.names):
                return "docx"
        raise FormatError(f"a ZIP archive that is neither DOCX nor EPUB; {_CHOICES}")
    for signature, description in _UNSUPPORTED.items():
        if data.startswith(signature):
            raise FormatError(description)
    if named in ("docx", "epub", "pdf"):
        raise FormatError(f"not a {named.upper()} file, or a damaged one" if data else "the file is empty")
    if named == "plain" and b"<" in data[:64] and re.match(_PAGE, data[:1024]):
        return "web"
    return named
