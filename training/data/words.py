"""Words for recipes: `tokens` as the core reads them, and `stems` for measuring, which owe nothing to the core."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import Stemmer

import xulase

_SNOWBALL = {
    "ar": "arabic",
    "de": "german",
    "en": "porter",
    "es": "spanish",
    "fr": "french",
    "pt": "portuguese",
    "ru": "russian",
    "tr": "turkish",
}
# These Turkic languages have no Snowball stemmer, so a word's first letters stand for it.
_BY_FIRST_LETTERS = ("ug", "kk", "ky", "uz", "az")
_RAISED_VOWELS = str.maketrans("ېاە", "ىىى")
# NFKC would turn these forms of ە into ه.
_UYGHUR_AE = {0xFEE9: "ە", 0xFEEA: "ە"}
UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_FUNCTION_CLASS = 3
# Where wordfreq has another code for a language.
WORDFREQ_CODES = {"no": "nb", "hr": "sh", "sr": "sh", "tl": "fil"}


class Token(NamedTuple):
    key: int
    """The hash of its term."""
    start: int
    end: int
    is_stop_word: bool
    after_mark: bool


def tokens(text: str, language: str) -> list[Token]:
    found = xulase.Summarizer(language=language).engine.tokens((text,))
    return [
        Token(key, start, end, word_class == _FUNCTION_CLASS, after_mark)
        for key, _, start, end, word_class, _, after_mark in found
    ]


def stems(text: str, language: str) -> tuple[str, ...]:
    """What summaries and phrases are matched on. Each Chinese or Japanese character counts as a word."""
    spelled = unicodedata.normalize("NFKC", text.translate(_UYGHUR_AE) if language == "ug" else text).lower()
    return tuple(map(_stemmer(language), _WORD.findall(spelled)))


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if language in _BY_FIRST_LETTERS:
        return cache(lambda word: word.translate(_RAISED_VOWELS)[:5])
    return cache(Stemmer.Stemmer(_SNOWBALL[language]).stemWord) if language in _SNOWBALL else str
