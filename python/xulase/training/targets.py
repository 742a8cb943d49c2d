"""What each sentence of a text would add to a summary, judged by the references."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]

# Added to the words of a sentence in its worth per word. Without it, lucky scraps would be the best sentences.
SMOOTHING_WORDS = 10
# A shared pair of words says more about content than a shared word does.
PAIR_WEIGHT = 1.5
_ODD = np.uint64(0x9E3779B97F4A7C15)


def worths(terms: Keys, sizes: NDArray[np.intp], references: Sequence[Keys]) -> NDArray[np.float64]:
    """The words and word pairs of the references that each sentence holds, per word of its own.

    `terms` are those of the whole text, and `sizes` the number in each sentence.
    """
    owners = np.repeat(np.arange(len(sizes)), sizes)
    inside = owners[1:] == owners[:-1]
    pairs, pair_owners = _pairs(terms)[inside], owners[1:][inside]
    shared = np.zeros(len(sizes))
    for reference in references:
        # The share of the text that the other sentences of such a summary make up.
        rest = max(min(len(reference) / len(terms), 1) - 1 / len(sizes), 0)
        shared += _matches(terms, owners, len(sizes), reference, rest)
        shared += PAIR_WEIGHT * _matches(pairs, pair_owners, len(sizes), _pairs(reference), rest)
    return shared / (sizes + SMOOTHING_WORDS)


def _pairs(terms: Keys) -> Keys:
    return terms[:-1] * _ODD + terms[1:]


def _matches(
    grams: Keys, owners: NDArray[np.intp], sentences: int, reference: Keys, rest: float
) -> NDArray[np.float64]:
    """A match counts for less if the rest of the summary is likely to have it anyway."""
    kinds, wanted = np.unique(reference, return_counts=True)
    if not len(kinds):
        return np.zeros(sentences)
    kind = np.searchsorted(kinds, grams).clip(max=len(kinds) - 1)
    matched = kinds[kind] == grams
    everywhere = np.bincount(kind[matched], minlength=len(kinds))
    cells, own = np.unique(owners[matched] * len(kinds) + kind[matched], return_counts=True)
    sentence, kind = np.divmod(cells, len(kinds))
    supplied = rest * (everywhere[kind] - own) / wanted[kind]
    return np.bincount(sentence, np.minimum(own, wanted[kind]) / (1 + supplied**2), sentences).astype(np.float64)
