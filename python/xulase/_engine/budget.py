"""How much a summary may hold."""

from collections.abc import Callable, Sized
from typing import Any, NamedTuple, Protocol

from ..errors import OptionError, OptionTypeError
from . import options


class Encoder(Protocol):
    def encode(self, text: str, /) -> Sized: ...


Tokenizer = Callable[[str], int] | Encoder


class Budget(NamedTuple):
    """Limits that all hold."""

    sentences: int | None = None
    words: int | None = None
    chars: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    tokenizer: Tokenizer | None = None

    def count_tokens(self, text: str) -> int:
        """What the caller's tokenizer makes of `text`, with any special tokens that it adds."""
        tokenizer: Any = self.tokenizer
        # tiktoken's `encode` raises an error for a text that quotes one of its special tokens.
        encode = getattr(tokenizer, "encode_ordinary", None) or getattr(tokenizer, "encode", None)
        if encode is None:
            return options.count("the tokenizer's count", tokenizer(text), 0)
        encoded = encode(text)
        if getattr(encoded, "overflowing", None):
            return options.UNLIMITED  # a Hugging Face tokenizer cut the text off, so its true length is unknown
        return sum(encoded.attention_mask) if hasattr(encoded, "attention_mask") else len(encoded)


def budget(
    sentences: int | None,
    words: int | None,
    chars: int | None,
    ratio: float | None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
) -> Budget:
    """The checked limits."""
    if (tokens is None) != (tokenizer is None):
        raise OptionError("give tokens and tokenizer together: the limit, and what counts towards it")
    can_count = callable(tokenizer) or hasattr(tokenizer, "encode")
    if tokenizer is not None and (isinstance(tokenizer, str) or not can_count):
        raise OptionTypeError(f"tokenizer must be a function that counts tokens, or have .encode; not {tokenizer!r}")

    def count(name: str, value: int | None) -> int | None:
        return None if value is None else options.count(name, value)

    return Budget(
        count("sentences", sentences),
        count("words", words),
        count("chars", chars),
        None if ratio is None else options.number("ratio", ratio, 1, above_zero=True),
        count("tokens", tokens),
        tokenizer,
    )
