"""Bytes to text."""

import codecs

from ..errors import FormatError, OptionError

# What editors save. Each further candidate makes wrong guesses likelier: with the East Asian code pages, English
# with a dash or a © is often taken for one. Windows-1254 stands in for Windows-1252, from which it differs only in
# having Turkish letters in place of Icelandic ones.
# The library settles on sound UTF-8 without weighing the code pages, but only once it has tried ASCII.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CODE_PAGES = ["cp1254", "cp1251", "cp1256"]
# Browsers read these declarations as the wider encodings that their authors really used.
_DECLARED = {"gb2312": ["gb18030"], "gbk": ["gb18030"], "shift_jis": ["cp932"], "euc_kr": ["cp949"]}
_DECLARED |= {"latin_1": ["cp1252"], "ascii": _CODE_PAGES, "utf_8": _CODE_PAGES}


def choose_encoding(data: bytes, encoding: str | None, is_markup: bool = False) -> str:
    """The caller's encoding if there is one, else the detected one. Markup may declare a candidate of its own."""
    if encoding is not None:
        return require_encoding(encoding)
    from charset_normalizer import from_bytes, utils

    declared = utils.any_specified_encoding(data) if is_markup else None
    candidates = _UNICODE + (_DECLARED.get(declared, [declared]) if declared else _CODE_PAGES)
    match = from_bytes(data, cp_isolation=candidates, preemptive_behaviour=False).best()
    if match is None or not match.encoding.startswith(("ascii", "utf")):
        _refuse_damaged_utf8(data)
    if match is None:
        raise FormatError("not text, or text in an unknown encoding; save it as UTF-8, or give --encoding")
    # The caller may have shown only the start of a file.
    return require_encoding(match.encoding.replace("ascii", "utf_8"))


def _refuse_damaged_utf8(data: bytes) -> None:
    """One bad byte makes UTF-8 pass for a code page, in which every other accented letter would be garbled."""
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    if 0 < 4 * damaged < len(text) - len(text.encode("ascii", "ignore")):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise FormatError(f"UTF-8 with a damaged character on line {line}; mend it, or give --encoding")


def require_encoding(encoding: str) -> str:
    """The codec's standard name."""
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise OptionError(f"unknown encoding {encoding!r}; give a name such as utf-8, utf-16 or cp1256") from None
    return codecs.lookup(encoding).name


def decode(data: bytes, encoding: str | None, is_markup: bool = False) -> str:
    """Text without a byte-order mark, and with every line end as a line feed."""
    encoding = choose_encoding(data, encoding, is_markup)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise FormatError(f"not valid {encoding} text ({error})") from error
    if "\0" in text and 2 * text.count("\0") > len(text):
        raise FormatError("not text: most of it is zero bytes")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
