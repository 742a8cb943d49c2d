"""A text with what is known about it besides its characters."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from .errors import InputTypeError


@dataclass(frozen=True)
class Document:
    """A text and its title. Accepted wherever text is; all offsets refer to `text`."""

    text: str
    title: str | None = None
    sentence_ends: tuple[int, ...] | None = field(default=None, repr=False)

    @classmethod
    def from_sentences(cls, sentences: Iterable[str], title: str | None = None) -> "Document":
        """Joins the caller's own sentences, one a line. They are never split or merged; blank ones are dropped."""
        if isinstance(sentences, str):
            raise InputTypeError("from_sentences takes a list of strings, not one string")
        kept = [sentence for sentence in map(require_text, sentences) if sentence.strip()]
        return cls("\n".join(kept), title, tuple(end - 1 for end in accumulate(len(s) + 1 for s in kept)))


def require_text(value: object, name: str = "text") -> str:
    """Returns `value` if it is a string, else raises an error that says what to pass."""
    if isinstance(value, str):
        return value
    hint = "; decode it, or open the file with xulase.read" if isinstance(value, bytes | bytearray) else ""
    raise InputTypeError(f"{name} must be a str, not {type(value).__name__}{hint}")
