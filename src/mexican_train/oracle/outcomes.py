"""What the scores at the end of a play-out mean for one seat."""

import math
from enum import IntEnum

import numpy as np

from mexican_train.kernel.machine import Array
from mexican_train.kernel.playouts import WENT_OUT
from mexican_train.oracle.evidence import Evidence, reading_a_view
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.view import View

LAST_ROUNDS = 3  # in which the chance of winning the game is worked out
# Outcomes are whole numbers of this part of a pip, or of a certainty, so that sums are exact.
UNIT = 840
# How much a player's score in a round varies about the table's mean, per pip of the top double.
USUAL_SPREAD = 0.9
USUAL_SPREAD_COUNTS_AS = 8  # scores
WIN_IN_PIPS = 400


class Measure(IntEnum):
    PIPS = 0
    OUT = 1
    MARGIN = 2
    WIN = 3
    WORTH = 4  # to a player who plays to win: the margin, and the game itself once it is in sight


class Stakes:
    def __init__(self, view: View, evidence: Evidence) -> None:
        public = evidence.public
        self._seat = evidence.seat
        self._rounds_to_come = public.rules.round_count - public.index - 1
        self.game_in_sight = self._rounds_to_come < LAST_ROUNDS
        with reading_a_view():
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
        usual = USUAL_SPREAD_COUNTS_AS * (USUAL_SPREAD * 2 * public.rules.set) ** 2
        self._spread = math.sqrt((squares + usual) / (so_far.size + USUAL_SPREAD_COUNTS_AS))

    def outcomes(self, scores: Array) -> Array:
        """From scores by deal, move and seat, to outcomes by measure, deal and move."""
        points = np.maximum(scores, 0)
        own = points[..., self._seat]
        margin = (points.sum(axis=-1) - own) * (UNIT // (scores.shape[-1] - 1)) - own * UNIT
        win = self._win(points + self._totals) if self.game_in_sight else np.zeros_like(own)
        out = scores[..., self._seat] == WENT_OUT
        return np.stack([own * UNIT, out * UNIT, margin, win, margin + WIN_IN_PIPS * win])

    def _win(self, totals: Array) -> Array:
        """The rounds to come are taken as luck, among equals."""
        behind = totals - totals.min(axis=-1, keepdims=True)
        if not self._rounds_to_come:
            return np.asarray((behind[..., self._seat] == 0) * UNIT)
        # A softmax of this width is the chance of being lowest, under noise of that spread.
        width = self._spread * math.sqrt(6 * self._rounds_to_come) / math.pi
        odds = np.exp(-behind / width)
        return np.asarray(np.rint(odds[..., self._seat] / odds.sum(axis=-1) * UNIT), np.int64)
