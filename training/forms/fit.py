"""Chooses the forms that rust/core/src/text/forms holds already analysed. They change no result, only its speed.

Outside Uyghur the frequencies are wordfreq's (Robyn Speer and the sources it credits, CC BY-SA 4.0).
"""

import re
from collections import Counter
from itertools import islice

import wordfreq

from xulase import _core, uyghur

from ..data import Data

SLOTS = {"ug": 98_000, "ru": 32_000, "en": 34_000, "tr": 24_000, "fr": 20_000, "zh": 12_000}
SLOTS |= {"de": 8_000, "ar": 6_000, "es": 6_000}
# Each bucket keeps its commonest forms, so a table fills only if more are offered than fit.
OFFERED = 2
# wordfreq has only small letters, no numbers and no elided articles. These are guesses at the shares of the rest.
CAPITALIZED, ELIDED, NUMBER = 0.2, 0.1, 1e-5
# A guess at how much Uyghur is in Latin or in Cyrillic letters, for each word in the Arabic script.
OTHER_SCRIPT = 0.05
NUMBERS = [*map(str, range(101)), *map(str, range(1950, 2040))]
WORD = re.compile(r"\w+")
UYGHUR_WORD = re.compile(r"(?:\d+-)?[\u0626-\u063a\u0641-\u064a\u067e-\u06d5]+(?:-[\u0626-\u06d5]+)?")


def uyghur_shares(data: Data) -> Counter[str]:
    """The word list is spelled correctly, and the texts as people type."""
    listed = Counter({line.split()[0]: int(line.split()[1]) for line in data.lines("language/ug_word_counts.txt")})
    rows = (row for name in data.names("corpus/") for row in data.rows(name))
    typed = Counter(word for row in rows for word in UYGHUR_WORD.findall(row["text"]))
    shares: Counter[str] = Counter()
    for counts in (listed, typed):
        total = counts.total()
        shares.update({form: count / total for form, count in counts.items()})
    for form, share in shares.most_common(SLOTS["ug"]):
        for written in (uyghur.convert(form, "latin"), uyghur.convert(form, "cyrillic")):
            shares[written] += OTHER_SCRIPT * share
            shares[written.capitalize()] += OTHER_SCRIPT * CAPITALIZED * share
    return shares


def typed_counts(data: Data, code: str) -> Counter[str]:
    """In how many of the language's texts each form stands. Most languages have none here."""
    rows = (row for name in data.names(f"summaries/{code}_") for row in data.rows(name))
    texts = (" ".join(row.get("texts") or [row["text"]]) for row in rows)
    return Counter(form for text in texts for form in set(WORD.findall(text)))


def wordfreq_shares(code: str, most: int, typed: Counter[str]) -> Counter[str]:
    shares: Counter[str] = Counter()
    for form, share in islice(wordfreq.get_frequency_dict(code).items(), most):
        capitalized = (re.sub("^i", "İ", form) if code == "tr" else form).capitalize()
        # The guess counts as one text.
        seen = 1 + typed[form] + typed[capitalized]
        shares[form] += share * (1 + typed[form]) / seen
        shares[capitalized] += share * (CAPITALIZED + typed[capitalized]) / seen
        if code == "fr" and form[0] in "aeiouéêh":
            shares.update({article + form: ELIDED * share for article in ("l'", "d'", "l’", "d’")})
    return shares


def tables(data: Data) -> dict[str, bytes]:
    found = {}
    for code, slots in SLOTS.items():
        if code == "ug":
            shares = uyghur_shares(data)
        else:
            shares = wordfreq_shares(code, OFFERED * slots, typed_counts(data, code))
        shares.update(dict.fromkeys(NUMBERS, NUMBER))
        forms = [form for form, _ in shares.most_common(OFFERED * slots)]
        found[f"forms/{code}.bin"] = _core.forms_table(code, forms, slots)
    return found
