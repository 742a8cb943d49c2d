"""Which format a file is in, by its name and by its first bytes."""

import os
import re

from ..errors import FormatError, OptionError

# Each format is read by the module of its name.
SUFFIXES = {
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml", ".shtml"), "html"),
    **dict.fromkeys((".docx", ".docm", ".dotx"), "docx"),
    **dict.fromkeys((".pptx", ".pptm", ".ppsx"), "pptx"),
    **dict.fromkeys((".odt", ".ott"), "odt"),
    **dict.fromkeys((".xml", ".nxml", ".jats", ".fodt", ".fb2", ".tei", ".rss", ".atom"), "xml"),
    **dict.fromkeys((".srt", ".vtt", ".webvtt"), "subtitles"),
    ".epub": "epub",
    ".pdf": "pdf",
}
FORMATS = tuple(dict.fromkeys(SUFFIXES.values()))
TABLES = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "tsv", ".parquet": "parquet"}
GZIP = b"\x1f\x8b"
HEAD_BYTES = 2048

_BINARY = ("docx", "pptx", "odt", "epub", "pdf")
_CHOICES = "xulase reads plain text, Markdown, HTML, XML, DOCX, ODT, PPTX, PDF, EPUB and subtitles"
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old Office file or an encrypted one; save it as DOCX or PPTX without a password",
    b"{\\rtf": "an RTF file; save it as DOCX or plain text",
    GZIP: "a compressed file; unpack it first",
    b"%!PS": "a PostScript file; convert it to PDF",
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"), "an image; run OCR on it first"),
}
_PAGE = r"(?is)(?:<\?xml[^>]*>\s*|<!--(?:(?!-->).)*-->\s*)*<(?:!doctype\s+html|(?:html|head|body|meta|title)[\s>])"
_MARKUP = r"(?i)<(?:!--|(?:p|div|article|main|section|h[1-6]|table|script|link|style|center)[\s>])"
_XML = r"<(?:\?xml\s|!DOCTYPE\s|[\w:]+\s[^<>]*xmlns|article[^<>]*>\s*<front>)"
_SUBTITLES = r"WEBVTT(?:\s|$)|\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->"


def suffix_of(name: str) -> str:
    """In lower case, without ".gz", and without the query that an archived page's name may end in."""
    name = os.path.basename(name).lower().removesuffix(".gz")
    suffix = "".join(name.rpartition(".")[1:]) if "." in name else ""
    return suffix if suffix in SUFFIXES or "?" not in name else suffix_of(name.partition("?")[0])


def require_format(format: str) -> str:
    """A format's name, from that or from one of its suffixes."""
    name = str(format).lower().removeprefix(".")
    if found := name if name in FORMATS else SUFFIXES.get(f".{name}"):
        return found
    raise OptionError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")


def can_read(path: str) -> bool:
    """Whether a regular file is a document by its name or, as a saved `show.php?id=7` is, by its first bytes."""
    suffix = suffix_of(path)
    if suffix in SUFFIXES or suffix in TABLES:
        return suffix in SUFFIXES
    try:
        with open(path, "rb") as file:
            head = file.read(HEAD_BYTES)
    except OSError:
        return False
    return head.startswith(b"%PDF-") or _text_format(head, None) in ("html", "subtitles")


def detect(data: bytes, suffix: str, format: str | None) -> str:
    """What a file's bytes are counts for more than its suffix. A given `format` settles the kind of text."""
    named = format or SUFFIXES.get(suffix)
    if data.startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return _archive_format(data)
    for signature, description in _UNSUPPORTED.items():
        if data.startswith(signature):
            raise FormatError(description)
    if named in _BINARY:
        raise FormatError(f"not a {named.upper()} file, or a damaged one" if data else "the file is empty")
    if format or named not in (None, "text", "xml"):
        return named or "text"
    return _text_format(data[:HEAD_BYTES], named)


def _text_format(head: bytes, named: str | None) -> str:
    # The signatures are ASCII, so dropping byte-order marks and zero bytes is decoding enough.
    start = head.lstrip(b"\xef\xbb\xbf\xff\xfe\0").replace(b"\0", b"").decode("latin-1").lstrip()
    if start.startswith("<"):
        if re.match(_PAGE, start):
            return "html"
        if re.match(_XML, start):
            return "xml"
        if named is None and re.match(_MARKUP, start):
            return "html"
    elif ("-->" in start or start.startswith("WEBVTT")) and re.match(_SUBTITLES, start):
        return "subtitles"
    return named or "text"


def _archive_format(data: bytes) -> str:
    from .archive import Archive

    archive = Archive(data)
    if "META-INF/container.xml" in archive:
        return "epub"
    if "content.xml" in archive and "opendocument.text" in archive.text("mimetype", "opendocument.text"):
        return "odt"
    for folder, format in ("word/", "docx"), ("ppt/", "pptx"):
        if any(name.startswith(folder) for name in archive.names):
            return format
    raise FormatError(f"a ZIP archive that holds no document; {_CHOICES}")
