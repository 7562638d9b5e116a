"""Sums of play-outs. They are whole numbers, so the order of adding can't change the answer."""

import math

import numpy as np
from numpy.typing import NDArray

from mexican_train.oracle.advice import RankedMove

# Two moves are too close to call within this many standard errors of their difference,
CLEAR_ERRORS = 2.0
# or within this many pips, which no player would notice.
CLEAR_PIPS = 0.1


class Tally:
    def __init__(self, moves: list[str]) -> None:
        self.moves = moves
        self.deals = 0
        self._dropped: list[RankedMove] = []
        self._pips = np.zeros(len(moves), np.int64)
        self._outs = np.zeros(len(moves), np.int64)
        self._products = np.zeros((len(moves), len(moves)), np.int64)

    def add(self, pips: NDArray[np.int64], went_out: NDArray[np.int64]) -> None:
        """Both are by deal, then by move."""
        self.deals += len(pips)
        self._pips += pips.sum(axis=0)
        self._outs += went_out.sum(axis=0)
        self._products += pips.T @ pips

    @property
    def playouts(self) -> int:
        return self.deals * len(self.moves) + sum(ranked.playouts for ranked in self._dropped)

    def keep_best(self, count: int) -> list[int]:
        """Returns where those kept stood. The rest keep their figures, and rank below them."""
        kept = self._order()[:count]
        self._dropped = self.ranking()[count:]
        self.moves = [self.moves[index] for index in kept]
        self._pips, self._outs = self._pips[kept], self._outs[kept]
        self._products = self._products[np.ix_(kept, kept)]
        return kept

    def ranking(self) -> list[RankedMove]:
        running = [
            RankedMove(
                move=self.moves[index],
                pips=int(self._pips[index]) / self.deals,
                error=self._standard_error(self._pips[index], self._products[index, index]),
                out=int(self._outs[index]) / self.deals,
                playouts=self.deals,
            )
            for index in self._order()
        ]
        return running + self._dropped

    def too_close(self) -> int:
        """Every move met the same deals, so it is the paired differences that count."""
        best, *others = self._order()
        leaders = 1
        for other in others:
            gap = self._pips[other] - self._pips[best]
            products = self._products
            squares = products[best, best] + products[other, other] - 2 * products[best, other]
            if gap / self.deals > max(
                CLEAR_PIPS, CLEAR_ERRORS * self._standard_error(gap, squares)
            ):
                break
            leaders += 1
        return leaders if leaders > 1 else 0

    def _order(self) -> list[int]:
        return sorted(range(len(self.moves)), key=lambda i: (self._pips[i], -self._outs[i]))

    def _standard_error(self, total: np.int64, squares: np.int64) -> float:
        spread = int(squares) * self.deals - int(total) ** 2
        return math.sqrt(spread / max(self.deals - 1, 1)) / self.deals
