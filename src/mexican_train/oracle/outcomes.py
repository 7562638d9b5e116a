"""What the scores at the end of a play-out mean for one seat."""

import math
from enum import IntEnum

import numpy as np

from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.codes import WENT_OUT
from mexican_train.oracle.evidence import Evidence, refusing_bad_views
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.view import View

# The chance of winning the game is worked out in this many last rounds. That is a judgment: before
# them, one round changes it too little to measure.
LAST_ROUNDS = 3
# Outcomes are whole numbers of 840ths, so that their sums are exact in any order. Every number up
# to 8 divides it, so a mean over the other players is whole too.
UNIT = 840
# The prior for how much a round's scores vary. Their standard deviation is taken to be PRIOR_SPREAD
# times the pips of the top double, and that guess counts for as much as PRIOR_SCORES real scores.
# Both are judgments, and the game's own scores soon outweigh them.
PRIOR_SPREAD = 0.9
PRIOR_SCORES = 8
# A win is worth this many pips of margin. It is a judgment: large enough that the game comes first,
# and small enough that the margin still decides when the game is all but settled.
WIN_IN_PIPS = 400


class Measure(IntEnum):
    PIPS = 0  # the points that the seat is left with
    OUT = 1  # whether it went out
    MARGIN = 2  # the mean of the others' points, less its own
    WIN = 3  # its chance of winning the game, which is taken as 0 before the last rounds
    UTILITY = 4  # for a player who plays to win: the margin, plus WIN_IN_PIPS times the WIN


class Stakes:
    """The state of the game, which decides what a round's scores are worth."""

    def __init__(self, view: View, evidence: Evidence) -> None:
        public = evidence.public
        self._seat = evidence.seat
        self._rounds_to_come = public.rules.round_count - public.index - 1
        self.in_last_rounds = self._rounds_to_come < LAST_ROUNDS
        with refusing_bad_views():
            scores = view.get("scores", [])
            if any(
                len(row) != public.players
                or not all(type(n) is int and 0 <= n < 10**6 for n in row)
                for row in scores
            ):
                raise BadInputError(
                    "The view contradicts itself: its scores don't fit its players."
                )
        so_far = np.array(scores, np.int64).reshape(-1, public.players)
        self._totals = so_far.sum(axis=0)
        squares = so_far.var(axis=1, ddof=1).sum() * public.players
        prior = PRIOR_SCORES * (PRIOR_SPREAD * 2 * public.rules.set) ** 2
        self._spread = math.sqrt((squares + prior) / (so_far.size + PRIOR_SCORES))

    def outcomes(self, scores: IntArray) -> IntArray:
        """Turns `scores[deal, move, seat]` into `outcomes[measure, deal, move]`, in UNITs."""
        points = np.maximum(scores, 0)
        own = points[..., self._seat]
        margin = (points.sum(axis=-1) - own) * (UNIT // (scores.shape[-1] - 1)) - own * UNIT
        win = self._win(points + self._totals) if self.in_last_rounds else np.zeros_like(own)
        out = scores[..., self._seat] == WENT_OUT
        return np.stack([own * UNIT, out * UNIT, margin, win, margin + WIN_IN_PIPS * win])

    def _win(self, totals: IntArray) -> IntArray:
        """The chance of winning from these totals, if only luck decides the rounds to come."""
        behind = totals - totals.min(axis=-1, keepdims=True)
        if not self._rounds_to_come:
            return np.asarray((behind[..., self._seat] == 0) * UNIT)
        # If each total gets Gumbel noise, the chance of being lowest is a softmax. This width gives
        # that noise the standard deviation of the rounds to come.
        width = self._spread * math.sqrt(6 * self._rounds_to_come) / math.pi
        odds = np.exp(-behind / width)
        return np.asarray(np.rint(odds[..., self._seat] / odds.sum(axis=-1) * UNIT), np.int64)
