"""Means of play-outs, with standard errors by the method of batch means.

Deals in one batch come from one Markov chain, so they resemble each other, but batches are
independent. An error is the larger of what the single deals and the batches' means give, so it
takes in the sampler's own noise.
"""

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.results import UNIT
from mexican_train.oracle.outcomes import Measure


class Tally:
    """Running sums for moves that have all met the same deals."""

    def __init__(self, moves: list[str], least_errors: FloatArray, surprise: float = 0) -> None:
        """A move's pips have at least that error, even if all its play-outs agree. Unless it is 0,
        they also allow for one more play-out that differs from the rest by `surprise`."""
        self.moves, self._least_errors = moves, least_errors
        self._surprise = surprise
        self.deals = self.batches = 0
        self._sums = np.zeros((len(Measure), len(moves)))
        # Sums of products for each measure and pair of moves: first over deals, then over batches.
        self._products = np.zeros((2, len(Measure), len(moves), len(moves)))

    def add(self, outcomes: IntArray) -> None:
        """Adds one batch, whose outcomes are by measure, then by deal, then by move."""
        deals, sums = outcomes.shape[1], outcomes.sum(axis=1) / UNIT
        self.deals += deals
        self.batches += 1
        self._sums += sums
        figures = outcomes / UNIT
        self._products[0] += figures.transpose(0, 2, 1) @ figures
        self._products[1] += sums[:, :, None] * sums[:, None, :] / deals

    def keep(self, places: list[int]) -> None:
        self.moves = [self.moves[place] for place in places]
        self._sums, self._least_errors = self._sums[:, places], self._least_errors[places]
        self._products = self._products[:, :, places][..., places]

    def means(self, measure: Measure) -> FloatArray:
        return np.asarray(self._sums[measure] / self.deals)

    def errors(self, measure: Measure) -> FloatArray:
        errors = self._error(self._sums[measure], self._products[:, measure].diagonal(0, 1, 2))
        if measure != Measure.PIPS:
            return errors
        errors = np.maximum(errors, self._surprise / self.deals)
        # Rounding can leave a trace of an error where the outcome is forced.
        return np.where(self._least_errors > 0, np.maximum(errors, self._least_errors), 0)

    def gaps(self, measure: Measure, place: int) -> tuple[FloatArray, FloatArray]:
        """Each move's mean less one move's, and the errors of those paired differences."""
        products, gaps = (
            self._products[:, measure],
            self._sums[measure] - self._sums[measure, place],
        )
        squares = (
            products.diagonal(0, 1, 2) + products[:, place, place, None] - 2 * products[:, place]
        )
        errors = self._error(gaps, squares)
        if measure == Measure.PIPS:
            errors = np.maximum(errors, np.hypot(self._least_errors, self._least_errors[place]))
        errors[place] = 0
        return gaps / self.deals, errors

    def _error(self, sums: FloatArray, squares: FloatArray) -> FloatArray:
        degrees_of_freedom = np.maximum([[self.deals - 1], [self.batches - 1]], 1)
        variances = (squares - sums**2 / self.deals) / degrees_of_freedom / self.deals
        return np.asarray(np.sqrt(variances.max(axis=0).clip(0)))
