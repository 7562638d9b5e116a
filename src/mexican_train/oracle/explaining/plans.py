"""The hand that a move leaves, divided into a chain for the player's own train and the spares."""

from collections.abc import Sequence
from dataclasses import dataclass

from mexican_train.rules.dominoes import Domino, Tile, sorted_tiles
from mexican_train.rules.moves import UNSEEN, Move, WordPlay, tile_of
from mexican_train.rules.options import Rules
from mexican_train.solver.chains import longest_chain


@dataclass(frozen=True)
class Plan:
    """A domino that a draw, a Trade or a Derail has yet to bring or take is left out of account."""

    chain: list[str]  # in playing order, near number first
    spares: list[str]  # the rest of the hand, word dominoes included


def hand_after(hand: Sequence[Tile], move: Move) -> list[Tile]:
    """Without the domino that is played, and without a Trade's gift."""
    left = list(hand)
    for tile in (tile_of(move), move.giving if isinstance(move, WordPlay) else None):
        if tile and tile != UNSEEN:
            left.remove(tile)
    return left


def plan_of(hand: Sequence[Tile], chain: Sequence[Domino]) -> Plan:
    used = {domino.in_hand for domino in chain}
    spares = [tile for tile in sorted_tiles(hand) if tile not in used]
    return Plan(list(map(str, chain)), list(map(str, spares)))


class Chains:
    """The longest chains in a hand and in what is left of it. Many moves leave the same one."""

    def __init__(self, hand: Sequence[Tile], rules: Rules) -> None:
        self._hand = _numbered(hand)
        self._rules = rules
        self._solved: dict[tuple[frozenset[Domino], int], tuple[Domino, ...]] = {}

    def longest(self, hand: Sequence[Tile], end: int) -> tuple[Domino, ...]:
        """Of the longest, the one with most points. `hand` must be part of the first one."""
        dominoes = _numbered(hand)
        if not any(end in domino for domino in dominoes):
            return ()
        whole = self._solved.get((self._hand, end))
        # Losing a spare changes nothing, and the player is shown the same chain as before.
        if whole is not None and all(domino.in_hand in dominoes for domino in whole):
            return whole
        if (dominoes, end) not in self._solved:
            self._solved[dominoes, end] = longest_chain(dominoes, end, self._rules).dominoes
        return self._solved[dominoes, end]


def _numbered(hand: Sequence[Tile]) -> frozenset[Domino]:
    return frozenset(tile for tile in hand if isinstance(tile, Domino))
