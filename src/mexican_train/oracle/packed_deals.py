"""Writes where every unplayed domino lies as one integer, which is quick to change and to look up.

A deal is a row of piles: each seat's hand, and then the boneyard. A pile has two bits for each kind
of domino, since it may hold both copies of a word. So moving a domino is a sum.
"""

from functools import cache

from mexican_train.oracle.every_deal import Deal
from mexican_train.oracle.evidence import Evidence
from mexican_train.rules.dominoes import Tile


class Packing:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.kinds = kinds = list(dict.fromkeys([*evidence.hand, *evidence.unseen]))
        self._shifts = {tile: 2 * place for place, tile in enumerate(kinds)}
        self._width = 2 * len(kinds)
        self._whole_pile = (1 << self._width) - 1
        self.boneyard = evidence.public.players
        self._own_hand = sum(self.unit(tile, evidence.seat) for tile in evidence.hand)
        self.tiles = cache(self._tiles)
        self._points = cache(self._points_in)

    def pack(self, deal: Deal) -> int:
        unseen = self._evidence.unseen
        piles = zip([*self._evidence.others, self.boneyard], deal, strict=True)
        return self._own_hand + sum(self.unit(unseen[n], o) for o, pile in piles for n in pile)

    def unit(self, tile: Tile, owner: int) -> int:
        """What this domino adds to a deal by lying in that pile."""
        return 1 << self._shifts[tile] + owner * self._width

    def mask(self, tile: Tile) -> int:
        """The bits that a pile has one of if it holds this domino."""
        return 3 << self._shifts[tile]

    def pile(self, deal: int, owner: int) -> int:
        return deal >> owner * self._width & self._whole_pile

    def points(self, deal: int) -> tuple[int, ...]:
        return tuple([self._points(self.pile(deal, seat)) for seat in range(self.boneyard)])

    def _tiles(self, pile: int) -> list[Tile]:
        tiles = []
        while pile:
            place = (pile.bit_length() - 1) // 2
            tiles.append(self.kinds[place])
            pile -= 1 << 2 * place
        return tiles

    def _points_in(self, pile: int) -> int:
        return sum(map(self._evidence.public.rules.points, self.tiles(pile)))
