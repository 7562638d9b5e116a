"""What the results of a play-out mean for one seat."""

import math
from collections.abc import Mapping
from enum import IntEnum
from typing import Any

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.results import OUT, POINTS, UNIT
from mexican_train.oracle.evidence import Evidence, refusing_bad_views
from mexican_train.oracle.view_check import MAX_SCORE
from mexican_train.rules.dominoes import full_set
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules

# The chance of winning the game is worked out in this many last rounds, and whenever a round could
# reach the target. That is a judgment: before them, one round changes it too little to measure.
LAST_ROUNDS = 3
# The prior for a round's scores. Their mean and their standard deviation are each taken to be the
# points of PRIOR_DOMINOES average dominoes, before any bonus for going out. That guess counts for
# as much as PRIOR_SCORES real scores. Both are judgments, which the game's scores soon outweigh.
PRIOR_DOMINOES = 1.8
PRIOR_SCORES = 8
# Where a play-out was cut short, the points of a seat that doesn't go out are taken to have a gamma
# distribution of this shape. It is a judgment, and a test checks the chances that it gives.
SHAPE_OF_POINTS = 2.0
# A win is worth this many pips of margin. It is a judgment: large enough that the game comes first,
# and small enough that the margin still decides when the game is all but settled.
WIN_IN_PIPS = 400


class Measure(IntEnum):
    PIPS = 0  # the seat's score: the points that it is left with, or the bonus for going out
    OUT = 1  # whether it went out
    MARGIN = 2  # the mean of the others' points, less its own
    WIN = 3  # its chance of winning the game, which is taken as 0 until it is at stake
    UTILITY = 4  # for a player who plays to win: the margin, plus WIN_IN_PIPS times the WIN


def round_scores(results: IntArray, rules: Rules) -> FloatArray:
    """The kernel's results as the score sheet would have them."""
    return _scores(results, rules) / UNIT


def _scores(results: IntArray, rules: Rules) -> IntArray:
    scores: IntArray = results[..., POINTS] - rules.out_bonus * results[..., OUT]
    return scores


class Stakes:
    """The state of the game, which decides what a round's scores are worth."""

    def __init__(self, view: Mapping[str, Any], evidence: Evidence) -> None:
        """Only the view's `scores` are read. If they are None, the game's state is unknown."""
        public = evidence.public
        self._seat, self._rules = evidence.seat, public.rules
        self._rounds_left = public.rules.round_count - public.index - 1
        so_far = _scores_so_far(view, public.rules, public.players)
        self._totals = so_far.sum(axis=0)
        self._mean, self._spread = _usual_scores(so_far, public.rules)
        unplayed = sum(map(public.rules.points, [*evidence.hand, *evidence.unseen]))
        could_reach_target = public.rules.reaches_target(self._totals + unplayed)
        is_near_the_end = self._rounds_left < LAST_ROUNDS or could_reach_target
        self.game_at_stake = is_near_the_end and view.get("scores", []) is not None

    def likely_rounds_to_come(self) -> int:
        """After this one, if its scores are usual."""
        return int(self._rounds_to_come(np.array(self._totals.max() + self._mean)))

    def outcomes(self, results: IntArray, seed: int = 0) -> IntArray:
        """Turns `results[deal, move, seat]` into `outcomes[measure, deal, move]`, in UNITs."""
        scores = _scores(results, self._rules)
        own = scores[..., self._seat]
        margin = (scores.sum(axis=-1) - own) // (scores.shape[-1] - 1) - own
        win = self._win(results, seed) if self.game_at_stake else np.zeros_like(own)
        out = results[..., self._seat, OUT]
        return np.stack([own, out, margin, win, margin + WIN_IN_PIPS * win])

    def _win(self, results: IntArray, seed: int) -> IntArray:
        """The chance of winning. A play-out that was cut short is given an ending for each seat
        that could go out, with points for the others that keep to their estimates on average."""
        points, outs = results[..., POINTS] / UNIT, results[..., OUT] / UNIT
        win = self._win_after(round_scores(results, self._rules))
        cut_short = ((outs > 0) & (outs < 1)).any(axis=-1)
        if cut_short.any():
            # The estimates for the seats needn't add up to 1. This seat's is kept as it is.
            own = outs[..., [self._seat]]
            chances = outs * (1 - own) / np.maximum(outs.sum(axis=-1, keepdims=True) - own, 1e-9)
            chances[..., [self._seat]] = own
            # Every move of a deal meets the same luck.
            size = len(points), 1, points.shape[-1]
            luck = np.random.default_rng(seed).gamma(SHAPE_OF_POINTS, size=size) / SHAPE_OF_POINTS
            caught = np.maximum(luck * points / np.maximum(1 - outs, 1 / UNIT), 1)[..., None, :]
            endings = np.where(np.eye(size[-1], dtype=bool), -self._rules.out_bonus, caught)
            win = np.where(cut_short, (chances * self._win_after(endings)).sum(axis=-1), win)
        return np.asarray(np.rint(win * UNIT), np.int64)

    def _win_after(self, scores: FloatArray) -> FloatArray:
        """The chance of winning after this round, if only luck decides the rounds to come."""
        totals = self._totals + scores
        behind = totals - totals.min(axis=-1, keepdims=True)
        rounds = self._rounds_to_come(totals.max(axis=-1))
        # If each total gets Gumbel noise, the chance of being lowest is a softmax. This width gives
        # that noise the standard deviation of the rounds to come.
        width = max(self._spread, 1) * np.sqrt(6 * np.maximum(rounds, 1)) / math.pi
        odds = np.exp(-behind / width[..., None])
        by_luck = (odds[..., self._seat] / odds.sum(axis=-1)).clip(1 / UNIT, 1 - 1 / UNIT)
        return np.asarray(np.where(rounds > 0, by_luck, behind[..., self._seat] == 0))

    def _rounds_to_come(self, highest_totals: FloatArray) -> IntArray:
        """All that are left, unless the highest total is likely to reach the target sooner."""
        if not self._rules.target:
            return np.full(highest_totals.shape, self._rounds_left)
        # Whoever gets there first will have had bad luck, taken here as one standard deviation.
        rounds = np.arange(self._rounds_left)
        gains: FloatArray = self._mean * rounds + self._spread * np.sqrt(rounds)
        return np.searchsorted(np.maximum.accumulate(gains), self._rules.target - highest_totals)


def _scores_so_far(view: Mapping[str, Any], rules: Rules, players: int) -> IntArray:
    """By round and seat."""
    with refusing_bad_views():
        scores = view.get("scores") or []
        if any(
            len(row) != players
            or not all(type(n) is int and -rules.out_bonus <= n <= MAX_SCORE for n in row)
            for row in scores
        ):
            raise BadInputError("The view contradicts itself: its scores don't fit its players.")
    return np.array(scores, np.int64).reshape(-1, players)


def _usual_scores(so_far: IntArray, rules: Rules) -> tuple[float, float]:
    """The mean and the standard deviation of a player's score in a round."""
    players, dominoes = so_far.shape[1], full_set(rules.set)
    # An average domino has as many pips as the set's top number. The 0-0 is seldom kept for long.
    dearer = sum(rules.points(domino) - domino.pips for domino in dominoes if domino.pips)
    left_over = PRIOR_DOMINOES * (rules.set + dearer / len(dominoes))
    prior_mean = left_over - rules.out_bonus / players
    # One player in each round scores the bonus, which is that much further from the others' scores.
    prior_variance = left_over**2 + rules.out_bonus * (rules.out_bonus + 2 * left_over) / players
    squares = so_far.var(axis=1, ddof=1).sum() * players
    count = so_far.size + PRIOR_SCORES
    mean = (so_far.sum() + PRIOR_SCORES * prior_mean) / count
    return float(mean), math.sqrt((squares + PRIOR_SCORES * prior_variance) / count)
