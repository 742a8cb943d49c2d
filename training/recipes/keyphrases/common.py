"""Estimates how common each language's commonest terms are.

The frequencies of word forms are wordfreq's (Robyn Speer and the sources it credits, CC BY-SA 4.0).
"""

from collections import Counter
from itertools import islice

import wordfreq
from training.data import Data
from training.data.words import WORDFREQ_CODES, tokens

from xulase import _core

FORMS = 30_000


def tables(_: Data) -> dict[str, bytes]:
    names = {code: WORDFREQ_CODES.get(code, code) for code, _ in _core.languages()}
    available = wordfreq.available_languages("small")
    parts = (
        _core.common_terms_table(code, shares(code, wordfreq.get_frequency_dict(name, "small")).most_common())
        for code, name in names.items()
        if name in available
    )
    return {"keyphrase/common.bin": b"".join(parts)}


def shares(code: str, forms: dict[str, float]) -> Counter[int]:
    """By the key of a term. A form that the core reads as several words is left out."""
    text = "\n".join(islice(forms, FORMS)) + "\n"
    terms: Counter[int] = Counter()
    for token in tokens(text, code):
        if not token.is_stop_word and text[token.start - 1] == text[token.end] == "\n":
            terms[token.key] += forms[text[token.start : token.end]]
    return terms
