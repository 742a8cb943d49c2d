"""Estimates how common each language's commonest terms are, for rust/core/src/rank/phrases/common.rs.

The frequencies of word forms are wordfreq's (Robyn Speer and the sources it credits, CC BY-SA 4.0).
"""

import math
from collections import Counter
from itertools import islice

import numpy as np
import wordfreq

import xulase
from xulase import _core

BUCKETS, RECORDS = 1024, 4
LOWEST, LEVELS = 64, 32
FORMS = 30_000
FUNCTION_CLASS = 3
WORDFREQ_CODES = {"no": "nb", "hr": "sh", "sr": "sh"}


def shares(code: str, forms: dict[str, float]) -> Counter[int]:
    """By the key of a term. A form that the core reads as several words is left out."""
    text = "\n".join(islice(forms, FORMS)) + "\n"
    terms: Counter[int] = Counter()
    for key, _, start, end, word_class, _, _ in xulase.Summarizer(language=code).engine.tokens((text,)):
        if word_class != FUNCTION_CLASS and text[start - 1] == text[end] == "\n":
            terms[key] += forms[text[start:end]]
    return terms


def buckets(terms: Counter[int]) -> bytes:
    table, filled = np.zeros((BUCKETS, RECORDS), "<u2"), [0] * BUCKETS
    for key, share in terms.most_common():
        level, bucket = max(0, round((-8 * math.log2(share) - LOWEST) / 2)), key % BUCKETS
        if level < LEVELS and filled[bucket] < RECORDS:
            table[bucket, filled[bucket]] = max(1, key >> 53) << 5 | level
            filled[bucket] += 1
    return table.tobytes()


def tables() -> bytes:
    names = {code: WORDFREQ_CODES.get(code, code) for code, _ in _core.languages()}
    return b"".join(
        code.encode() + buckets(shares(code, wordfreq.get_frequency_dict(name, "small")))
        for code, name in names.items()
        if name in wordfreq.available_languages("small")
    )
