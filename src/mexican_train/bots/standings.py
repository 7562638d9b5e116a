"""The figures that a match ends with."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mexican_train.bots.arena import GameResult, Match


@dataclass(frozen=True)
class Standing:
    bot: str
    points_per_round: float
    error: float
    win_share: float


class Standings:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.games = 0
        # Every number of winners that a table can have divides this, so the shares stay whole.
        self._win = math.factorial(len(match.bots))
        self._wins = [0] * len(match.bots)
        # Games on the same deals aren't independent, so scores are grouped by their deal.
        self._by_deal: dict[tuple[int, int], list[list[int]]] = defaultdict(list)

    @property
    def rounds(self) -> int:
        return self.games * self._match.rules.round_count

    def add(self, result: GameResult) -> None:
        self.games += 1
        for place in result.winners:
            self._wins[place] += self._win // len(result.winners)
        for index, scores in enumerate(result.scores):
            self._by_deal[result.number // len(self._match.bots), index].append(scores)

    def table(self) -> list[Standing]:
        return [
            Standing(name, *self._points(place), self._wins[place] / self._win / self.games)
            for place, name in enumerate(self._match.bots)
        ]

    def first_over_the_rest(self) -> tuple[float, float]:
        """The first bot's points over the mean of the others', and the standard error of that."""
        return self._ratio(lambda row: row[0], lambda row: sum(row[1:]) / len(row[1:]))

    def _points(self, place: int) -> tuple[float, float]:
        return self._ratio(lambda row: row[place], lambda _: 1)

    def _ratio(
        self, above: Callable[[Sequence[int]], float], below: Callable[[Sequence[int]], float]
    ) -> tuple[float, float]:
        """A ratio of sums over all rounds, with its standard error clustered by deal."""
        sums = [
            (math.fsum(map(above, rows)), math.fsum(map(below, rows)))
            for rows in self._by_deal.values()
        ]
        total = math.fsum(bottom for _, bottom in sums)
        ratio = math.fsum(top for top, _ in sums) / total
        spread = math.fsum((top - ratio * bottom) ** 2 for top, bottom in sums)
        return ratio, math.sqrt(spread * len(sums) / max(len(sums) - 1, 1)) / total
