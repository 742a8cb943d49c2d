"""Bytes to text. Firefox's detector names the encoding, and Python's codec reads it."""

import codecs
import re

from .. import _core
from ..errors import FormatError, OptionError, OptionTypeError

_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8",
}
# Where Python's codec for an encoding of the WHATWG standard has another name.
_CODECS = {
    "Big5": "big5hkscs",
    "EUC-KR": "cp949",
    "GBK": "gb18030",
    "ISO-2022-JP": "iso2022_jp_ext",
    "ISO-8859-8-I": "iso8859-8",
    "Shift_JIS": "cp932",
    "windows-874": "cp874",
    "x-mac-cyrillic": "mac-cyrillic",
}
_HEAD_BYTES = 1 << 14
_DECLARATION = rb"""(?is)<!--.*?(?:-->|\Z)|<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)"""
# Text holds no control characters but these: tab, the line and page ends, backspace, bell and escape.
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\v\f\r\b\a\x1b"))
_COLOUR_CODE = "\x1b\\[[0-9;]*m"
_FEW = 3


def choose_encoding(data: bytes, encoding: str | None, is_markup: bool = False) -> str:
    """The codec for `data`, which may be only the start of a file: the caller's, else the declared or detected one."""
    if encoding is not None:
        return require_encoding(encoding)
    head = data[:_HEAD_BYTES]
    for marks, name in _MARKS.items():
        if head.startswith(marks):
            return name
    if 0 in head and (unmarked := _unmarked_utf16(head)):
        return unmarked
    if len(head) - len(head.translate(None, _CONTROLS)) > _FEW + len(head) / 20:
        raise FormatError("not text, or text in an unknown encoding; save it as UTF-8, or give --encoding")
    label = next(filter(None, re.findall(_DECLARATION, head)), None) if is_markup else None
    name = _core.detect_encoding(data, label)
    return codecs.lookup(_CODECS.get(name, name)).name


def _unmarked_utf16(head: bytes) -> str | None:
    """Its spaces and line ends put zero bytes on one side only. The detector knows no UTF-16, as the web has none."""
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(head) / 50, 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def require_encoding(encoding: str) -> str:
    """The codec's standard name."""
    if not isinstance(encoding, str):
        raise OptionTypeError(f"encoding must be a str, not {type(encoding).__name__}")
    try:
        "".encode(encoding)
        b"a".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise OptionError(f"unknown encoding {encoding!r}; give a name such as utf-8, utf-16 or cp1256") from None
    return codecs.lookup(encoding).name


def decode(data: bytes, encoding: str | None, is_markup: bool = False) -> str:
    """Text without a byte-order mark, and with every line end as a line feed. A damaged byte becomes U+FFFD."""
    codec = choose_encoding(data, encoding, is_markup)
    try:
        text = data.decode(codec)
    except UnicodeError as error:
        text = data.decode(codec, "replace")
        beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
        if encoding is not None and text.count("\ufffd") > _FEW + beyond_ascii / 3:
            raise FormatError(f"not valid {codec} text ({error})") from error
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode_typed(data: bytes, encoding: str | None) -> str:
    """Text without a terminal's colour codes or an export's padding."""
    text = decode(data, encoding).replace("\0", "")
    return re.sub(_COLOUR_CODE, "", text) if "\x1b" in text else text
