"""What all readers share: limits and the wording of errors."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..document import Document
from ..errors import FormatError, LimitError, MissingExtraError, OptionError, XulaseError, access_error, how_to_install

# For a file, and for all that is unpacked from one. The longest document fits at four bytes a character.
MAX_BYTES = 256_000_000
# Markup is parsed into a tree many times its size.
MAX_MARKUP_BYTES = 32_000_000
# Text packs to a fifth and markup to a twentieth. A small file may not swell further than this, or than markup's limit.
MAX_SWELLING = 50
# Most of a large PDF is pictures, which are never unpacked.
MAX_PDF_BYTES = 1_000_000_000

NO_TEXT = "it holds no text; if its pages are pictures, run OCR on them first"
FRONT_MATTER = r"(?s)(---|\+\+\+)[ \t]*\n(?=[\w-]+ *[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|\Z)"


class MarkdownSource(Document):
    """Markdown with its markup still in it."""


def require_size(size: int, limit: int = MAX_BYTES, what: str = "the file") -> None:
    if size > limit:
        raise LimitError(f"{what} is larger than the limit of {limit // 1_000_000:,} MB")


def most_unpacked(packed: int) -> int:
    return min(max(MAX_SWELLING * packed, MAX_MARKUP_BYTES), MAX_BYTES)


def require_unpacked_size(size: int, packed: int) -> None:
    require_size(size, most_unpacked(packed), f"the unpacked text of this {packed // 1000:,} KB file")


@contextmanager
def naming(name: str = "") -> Iterator[None]:
    """Makes the system's errors ours, and puts a file's name before all that come from it."""
    prefix = name and f"{name}: "
    try:
        yield
    except OptionError:
        raise
    except XulaseError as error:
        raise type(error)(f"{prefix}{error}") from error
    except UnicodeError as error:
        raise FormatError(f"{prefix}not valid text ({error}); name its encoding with --encoding") from error
    except OSError as error:
        raise access_error(prefix + (error.strerror or str(error)).lower(), error) from error


@contextmanager
def damaged(kind: str) -> Iterator[None]:
    """Reports a parser's failure as damage. On a broken file, parsers raise nearly any built-in exception."""
    try:
        yield
    except XulaseError:
        raise
    except Exception as error:
        detail = " ".join(str(error).split())[:100] or type(error).__name__
        raise FormatError(f"a damaged {kind} file ({detail})") from error


@contextmanager
def extra(name: str, kind: str) -> Iterator[None]:
    """Guards the imports of an optional dependency."""
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(f"{kind} files need an extra; {how_to_install(name)}") from error


def squeeze(text: str) -> str:
    """Single spaces between words, and no soft hyphens."""
    return " ".join(text.replace("\xad", "").split())
