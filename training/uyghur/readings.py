"""Every reading of every word as a stem and an ending, and a first guess at which are right."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from training.uyghur import grammar
from training.uyghur.grammar import ANY_CONTEXT, ANY_KIND, BARE, KIND_BITS, NOUN, VERB, VOWELS, Ending, Shape
from training.uyghur.words import FUNCTION_LEMMAS, PRONOUNS

from xulase._core import uyghur_fits

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Lemma = tuple[str, int]

ROUNDS = 12
# What each letter of a stem costs. Without it, inflected forms become stems and take over their own inflections.
LETTER = 0.35
# The weight of a stem that no other word supports.
NOVELTY = 0.02
# Suffixes that make new verbs: from nouns, and the passive, causative and reciprocal of other verbs.
DERIVED_VERB = re.compile("(l[ae][nşt]?|[iuü][lnş]|[dt][uü]r|[ğqgk][uü]z)$")


@dataclass
class Readings:
    """The columns `word`, `shape`, `ending`, `lemma`, `chain`, `slot` and `prior` have a row for each reading."""

    words: list[str]
    counts: Floats
    lemmas: list[Lemma]
    shapes: list[Shape]
    shape_lemmas: Ints
    endings: list[Ending]
    """The first two are the empty endings of nouns and verbs."""
    ending_chains: Ints
    word: Ints
    shape: Ints
    ending: Ints

    def __post_init__(self) -> None:
        self.lemma = self.shape_lemmas[self.shape]
        self.chain = self.ending_chains[self.ending]
        self.slot = np.array([ending.slot for ending in self.endings])[self.ending]
        self.kind = np.array([kind for _, kind in self.lemmas])[self.lemma]
        self.prior = np.array([shape.priors for shape in self.shapes])[self.shape, self.slot]
        self.starts = np.flatnonzero(np.diff(self.word, prepend=-1))

    def normalized(self, weights: Floats) -> Floats:
        """Each reading's share of the weight of its word."""
        return weights / np.bincount(self.word, weights)[self.word]

    def best(self, scores: Floats) -> Ints:
        """For each word, its reading with the highest score."""
        return np.lexsort((-scores, self.word))[self.starts]

    def by_lemma(self, weights: Floats) -> Floats:
        return np.bincount(self.lemma, weights, len(self.lemmas))


def enumerate_readings(counts: dict[str, int]) -> Readings:
    closed = FUNCTION_LEMMAS
    counts = dict.fromkeys(sorted(closed), 10) | counts
    words = sorted(counts)
    endings = [Ending("", (), BARE, ANY_CONTEXT | KIND_BITS[kind], grammar.Traits.NONE) for kind in (NOUN, VERB)]
    endings += grammar.endings({word[at:] for word in words for at in range(1, len(word))})
    spelled = defaultdict(list)
    for index, ending in enumerate(endings):
        spelled[ending.letters].append(index)

    def cuts(word: str) -> Iterator[tuple[str, int]]:
        for at in range(1, len(word) + 1):
            # A plural pronoun is a word of its own.
            if not (word[at : at + 3] == "lar" and word[: at + 3] in PRONOUNS):
                for index in spelled.get(word[at:], ()):
                    yield word[:at], index

    # Propose stems loosely, then keep the readings that the grammar really gives them.
    support: Counter[Lemma] = Counter()
    for word in words:
        stems = {(stem, VERB if endings[index].fit & KIND_BITS[VERB] else NOUN) for stem, index in cuts(word)}
        support.update({(lemma, kind) for stem, kind in stems for lemma in _unweakened(stem)})
    proposed = {(word, NOUN) for word in words} | {
        (lemma, kind)
        for (lemma, kind), forms in support.items()
        if forms >= (5 if kind == NOUN else 1 if len(lemma) > 4 and DERIVED_VERB.search(lemma) else 3)
    }
    lemmas = sorted(lemma for lemma in proposed if lemma[0] in counts or _is_plausible(lemma[0]))
    tiny = {lemma for lemma in closed if len(lemma) <= 2}
    shapes, shape_lemmas, shaped = [], [], defaultdict(list)
    for index, (lemma, kind) in enumerate(lemmas):
        for shape in grammar.shapes(lemma, kind):
            if lemma in PRONOUNS or (_is_plausible(lemma) and not (kind == NOUN and lemma in tiny)):
                shaped[shape.letters].append(len(shapes))
            elif shape.letters == lemma and kind == NOUN:
                shaped[lemma].append(len(shapes))
                shape = shape._replace(priors=(1, 0, 0, 0))
            shapes.append(shape)
            shape_lemmas.append(index)

    rows = [
        (number, shape, ending)
        for number, word in enumerate(words)
        for stem, ending in ([(word, NOUN)] if word in closed else cuts(word))
        for shape in shaped.get(stem, ())
        if shapes[shape].priors[endings[ending].slot] and uyghur_fits(shapes[shape].fit, endings[ending].fit)
    ]
    chains: dict[tuple[int, tuple[str, ...]], int] = {}
    ending_chains = [chains.setdefault((ending.fit & ANY_KIND, ending.chain), len(chains)) for ending in endings]
    frequencies = np.array([counts[word] for word in words], float)
    columns = np.array(rows).T
    return Readings(
        words, frequencies, lemmas, shapes, np.array(shape_lemmas), endings, np.array(ending_chains), *columns
    )


def _unweakened(stem: str) -> list[str]:
    for at in (len(stem) - 1, len(stem) - 2):
        if at >= 0 and stem[at] in "ié":
            return [stem, *(stem[:at] + vowel + stem[at + 1 :] for vowel in "ae")]
    return [stem]


def _is_plausible(lemma: str) -> bool:
    return len(lemma) > 1 and any(letter in VOWELS for letter in lemma)


def estimate(readings: Readings, start: Floats | None = None, rounds: int = ROUNDS) -> Floats:
    """The probability of each reading, by expectation maximisation over word types.

    A word's own vote is left out of its stem's count. Otherwise every word would end up as its own stem.
    """
    r = readings
    pair = np.unique(r.word * len(r.lemmas) + r.lemma, return_inverse=True)[1]
    chain_kinds = np.zeros(r.ending_chains.max() + 1, int)
    chain_kinds[r.chain] = r.kind
    bare = np.zeros(len(r.lemmas), bool)
    bare[r.lemma[r.slot == BARE]] = True
    # Nouns nearly always occur without a suffix too. Verbs often do not.
    prior = r.prior * np.where(bare[r.lemma] | (r.kind == VERB), 1, 0.02)
    derived = np.array([len(lemma) > 4 and bool(DERIVED_VERB.search(lemma)) for lemma, _ in r.lemmas])[r.lemma]
    novelty = NOVELTY * np.where(r.kind == NOUN, np.where(r.slot == BARE, 1, 0.1), np.where(derived, 1, 0.001))
    posterior = r.normalized(prior * 0.5 ** np.array([len(ending.chain) for ending in r.endings])[r.ending])
    posterior = posterior if start is None else start
    prior *= LETTER ** np.array([len(lemma) for lemma, _ in r.lemmas])[r.lemma]
    for _ in range(rounds):
        others = np.maximum(r.by_lemma(posterior)[r.lemma] - np.bincount(pair, posterior)[pair], 0)
        chains = np.bincount(r.chain, posterior, len(chain_kinds)) + 0.01
        chains /= np.bincount(chain_kinds, chains)[chain_kinds]
        posterior = r.normalized((others + novelty) * chains[r.chain] * prior)
    return posterior
