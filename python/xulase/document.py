"""A text with what is known about it besides its characters."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

from ._core import MAX_CHARS as MAX_CHARS
from ._core import recognize
from .errors import FileAccessError, InputTypeError, LimitError
from .layout import Block, Layout, Place, Section, heading_title, nest, speaker_place
from .lazy import lazy

T = TypeVar("T")


@dataclass(frozen=True)
class Document:
    """A text with its title and parts. Accepted wherever text is; all offsets refer to `text`.

    A reader gives the `layout` that the file states. Without one, the parts are recognised from the text.
    """

    text: str
    title: str | None = None
    sentence_ends: tuple[int, ...] | None = field(default=None, repr=False)
    layout: Layout | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        require_text(self.text)
        if self.title is not None:
            require_text(self.title, "title")
        ends = () if self.sentence_ends is None else self.sentence_ends
        if not isinstance(ends, Sequence) or not all(type(end) is int and 0 <= end <= len(self.text) for end in ends):
            raise InputTypeError("sentence_ends must be offsets into the text")
        if self.layout is not None:
            if not isinstance(self.layout, Layout):
                raise InputTypeError(f"layout must be a Layout, not {type(self.layout).__name__}")
            self.layout.check(len(self.text))

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self._recognized.blocks

    @property
    def sections(self) -> tuple[Section, ...]:
        return self.parts.sections

    @property
    def places(self) -> tuple[Place, ...]:
        return self.parts.places

    @property
    def parts(self) -> Layout:
        """The given layout, or else the recognised one."""
        return self.layout or self._recognized

    @lazy
    def _recognized(self) -> Layout:
        """Even a reader's blocks may hide a byline or a reference list, which only their words give away."""
        text = checked_text(self)
        found, labels = recognize(self)
        blocks = tuple(map(Block._make, found))
        headings = ((heading_title(text[start:end]), level, start) for _, start, end, level in blocks if level)
        return Layout(blocks, nest(headings, len(text)), tuple(speaker_place(text[a:b], a) for a, b in labels))

    @classmethod
    def from_sentences(cls, sentences: Iterable[str], title: str | None = None) -> "Document":
        """Joins the caller's own sentences, one a line. They are never split or merged; blank ones are dropped."""
        kept = [s for s in iterate(sentences, "sentences") if require_text(s, "each sentence").strip()]
        return cls("\n".join(kept), title, tuple(end - 1 for end in accumulate(len(s) + 1 for s in kept)))


Text = str | Document


def require_text(value: object, name: str = "text") -> str:
    """Returns `value` if it is a string, else raises an error that says what to pass."""
    if isinstance(value, str):
        return value
    hint = "; decode it" if isinstance(value, bytes | bytearray) else ""
    hint = "; open it with xulase.read" if hasattr(value, "__fspath__") else hint
    raise InputTypeError(f"{name} must be a str, not {type(value).__name__}{hint}")


def require_path(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise InputTypeError(f"path must be a str or a Path, not {type(path).__name__}")
    name = os.fsdecode(path)
    if "\0" in name:
        raise FileAccessError(f"{name!r}: a file name cannot hold a zero byte")
    return name


def require_length(length: int, name: str = "the text") -> None:
    if length > MAX_CHARS:
        raise LimitError(f"{name} has {length:,} characters; the limit is {MAX_CHARS:,}. Split it into parts")


def checked_text(source: object) -> str:
    """The characters of a string or a document, once its type and size are known to be right."""
    if isinstance(source, str):
        if len(source) > MAX_CHARS:
            require_length(len(source))
        return source
    if isinstance(source, Document):
        require_length(len(source.title or ""), "the title")
        return checked_text(source.text)
    return require_text(source)


def iterate(values: Iterable[T], name: str) -> Iterator[T]:
    """Refuses what would iterate as something else than texts: one text as characters, a table as its headings."""
    if isinstance(values, Mapping) or hasattr(type(values), "columns"):
        raise InputTypeError(f"{name} must be texts, not a {type(values).__name__}; pass its column or its values")
    if not isinstance(values, str | bytes | bytearray):
        try:
            return iter(values)
        except TypeError:
            pass
    raise InputTypeError(f"{name} must be a list or another iterable of texts, not {type(values).__name__}")
