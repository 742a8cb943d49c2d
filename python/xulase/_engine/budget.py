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
    shorten: bool = False

    @property
    def for_the_core(self) -> tuple[int | None, int | None, int | None, float | None, bool]:
        return self.sentences, self.words, self.chars, self.ratio, self.shorten


def token_counter(tokenizer: Any) -> Callable[[str], int]:
    """Counts what `tokenizer` makes of a whole text: with its special tokens, but neither padded nor cut off."""
    if hasattr(tokenizer, "encode_ordinary"):  # tiktoken, whose `encode` refuses a text that quotes a special token
        return lambda text: len(tokenizer.encode_ordinary(text))
    if hasattr(tokenizer, "compile") and not hasattr(tokenizer, "encode"):  # Hugging Face's tokenizers, from 1.0
        tokenizer = tokenizer.compile()
    if hasattr(tokenizer, "decode_stream"):
        return lambda text: len(tokenizer.encode(text, padding=None, truncation=None))
    if hasattr(tokenizer, "encode"):
        return lambda text: _length(tokenizer.encode(text))
    return lambda text: options.count("the tokenizer's count", tokenizer(text), 0)


def _length(encoded: Any) -> int:
    """Before 1.0, a Hugging Face tokenizer cannot be asked to leave out its padding or truncation for one call."""
    if getattr(encoded, "overflowing", None):
        return options.UNLIMITED
    return int(sum(encoded.attention_mask)) if hasattr(encoded, "attention_mask") else len(encoded)


def budget(
    sentences: int | None,
    words: int | None,
    chars: int | None,
    ratio: float | None,
    tokens: int | None = None,
    tokenizer: Tokenizer | None = None,
    shorten: bool = False,
) -> Budget:
    """The checked limits."""
    if (tokens is None) != (tokenizer is None):
        raise OptionError("give tokens and tokenizer together: the limit, and what counts towards it")
    can_count = callable(tokenizer) or hasattr(tokenizer, "encode") or hasattr(tokenizer, "compile")
    if tokenizer is not None and (isinstance(tokenizer, str) or not can_count):
        raise OptionTypeError(f"tokenizer must be a function that counts tokens, or have .encode; not {tokenizer!r}")
    if not isinstance(shorten, bool):
        raise OptionTypeError(f"shorten must be True or False, not {shorten!r}")

    def count(name: str, value: int | None) -> int | None:
        return None if value is None else options.count(name, value)

    return Budget(
        count("sentences", sentences),
        count("words", words),
        count("chars", chars),
        None if ratio is None else options.number("ratio", ratio, 1, above_zero=True),
        count("tokens", tokens),
        tokenizer,
        shorten,
    )
