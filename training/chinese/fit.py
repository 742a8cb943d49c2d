"""Estimates how common each Chinese word is, for rust/core/src/lang/chinese.

The frequencies are wordfreq's (Robyn Speer and the sources it credits, CC BY-SA 4.0), which has only simplified
characters. The commonest words are entered in their traditional spellings too.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product

import wordfreq
from wordfreq.chinese import simplify_chinese

from xulase import _core

from ..data import Data

WORDS, TRADITIONAL_WORDS, SPELLINGS = 70_000, 30_000, 4
HAN = range(0x4E00, 0xA000)
ALL_HAN = re.compile(f"[{chr(HAN[0])}-{chr(HAN[-1])}]+")


def traditional_forms() -> dict[str, list[str]]:
    """The characters in everyday traditional use, which are those of Big5, by their simplified form."""
    forms = defaultdict(list)
    for character in map(chr, HAN):
        if character.encode("big5", "ignore"):
            forms[simplify_chinese(character)].append(character)
    return forms


def spellings() -> Iterator[tuple[str, float]]:
    """The commonest first."""
    shares, forms = wordfreq.get_frequency_dict("zh", "large"), traditional_forms()
    for rank, word in enumerate(islice(filter(ALL_HAN.fullmatch, shares), WORDS)):
        yield word, shares[word]
        if rank < TRADITIONAL_WORDS:
            for characters in islice(product(*(forms.get(c, [c]) for c in word)), SPELLINGS):
                yield "".join(characters), shares[word]


def tables(_: Data) -> dict[str, bytes]:
    return {"chinese/words.bin": _core.chinese_table(list(spellings()))}
