"""The loss: cross-entropy between the softmax of each text's scores and its sentences' wanted shares."""

from collections.abc import Sequence

import numpy as np

from .forest import Floats


class Contests:
    """Rows in runs of `sizes`, one run for each text. `weights` are by text."""

    def __init__(self, sizes: Sequence[int], wanted: Floats) -> None:
        self._sizes = np.array(sizes)
        self._starts = np.cumsum(sizes) - self._sizes
        self.shares = self._shares(wanted)

    def by_row(self, weights: Floats) -> Floats:
        return np.repeat(weights, self._sizes)

    def slopes(self, scores: Floats, weights: Floats) -> tuple[Floats, Floats]:
        """The loss's first and second derivatives by each score."""
        chances, weight = self._chances(scores), self.by_row(weights)
        return weight * (chances - self.shares), weight * chances * (1 - chances)

    def loss_and_slope(self, scores: Floats, weights: Floats) -> tuple[float, Floats]:
        chances, weight = self._chances(scores), self.by_row(weights)
        return -float((weight * self.shares) @ np.log(chances + 1e-300)), weight * (chances - self.shares)

    def _chances(self, scores: Floats) -> Floats:
        return self._shares(np.exp(scores - self.by_row(np.maximum.reduceat(scores, self._starts)), dtype=np.float64))

    def _shares(self, values: Floats) -> Floats:
        return values / self.by_row(np.add.reduceat(values, self._starts))
