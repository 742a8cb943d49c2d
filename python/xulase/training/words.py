"""Fits a weight for each word that several examples have, by ridge regression."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from .contests import Contests
from .forest import Floats

# Nothing is kept of a word that fewer texts have. That guards privacy as well as the fit.
FEWEST_TEXTS = 3
RIDGE = 0.3
ROUNDS = 20
# A smaller weight changes no pick, and would only make the table larger and slower.
LEAST_WEIGHT = 0.1


@dataclass(frozen=True)
class WordUses:
    """For each use of a word in one text: its sentence, its key, and the factor of its weight in the score."""

    sentences: NDArray[np.uint32]
    keys: NDArray[np.uint32]
    factors: NDArray[np.float32]

    @classmethod
    def from_bytes(cls, sentences: bytes, keys: bytes, factors: bytes) -> "WordUses":
        return cls(
            np.frombuffer(sentences, np.uint32), np.frombuffer(keys, np.uint32), np.frombuffer(factors, np.float32)
        )

    def of_sentences(self, kept: NDArray[np.bool_]) -> "WordUses":
        inside, numbers = kept[self.sentences], (np.cumsum(kept) - 1).astype(np.uint32)
        return WordUses(numbers[self.sentences[inside]], self.keys[inside], self.factors[inside])


class WordMatrix:
    """Sentences by words, over several texts that have `sizes` sentences."""

    def __init__(self, texts: Sequence[WordUses], sizes: Sequence[int]) -> None:
        starts = np.cumsum(sizes) - sizes
        rows = np.concatenate([text.sentences + start for text, start in zip(texts, starts, strict=True)])
        self._keys, columns = np.unique(np.concatenate([text.keys for text in texts]), return_inverse=True)
        factors = np.concatenate([text.factors for text in texts])
        self._matrix = csr_matrix((factors, (rows, columns)), (sum(sizes), len(self._keys)))
        owners = np.repeat(np.arange(len(sizes)), sizes)
        by_text = csr_matrix((np.ones(len(owners), np.float32), (owners, np.arange(len(owners))))) @ self._matrix
        self._shared = np.bincount(by_text.indices, minlength=len(self._keys)) >= FEWEST_TEXTS

    def scores(self, weights: Mapping[int, float]) -> Floats:
        return np.asarray(self._matrix @ np.array([weights.get(key, 0.0) for key in self._keys.tolist()], np.float32))

    def fit(self, contests: Contests, start: Floats, weights: Floats) -> dict[int, float]:
        """The weights that best correct the scores `start`."""
        matrix = self._matrix[:, self._shared]
        if not matrix.shape[1]:
            return {}
        # In these units common and rare words settle at the same pace.
        units = (RIDGE + matrix.power(2).T @ (contests.by_row(weights) * contests.shares) / 2) ** -0.5

        def objective(steps: Floats) -> tuple[float, Floats]:
            found = steps * units
            loss, slope = contests.loss_and_slope(start + matrix @ found.astype(np.float32), weights)
            return loss + RIDGE / 2 * (found @ found), (matrix.T @ slope.astype(np.float32) + RIDGE * found) * units

        best = minimize(objective, np.zeros(len(units)), jac=True, method="L-BFGS-B", options={"maxiter": ROUNDS})
        found = best.x * units
        kept = np.abs(found) >= LEAST_WEIGHT
        return dict(zip(self._keys[self._shared][kept].tolist(), found[kept].tolist(), strict=True))
