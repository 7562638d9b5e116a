"""The heaviest trail through a graph whose vertices are numbers and whose edges are dominoes.

Dominoes make a chain if they hang together, and each number but the two ends is met in pairs.
Mending only the pairs is quick, and gives a bound. If what is left hangs together, it is the best
chain. If a piece comes adrift, the search tries each domino that could tie it on, and then none.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from mexican_train.rules.dominoes import Domino
from mexican_train.solver.parity import IMPOSSIBLE, cheapest_repair

# Counted in steps, not seconds, so that a hand always gets the same answer.
MAX_STEPS = 100_000

Dominoes = frozenset[Domino]


class _Branch(NamedTuple):
    """The chains that use only `allowed` dominoes, and all those `kept`."""

    allowed: Dominoes
    kept: Dominoes


class Search:
    """Every weight must be above 0. `best` holds the dominoes of the best chain found so far."""

    def __init__(self, weights: Mapping[Domino, int], start: int) -> None:
        self._weights = {domino: 2 * weight for domino, weight in weights.items()}  # To halve them.
        self._start = start
        self.best: Dominoes = frozenset()
        self._best_weight = 0
        self.branches = 0
        self._steps = 0

    def run(self) -> bool:
        """Takes the most promising branch first. False if it runs out of steps."""
        order = count(step=-1)
        waiting = [(-IMPOSSIBLE, next(order), _Branch(frozenset(self._weights), frozenset()))]
        while waiting and -waiting[0][0] > self._best_weight:
            if self._steps > MAX_STEPS:
                return False
            for bound, branch in self._explore(heapq.heappop(waiting)[-1]):
                heapq.heappush(waiting, (-bound, next(order), branch))
        return True

    def _explore(self, branch: _Branch) -> Iterator[tuple[int, _Branch]]:
        allowed, kept = _joined_to(self._start, branch.allowed), branch.kept
        if not kept <= allowed:
            return
        bound, left_out = self._relax(allowed, kept)
        if bound <= self._best_weight:
            return
        chain = _joined_to(self._start, allowed - left_out)
        if self._weigh(chain) > self._best_weight:
            self.best, self._best_weight = chain, self._weigh(chain)
        if bound <= self._best_weight:
            return
        adrift = allowed - left_out - chain
        ties = self._bridge(allowed, left_out, adrift) or self._ties(adrift, left_out)
        for tie in ties:
            yield bound, _Branch(allowed, kept | {tie})
            allowed -= {tie}
        yield bound, _Branch(allowed, kept)

    def _relax(self, allowed: Dominoes, kept: Dominoes) -> tuple[int, Dominoes]:
        """A weight that no chain of the branch exceeds, and what to leave out to mend the pairs."""
        links = sorted(domino for domino in allowed if not domino.is_double)
        degrees = Counter(number for domino in links for number in domino)
        bound = self._weigh(allowed)
        odd = {n: 0 for n in {self._start, *degrees} if degrees[n] % 2 != (n == self._start)}
        # A double is lost with the last link to its number. Where there are at most three links,
        # parity says how many can go, so the loss can be charged exactly, as a toll on each link.
        tolls: Counter[int] = Counter()
        for number, degree in degrees.items():
            double = Domino(number, number)
            if degree <= 3 and number != self._start and double in allowed:
                if degree == 1:
                    tolls[number] = self._weights[double]
                else:
                    tolls[number] = self._weights[double] // 2
                if degree == 3:  # Its first link goes free, unless the chain ends there.
                    bound += tolls[number]
                    odd[number] = tolls[number]
        costs = {d: self._weights[d] + tolls[d.near] + tolls[d.far] for d in links if d not in kept}
        repair = cheapest_repair(costs, odd)
        self.branches += 1
        self._steps += repair.steps + len(allowed)
        return bound - repair.cost, repair.left_out

    def _bridge(self, allowed: Dominoes, left_out: Dominoes, adrift: Dominoes) -> list[Domino]:
        """The only way in to most of what is adrift, if there is one. It settles most at once."""
        rings = frozenset(domino for domino in adrift if not domino.is_double)
        cut_off = [
            (self._weigh(rings - _joined_to(self._start, allowed - {d})), d) for d in left_out
        ]
        weight, bridge = max(cut_off)
        return [bridge] if weight else []

    def _ties(self, adrift: Dominoes, left_out: Dominoes) -> list[Domino]:
        """The dominoes that could tie on one of the pieces adrift."""
        pieces = []
        while adrift:
            piece = _joined_to(min(adrift).near, adrift)
            adrift -= piece
            numbers = {number for domino in piece for number in domino}
            ties = sorted(d for d in left_out if (d.near in numbers) != (d.far in numbers))
            charged = len(numbers) == 1 and len(ties) <= 3
            pieces.append((not charged, self._weigh(piece), ties))
        return max(pieces)[-1]

    def _weigh(self, dominoes: Iterable[Domino]) -> int:
        return sum(map(self._weights.__getitem__, dominoes))


def _joined_to(start: int, dominoes: Dominoes) -> Dominoes:
    reached = {start}
    size = 0
    while size < len(reached):
        size = len(reached)
        for high, low in dominoes:
            if high in reached or low in reached:
                reached.add(high)
                reached.add(low)
    return frozenset(domino for domino in dominoes if domino.near in reached)
