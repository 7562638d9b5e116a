"""What is known exactly about each move, without playing anything out.

Play-outs meet only some deals and some replies, so they can never show that a thing is certain.
Only a search of the whole ending can, or a way out that gives nobody else a turn.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.results import OUT, POINTS, RESULT_SIZE, UNIT
from mexican_train.oracle.endings import Outcome, solve_ending
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.going_out import sure_way_out
from mexican_train.oracle.outcomes import WIN_IN_PIPS, Measure, Stakes
from mexican_train.oracle.styles import Style, care_of

# An exact search has no noise, but the others may not reply as often as it supposes. By judgment,
# that leaves an error of this share of the outcomes' standard deviation.
DOUBT_OF_REPLIES = 0.05
LEAST_ERROR = 0.01  # pips, for any outcome that isn't forced


class Certainty:
    """`least_errors` is by legal move. Outcomes are for the moves that are still being compared."""

    def __init__(self, evidence: Evidence, stakes: Stakes, styles: Mapping[int, Style]) -> None:
        self._seat, self._stakes, moves = evidence.seat, stakes, evidence.legal
        care = {seat: care_of(style) for seat, style in styles.items()}
        self._exact: IntArray | None = None
        self._goes_out = np.array([sure_way_out(evidence, move) for move in moves])
        self.least_errors: FloatArray = np.where(self._goes_out, 0, LEAST_ERROR)
        if ending := solve_ending(evidence, care):
            means, errors = zip(*(self._summed_up(ending[str(m)]) for m in moves), strict=True)
            self._exact, self.least_errors = np.stack(means, axis=1), np.array(errors)

    @property
    def is_exact(self) -> bool:
        return self._exact is not None

    def keep(self, places: list[int]) -> None:
        self._goes_out = self._goes_out[places]
        self._exact = None if self._exact is None else self._exact[:, places]

    def exact_outcomes(self, deals: int) -> IntArray:
        """By measure, deal and move, as if that many deals had each given the exact means."""
        assert self._exact is not None
        return self._exact[:, None].repeat(deals, axis=1)

    def sampled_outcomes(self, results: IntArray, seed: int) -> IntArray:
        """The outcomes of play-outs. No chance among them is 0 or 1, unless that is proved."""
        results[:, self._goes_out, self._seat, POINTS] = 0
        results[:, self._goes_out, self._seat, OUT] = UNIT
        outcomes = self._stakes.outcomes(results, seed)
        outcomes[Measure.OUT] = np.where(self._goes_out, UNIT, _unsure(outcomes[Measure.OUT]))
        outcomes[Measure.WIN] = _unsure(outcomes[Measure.WIN])
        return outcomes

    def _summed_up(self, ends: Sequence[Outcome]) -> tuple[IntArray, float]:
        """One move's mean for each measure, and the error of its pips."""
        results = np.zeros((len(ends), len(ends[0].points), RESULT_SIZE), np.int64)
        results[..., POINTS] = [end.points for end in ends]
        results[..., OUT] = [np.arange(results.shape[1]) == end.went_out for end in ends]
        outcomes = self._stakes.outcomes(results * UNIT)
        chances = np.array([end.chance for end in ends])
        means, varies = np.rint(outcomes @ chances).astype(np.int64), np.ptp(outcomes, axis=1) > 0
        for chance in (Measure.OUT, Measure.WIN):
            means[chance] = _unsure(means[chance]) if varies[chance] else means[chance]
        means[Measure.UTILITY] = means[Measure.MARGIN] + WIN_IN_PIPS * means[Measure.WIN]
        spread = float(np.sqrt((outcomes[Measure.PIPS] - means[Measure.PIPS]) ** 2.0 @ chances))
        error = max(DOUBT_OF_REPLIES * spread / UNIT, LEAST_ERROR)
        return means, error if varies[Measure.PIPS] or varies[Measure.OUT] else 0.0


def _unsure(chances: IntArray) -> IntArray:
    return np.clip(chances, 1, UNIT - 1)
