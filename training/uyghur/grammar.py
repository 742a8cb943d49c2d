"""Uyghur inflection: which suffixes follow which, and how they and the stem change shape.

Words are spelled here with one Latin character for each letter, and no hamza.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntFlag
from itertools import product
from typing import NamedTuple

from xulase._core import TRAIT_BITS, UYGHUR_FIT_BITS

ARABIC = "اەبپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىي"
LETTERS = "aebptjçxdrzžsşğfqkgñlmnhouöüwéiy"
FROM_ARABIC = str.maketrans(ARABIC, LETTERS, "ئ")
TO_ARABIC = str.maketrans(LETTERS, ARABIC)
VOWELS = "aeouöüéi"

NOUN, VERB = 0, 1
# What follows a stem: nothing, a suffix that leaves its last syllable closed, or one that opens it, which weakens
# a and e. Stems of one syllable weaken only before a high vowel.
BARE, CLOSED, HIGH, LOW = range(4)
AFTER_VOWEL, AFTER_VOICED, AFTER_VOICELESS = range(3)

Traits = IntFlag("Traits", {"NONE": 0, **TRAIT_BITS})
# A fit is a set of these bits: a word class, and the contexts that a stem offers or an ending needs.
KIND_BITS = (UYGHUR_FIT_BITS["NOUN"], UYGHUR_FIT_BITS["VERB"])
ANY_KIND = sum(KIND_BITS)
ANY_CONTEXT = sum(UYGHUR_FIT_BITS.values()) - ANY_KIND
_HARMONY_BITS = [[UYGHUR_FIT_BITS[f"{side}_{lips}"] for lips in ("UNROUNDED", "ROUNDED")] for side in ("FRONT", "BACK")]
_FINAL_BITS = [UYGHUR_FIT_BITS[name] for name in ("AFTER_VOWEL", "AFTER_VOICED", "AFTER_VOICELESS")]

# A is a or e, I is i, u or ü, U is u or ü, D is d or t, K is q or k, and G is one of gh, g, q and k, as harmony
# demands. A weakens to i in an open syllable, and É from e to é. (x) appears only after a consonant and [x] only after
# a vowel. | keeps the vowel before it from weakening.
# Each group of suffixes lists its members, the groups that may follow (with "." for the end), and the traits it adds.
CLITICS = "clitic copula ."
NOMINAL = f"plural possessive case {CLITICS}"
TENSES = (
    "past conditional present question habitual participle noun infinitive converb evidential remote wish adverbial"
)
SUFFIXES: dict[str, tuple[str, str, Traits]] = {
    "plural": ("lAr", f"possessive case {CLITICS}", Traits.NONE),
    "possessive": ("[s]i (I)m (I)ñ (i)miz (i)ñiz (I)ñlar", f"case {CLITICS}", Traits.POSSESSIVE),
    "case": ("niñ ni GA DA Din Giçe Dek çilik", CLITICS, Traits.CASE),
    "relative": ("Diki niñki Dikisi niñkisi", "relative_plural case clitic .", Traits.CASE),
    "relative_plural": ("lAr ler", "possessive case clitic .", Traits.NONE),
    "clitic": ("mu la çu ğu qu ki lamu mikin", ".", Traits.CASE),
    "copula": ("Dur Durki Dursiz men sen miz siler midi |idi |idim |iken ken mudur mikem miş", ".", Traits.CASE),
    "aspect": ("(I)wal (I)wÉt (I)wÉr", f"ability negative progressive {TENSES} .", Traits.NONE),
    "ability": ("[y]AlA", f"progressive {TENSES}", Traits.NONE),
    "inability": ("[y]Al", "negative", Traits.NONE),
    "negative": ("mA (I)wAtmA", f"negative_only {TENSES} .", Traits.NONE),
    "negative_only": ("y yla ymu stin stinla", ".", Traits.PREDICATE),
    "negative_participle": ("mAs mAsliK", NOMINAL, Traits.PARTICIPLE),
    "progressive": ("|(I)wat mAywat", TENSES, Traits.NONE),
    "past": ("Di DIm DIñ Diñiz Duq DIñlar Dila DIñizlar", "clitic .", Traits.PREDICATE),
    "conditional": ("sA sAm sAñ sAñiz sAK sAñlar sila", "clitic past_copula .", Traits.PREDICATE),
    "present": ("(i)[y]", "person future_participle hearsay", Traits.NONE),
    "question": ("(A)m", "person future_participle hearsay past_copula", Traits.NONE),
    "person": ("du men sen siz miz siler sizler la duq di", "clitic .", Traits.PREDICATE),
    "hearsay": ("Diken Dikenmen Dikensiz Dikensen Dikenmiz Dikensiler Dikenduq Dimiş", "clitic .", Traits.PREDICATE),
    "habitual": (
        "(At)[yt]ti (At)[yt]tuq (A)rmen (A)rmiz (A)rsiz (A)rsen (A)rmu (A)r",
        "past_person clitic .",
        Traits.PREDICATE,
    ),
    "past_person": ("m ñ ñiz ñlar ken", "clitic .", Traits.PREDICATE),
    "past_copula": (
        "|idi |idim |idiñ |idiñiz |iduq ti tim tiñ tiñiz tuq midi midiñ midiñiz midu miken",
        "clitic .",
        Traits.PREDICATE,
    ),
    "participle": ("GAn", f"abstract perfect past_copula {NOMINAL}", Traits.PARTICIPLE),
    "future_participle": ("diğAn", f"abstract perfect past_copula {NOMINAL}", Traits.PARTICIPLE),
    "perfect": ("du dimen miz siz siler |iken |ikenmen ken çe séri", "clitic .", Traits.PREDICATE),
    "abstract": ("liK", NOMINAL, Traits.NONE),
    "noun": ("(I)ş", f"manner {NOMINAL}", Traits.PARTICIPLE),
    "manner": ("içe imçe imizçe iñizçe", ".", Traits.PREDICATE),
    "infinitive": ("mAK", NOMINAL, Traits.PARTICIPLE),
    "intention": ("mAKçi mAKtA", f"past_copula perfect {CLITICS}", Traits.PREDICATE),
    "desire": ("GUm GUñ GUsi GUmiz GUñiz GUliri", f"case {CLITICS}", Traits.PARTICIPLE),
    "converb": ("(I)p", "clitic .", Traits.PREDICATE),
    "evidential": (
        "(I)ptu (I)pti (I)ptimen (I)pmen (I)psen (I)psiz (I)ptimiz (I)pmiz (I)psiler (I)ptiken (I)ptila (I)ptudek"
        " (I)ptumiş (I)ptimiş (I)ptuq (I)ptikenmen (A)rsiler",
        "clitic .",
        Traits.PREDICATE,
    ),
    "remote": ("(I)widi (I)wédi", "past_person clitic .", Traits.PREDICATE),
    "wish": ("(A)y (A)yli (I)ñ (I)ñlar (I)ñizlar sun Gin GAy GAysiz Gine", "clitic .", Traits.PREDICATE),
    "adverbial": ("GAç GAçKA Gili Giçe GUçe GUdek Gidek GUçilik Giniçe GInçe", "clitic .", Traits.PREDICATE),
}
# Groups that may stand wherever another may.
ALTERNATIVES = {
    "case": "relative",
    "ability": "inability",
    "negative": "negative_participle",
    "infinitive": "intention desire",
}
# Suffixes of these groups are added to any attested chain, whether or not the result is attested too.
PRODUCTIVE = {"plural", "possessive", "case", "past", "conditional", "person", "participle", "future_participle"}
FIRST = {NOUN: NOMINAL, VERB: f"aspect ability negative progressive {TENSES}"}
_WEAKENS = re.compile(f"[ÂÊÉ](?=[^{VOWELS}ÂÊÉ|][{VOWELS}ÂÊÉ])")
_SETTLED = str.maketrans("ÂÊÉ", "aee", "|")


class Context(NamedTuple):
    """All that a suffix needs to know about what it follows."""

    back: bool
    rounded: bool
    final: int

    def bits(self) -> int:
        return _HARMONY_BITS[self.back][self.rounded] | _FINAL_BITS[self.final]


@dataclass
class Ending:
    """One spelling of a chain of suffixes. `fit` holds the word class and the contexts that spell it so."""

    letters: str
    chain: tuple[str, ...]
    slot: int
    fit: int
    traits: Traits


def endings(attested: set[str]) -> list[Ending]:
    """Every spelling of each chain of suffixes that ends some word, given the set of all word tails."""
    found: dict[tuple[int, tuple[str, ...], str, int], Ending] = {}
    starts = [Context(*values) for values in product((True, False), (True, False), range(3))]

    def extend(
        kind: int, chain: tuple[str, ...], spelled: list[tuple[str, Context]], after: str, had: Traits, seen: bool
    ) -> None:
        for group in _groups(after):
            suffixes, following, added = SUFFIXES[group]
            # A finite form is nothing else, whatever it was built from.
            traits = Traits.PREDICATE if (had | added) & Traits.PREDICATE else had | added
            for suffix in suffixes.split():
                longer = [_attach(text, context, suffix) for text, context in spelled]
                name = (*chain, f"{group}:{suffix}")
                if "." in following:
                    is_attested = any(text.translate(_SETTLED) in attested for text, _ in longer)
                    if not is_attested and (group not in PRODUCTIVE or not seen):
                        continue
                    for start, (text, _) in zip(starts, longer, strict=True):
                        letters, slot = text.translate(_SETTLED), _slot(text, start)
                        final = traits or (Traits.PREDICATE if kind == VERB else Traits.NONE)
                        ending = Ending(letters, name, slot, KIND_BITS[kind], final)
                        found.setdefault((kind, name, letters, slot), ending).fit |= start.bits()
                if len(name) < 8 and name[-1] not in chain:
                    extend(kind, name, longer, following, traits, "." not in following or is_attested)

    for kind, first in FIRST.items():
        extend(kind, (), [("", start) for start in starts], first, Traits.NONE, True)
    return list(found.values())


def _groups(names: str) -> list[str]:
    return [group for name in names.split() if name != "." for group in (name, *ALTERNATIVES.get(name, "").split())]


def _attach(text: str, context: Context, suffix: str) -> tuple[str, Context]:
    back, rounded, final = context
    absent = r"\(.*?\)|[][]" if final == AFTER_VOWEL else r"\[.*?\]|[()]"
    for symbol in re.sub(absent, "", suffix):
        hard = final == AFTER_VOICELESS
        letter = {
            "A": "ÊÂ"[back],
            "I": "üu"[back] if rounded else "i",
            "U": "üu"[back],
            "D": "dt"[hard],
            "K": "kq"[back],
            "G": ("gğ", "kq")[hard][back],
        }.get(symbol, symbol)
        text += letter
        if sound := letter.translate(_SETTLED):
            final = _final(sound)
            if final == AFTER_VOWEL:
                rounded = sound in "ouöü"
                back = back if sound in "ié" else sound in "aou"
            elif sound in "ğq":
                back = True
    return _WEAKENS.sub(lambda vowel: "é" if vowel[0] == "É" else "i", text), Context(back, rounded, final)


def _final(letter: str) -> int:
    return AFTER_VOWEL if letter in VOWELS else AFTER_VOICELESS if letter in "ptçxsşfqkh" else AFTER_VOICED


def _slot(text: str, start: Context) -> int:
    letters = text.translate(_SETTLED)
    if start.final == AFTER_VOWEL:
        return HIGH if text[0] != "|" and letters[1:2] in tuple(VOWELS) else CLOSED
    if letters[0] not in VOWELS or (text.startswith("|i") and not letters.startswith("iwat")):
        return CLOSED
    return LOW if letters[0] in "ae" else HIGH


class Shape(NamedTuple):
    """A spelling of a stem, with its prior probability in each slot."""

    letters: str
    change: str
    fit: int
    priors: tuple[float, float, float, float]


CHANGES = ("none", "resisted", "weakened", "dropped", "voiced", "glide", "doubled")


def shapes(lemma: str, kind: int) -> Iterator[Shape]:
    """The spellings that a stem may take before its endings."""
    vowels = [at for at, letter in enumerate(lemma) if letter in VOWELS]
    if not vowels:
        yield Shape(lemma, "none", _fit(lemma, lemma, kind), (1, 1, 1, 1))
        return
    last, short = vowels[-1], len(vowels) == 1
    before, vowel, coda = lemma[:last], lemma[last], lemma[last + 1 :]

    def shape(letters: str, change: str, high: float, low: float = 0) -> Shape:
        plain = float(letters == lemma)
        return Shape(letters, change, _fit(lemma, letters, kind), (plain, plain, high, low))

    weak = lemma
    if vowel in "ae" and len(coda) <= 1:
        weak = before + ("é" if short else "i") + coda
        resists = 0.15 if kind == NOUN else 0.01
        yield shape(lemma, "resisted", resists, 1 if short else resists)
        yield shape(weak, "weakened", 1, 0.1 if short else 1)
    else:
        yield shape(lemma, "none", 1, 1)
    if kind == NOUN and not short and vowel in "iuü" and len(coda) == 1 and vowels[-2] == last - 2:
        yield shape(before + coda, "dropped", 0.2)
    if coda in ("k", "q", "p") and (kind == NOUN) != (short or coda == "p"):
        yield shape(weak[:-1] + {"k": "g", "q": "ğ", "p": "w"}[coda], "voiced", 0.01)
    if short and not coda:
        yield shape({"su": "sü"}.get(lemma, weak) + "y", "glide", 0.5)
    if short and kind == NOUN and len(coda) == 1:
        yield shape(lemma + coda, "doubled", 0.005)


def _fit(lemma: str, letters: str, kind: int) -> int:
    vowel = next((letter for letter in reversed(lemma) if letter in VOWELS), "i")
    # i and é are neutral, and voiced stops at the end of a word are said voiceless but spelled either way.
    backs = (True, False) if vowel in "ié" else (vowel in "aou",)
    finals = (AFTER_VOICED, AFTER_VOICELESS) if letters[-1] in "bdgğjwh" else (_final(letters[-1]),)
    fit = KIND_BITS[kind]
    for back, final in product(backs, finals):
        fit |= Context(back, vowel in "ouöü", final).bits()
    return fit | (Context(False, True, finals[0]).bits() if letters == "süy" else 0)
