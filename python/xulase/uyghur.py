"""Uyghur words and scripts. Every function takes Arabic, Latin (ULY) or Cyrillic text."""

from typing import Literal

from . import _core
from .document import require_text
from .errors import OptionError

__all__ = ["SCRIPTS", "convert", "normalize", "stem", "word_class"]

SCRIPTS = ("arabic", "latin", "cyrillic")


def normalize(text: str) -> str:
    """Replace presentation forms and keyboard variants by standard letters, and drop invisible characters."""
    return _core.uyghur_normalize(require_text(text, "text"))


def stem(word: str) -> str:
    """The dictionary form of a word, without inflection, in the script that it was given in.

    >>> stem("mektipimizdin")
    'mektep'
    """
    return _core.uyghur_stem(word if type(word) is str else require_text(word, "word"))


def word_class(word: str) -> Literal["noun", "verb", "adjective", "function"]:
    """The likeliest class of a word on its own. Adverbs, numerals, pronouns and auxiliaries are "function"."""
    return _core.uyghur_word_class(require_text(word, "word"))


def convert(text: str, to: str) -> str:
    """Rewrite text in the "arabic", "latin" or "cyrillic" script, leaving foreign words and addresses alone.

    >>> convert("sa'et", to="cyrillic")
    'саәт'
    """
    script = require_text(to, "to").lower()
    if script not in SCRIPTS:
        raise OptionError(f"unknown script {to!r}; choose from {', '.join(SCRIPTS)}")
    return _core.uyghur_convert(require_text(text, "text"), script)
