"""Sums of play-outs, and how far they can be trusted."""

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel.machine import Array
from mexican_train.oracle.outcomes import UNIT, Measure

Reals = NDArray[np.float64]


class Tally:
    """Of moves that have all met the same deals.

    Deals in one batch resemble each other, and batches don't. So an error is the larger of what
    the deals and what the batches give, and the second takes in the sampler's own noise.
    """

    def __init__(self, moves: list[str]) -> None:
        self.moves = moves
        self.deals = self.batches = 0
        self._sums = np.zeros((len(Measure), len(moves)))
        # Of deals and then of batches, by measure and by two moves.
        self._products = np.zeros((2, len(Measure), len(moves), len(moves)))

    def add(self, outcomes: Array) -> None:
        """One batch, by measure, then by deal, then by move."""
        deals, sums = outcomes.shape[1], outcomes.sum(axis=1) / UNIT
        self.deals += deals
        self.batches += 1
        self._sums += sums
        self._products[0] += outcomes.transpose(0, 2, 1) @ outcomes / UNIT**2
        self._products[1] += sums[:, :, None] * sums[:, None, :] / deals

    def keep(self, places: list[int]) -> None:
        self.moves = [self.moves[place] for place in places]
        self._sums = self._sums[:, places]
        self._products = self._products[:, :, places][..., places]

    def means(self, measure: Measure) -> Reals:
        return np.asarray(self._sums[measure] / self.deals)

    def errors(self, measure: Measure) -> Reals:
        return self._error(self._sums[measure], self._products[:, measure].diagonal(0, 1, 2))

    def spread(self, measure: Measure) -> float:
        """The standard deviation of one play-out, over all the moves."""
        variances = self._products[0, measure].diagonal() / self.deals - self.means(measure) ** 2
        return float(np.sqrt(variances.mean().clip(0)))

    def gaps(self, measure: Measure, place: int) -> tuple[Reals, Reals]:
        """Each move's mean less one move's, and the errors of those paired differences."""
        products, gaps = (
            self._products[:, measure],
            self._sums[measure] - self._sums[measure, place],
        )
        squares = (
            products.diagonal(0, 1, 2) + products[:, place, place, None] - 2 * products[:, place]
        )
        return gaps / self.deals, self._error(gaps, squares)

    def _error(self, sums: Reals, squares: Reals) -> Reals:
        freedom = np.maximum([[self.deals - 1], [self.batches - 1]], 1)
        variances = (squares - sums**2 / self.deals) / freedom / self.deals
        return np.asarray(np.sqrt(variances.max(axis=0).clip(0)))
