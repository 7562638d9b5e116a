"""The figures that a match ends with, and which differences between bots are real.

Games that share deals aren't independent, so standard errors are cluster-robust, with a deal as a
cluster. Each pair of bots gets a paired t-test, deal by deal, and the Holm-Bonferroni method allows
for there being several pairs.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from mexican_train.bots.arena import GameResult, Match

# The chance, among equal bots, that any difference at all is called real. It is the customary 5%.
SIGNIFICANCE = 0.05
# Scores are skewed, so a t-test on only a few deals would mislead. The number is a judgment.
MIN_DEALS = 10

Row = Sequence[int]  # It has a figure for each bot.


@dataclass(frozen=True)
class Standing:
    bot: str
    points_per_round: float
    error: float
    win_share: float
    win_error: float


@dataclass(frozen=True)
class Difference:
    """How many points fewer one bot takes than another. Each is given by its place in the match."""

    ahead: int
    behind: int
    points_per_round: float
    error: float
    real: bool


class Standings:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.games = self.rounds = 0
        # Every number of winners that a table can have divides this, so the shares stay whole.
        self._whole_win = math.factorial(len(match.bots))
        self._by_deal: dict[tuple[int, int], list[Row]] = defaultdict(list)
        self._wins_by_sequence: dict[int, list[Row]] = defaultdict(list)

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.rounds += len(result.scores)
        places = range(len(self._match.bots))
        sequence, share = result.number // len(places), self._whole_win // len(result.winners)
        self._wins_by_sequence[sequence].append([share * (p in result.winners) for p in places])
        for index, scores in enumerate(result.scores):
            self._by_deal[sequence, index].append(scores)

    def table(self) -> list[Standing]:
        return [
            Standing(name, *self._points(place), *self._wins(place))
            for place, name in enumerate(self._match.bots)
        ]

    def differences(self) -> list[Difference]:
        """Compares each pair of bots. Holm's method goes through them from the least p-value."""
        order = sorted(range(len(self._match.bots)), key=self._points)
        gaps = {pair: self._gap(*pair) for pair in combinations(order, 2)}
        p_values = {pair: _p_value(*gap, len(self._by_deal)) for pair, gap in gaps.items()}
        real: set[tuple[int, int]] = set()
        for pair in sorted(p_values, key=p_values.__getitem__):
            if p_values[pair] > SIGNIFICANCE / (len(p_values) - len(real)):
                break
            real.add(pair)
        return [Difference(*pair, *gap, pair in real) for pair, gap in gaps.items()]

    def first_over_the_rest(self) -> tuple[float, float]:
        """The first bot's points over the mean of the others', and the standard error of that.

        A ratio of negative scores means nothing, so they are counted up from the best there can be.
        """
        bonus = self._match.rules.out_bonus
        return _ratio(
            self._by_deal.values(),
            lambda row: row[0] + bonus,
            lambda row: sum(row[1:]) / len(row[1:]) + bonus,
        )

    def first_ahead_of_the_rest(self) -> tuple[float, float]:
        """How many points a round fewer it takes than the others' mean, and the standard error."""
        return _ratio(self._by_deal.values(), lambda row: sum(row[1:]) / len(row[1:]) - row[0])

    def _points(self, place: int) -> tuple[float, float]:
        return _ratio(self._by_deal.values(), lambda row: row[place])

    def _wins(self, place: int) -> tuple[float, float]:
        return _ratio(
            self._wins_by_sequence.values(), lambda row: row[place], lambda _: self._whole_win
        )

    def _gap(self, ahead: int, behind: int) -> tuple[float, float]:
        return _ratio(self._by_deal.values(), lambda row: row[behind] - row[ahead])


def _ratio(
    groups: Iterable[list[Row]],
    numerator: Callable[[Row], float],
    denominator: Callable[[Row], float] = lambda _: 1,
) -> tuple[float, float]:
    """A ratio of sums over all rows, with a standard error that takes each group as one sample."""
    sums = [(math.fsum(map(numerator, rows)), math.fsum(map(denominator, rows))) for rows in groups]
    total = math.fsum(bottom for _, bottom in sums)
    ratio = math.fsum(top for top, _ in sums) / total
    squared_residuals = math.fsum((top - ratio * bottom) ** 2 for top, bottom in sums)
    return ratio, math.sqrt(squared_residuals * len(sums) / max(len(sums) - 1, 1)) / total


def _p_value(gap: float, error: float, deals: int) -> float:
    """The chance that equal bots end this far apart: Student's t, by Wallace's approximation."""
    if deals < MIN_DEALS or not gap:
        return 1.0
    if not error:
        return 0.0
    degrees = deals - 1  # of freedom
    z_score = math.sqrt(degrees * math.log1p((gap / error) ** 2 / degrees))
    return math.erfc(z_score * (8 * degrees + 1) / (8 * degrees + 3) / math.sqrt(2))
