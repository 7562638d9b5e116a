"""States the proofs as a puzzle: which hidden domino may fill which slot.

A slot is one place in the deal that this seat didn't see: a domino that came into another's hand,
or one still in the boneyard. The ways to fill every slot are exactly the deals that make the
round's history legal.
"""

from dataclasses import dataclass

from mexican_train.oracle.evidence import DEALT, Arrival, Evidence
from mexican_train.rules.dominoes import Tile

NEVER = DEALT - 1


@dataclass(frozen=True)
class Slot:
    owner: int | None  # None for the boneyard
    arrival: Arrival


@dataclass(frozen=True)
class Item:
    """A domino that left `seat`'s hand at `time`, or, with no seat, one that is hidden still."""

    tile: Tile
    seat: int | None
    time: int


class Puzzle:
    """There is a slot for each item, and after those one for each unseen handover."""

    def __init__(self, evidence: Evidence) -> None:
        others = evidence.others
        self._others = others
        self._now = len(evidence.public.moves) + 1
        self.items = [Item(tile, None, self._now) for tile in evidence.unseen]
        self.items += [
            Item(t, s, time) for s, history in others.items() for t, time in history.exits
        ]
        slots = [Slot(None, Arrival(DEALT))] * evidence.public.boneyard_size
        slots += [Slot(seat, arrival) for seat, h in others.items() for arrival in h.arrivals]
        self.slots = sorted(slots, key=lambda slot: slot.arrival.giver is not None)

    def deadlines(self) -> list[list[int]]:
        """By item and then by slot, the latest that the item could have left that slot."""
        alike = {
            slot: [self._deadline(i.tile, slot) for i in self.items] for slot in set(self.slots)
        }
        return [list(row) for row in zip(*(alike[slot] for slot in self.slots), strict=True)]

    def allowed(self) -> list[int]:
        """By item, a mask of the slots that it may fill, where nothing has changed hands."""
        masks: dict[Slot, int] = {}
        for index, slot in enumerate(self.slots):
            masks[slot] = masks.get(slot, 0) | 1 << index
        return [
            sum(
                mask
                for slot, mask in masks.items()
                if item.seat in (None, slot.owner)
                and slot.arrival.time < item.time <= self._deadline(item.tile, slot)
            )
            for item in self.items
        ]

    def _deadline(self, tile: Tile, slot: Slot) -> int:
        """A proof binds whatever came before it and was still there."""
        if slot.arrival.tile not in (None, tile):
            return NEVER
        for proof in [] if slot.owner is None else self._others[slot.owner].proofs:
            if proof.time > slot.arrival.time and proof.bars(tile):
                return proof.time - 1
        return self._now
