"""The position in which a choice is made, with what is known of it and of each move's effect."""

from collections import deque
from collections.abc import Iterable
from functools import cached_property, lru_cache

from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.explaining.effects import Effect
from mexican_train.oracle.explaining.plans import Chains
from mexican_train.oracle.lacks import numbers_lacked
from mexican_train.rules.dominoes import Domino, Tile
from mexican_train.rules.moves import read_move, without_picks
from mexican_train.rules.options import Rules

# A player with no more dominoes than this is close to going out. It is a judgment.
FEW_DOMINOES = 3


class Position:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.seat, self.table, self.rules = evidence.seat, evidence.public, evidence.public.rules
        self.sizes = self.table.hand_sizes
        # The other player who holds fewest dominoes. Among equals it is the one who moves first.
        self.leader = min(evidence.others, key=lambda seat: (self.sizes[seat], self._wait(seat)))
        self.end_is_near = self.sizes[self.leader] <= FEW_DOMINOES
        self._points = _prices(self.rules)
        self._chains = Chains(evidence.hand, self.rules)
        self.chain = self._chains.longest(evidence.hand, self.table.layout.trains[self.seat].end)
        self._effects: dict[str, Effect] = {}
        self._counts: dict[frozenset[int], int] = {}

    def after(self, move: str) -> Effect:
        if move not in self._effects:
            chosen = without_picks(read_move(move))
            self._effects[move] = Effect(self.table, self.evidence.hand, chosen, self._chains)
        return self._effects[move]

    def may_be_dead(self, effect: Effect) -> bool:
        """Whether the move is a double whose covers may all have been played, unknown to us."""
        return self.evidence.is_partial and effect.is_double and effect.is_stuck

    def points(self, tiles: Iterable[Tile | None]) -> int:
        return sum(map(self._points.__getitem__, tiles))

    @cached_property
    def lacks(self) -> dict[int, frozenset[int]]:
        return {seat: numbers_lacked(self.evidence, seat) for seat in self.evidence.others}

    @cached_property
    def usual_points(self) -> int:
        """The mean over the unseen dominoes, to the nearest point."""
        return round(self.points(self.evidence.unseen) / len(self.evidence.unseen))

    def unseen_with(self, numbers: Iterable[int]) -> int:
        """How many of the unseen dominoes have any of these numbers."""
        wanted = frozenset(numbers)
        if wanted not in self._counts:
            numbered = (tile for tile in self.evidence.unseen if isinstance(tile, Domino))
            self._counts[wanted] = sum(not wanted.isdisjoint(domino) for domino in numbered)
        return self._counts[wanted]

    def _wait(self, seat: int) -> int:
        return (seat - self.seat) * self.table.direction % self.table.players


@lru_cache(maxsize=32)
def _prices(rules: Rules) -> dict[Tile | None, int]:
    return {None: 0} | {tile: rules.points(tile) for tile in rules.dominoes}


# A search is asked for its advice several times, so its position is worked out only once.
_recent: deque[Position] = deque(maxlen=32)


def position_of(evidence: Evidence) -> Position:
    known = next((each for each in _recent.copy() if each.evidence is evidence), None)
    if known is None:
        _recent.append(known := Position(evidence))
    return known
