"""States the proofs as a constraint problem: which hidden domino may fill which slot.

A slot is one place in the deal that this seat didn't see: a domino that came into another's hand,
or one still in the boneyard. An item is a domino that is still hidden, or that was seen to
leave a hidden hand. The ways to put an item in every slot are exactly the deals that make the
round's history legal.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mexican_train.oracle.evidence import DEALT, Arrival, Evidence
from mexican_train.rules.dominoes import Tile, Word

NEVER = DEALT - 1  # as a deadline, it bars an item from a slot altogether
# A domino's marks are a bit for each of its numbers, or for its word. A proof bars those that share
# a mark with it.
_WORD_MARKS = {word: 1 << 32 + place for place, word in enumerate(Word)}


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


class Constraints:
    """There is a slot for each item, and after those one for each unseen handover."""

    def __init__(self, evidence: Evidence) -> None:
        others = evidence.others
        self._others = others
        passed_over = evidence.public.start.passed_over(evidence.public.rules)
        self._now = len(evidence.public.moves) + 1
        self.items = [Item(tile, None, self._now) for tile in evidence.unseen]
        self.still_hidden = len(self.items)
        self.items += [
            Item(t, s, time) for s, history in others.items() for t, time in history.exits
        ]
        slots = [Slot(None, Arrival(DEALT))] * evidence.public.boneyard_size
        slots += [Slot(seat, arrival) for seat, h in others.items() for arrival in h.arrivals]
        self.slots = sorted(slots, key=lambda slot: slot.arrival.giver is not None)
        self._marks = np.array([_marks_of(item.tile) for item in self.items], np.int64)
        self._passed_over = np.array([item.tile in passed_over for item in self.items], np.bool)
        # Equal slots have equal deadlines, so each kind of slot is worked out only once.
        kinds: dict[Slot, int] = {}
        columns = [kinds.setdefault(slot, len(kinds)) for slot in self.slots]
        alike = np.array([self._deadlines(slot) for slot in kinds], np.int64)
        # By item and then by slot, the latest that the item could have left that slot.
        self.deadlines = alike.reshape(len(kinds), len(self.items))[columns].T

    def allowed(self) -> NDArray[np.bool]:
        """Whether each item (row) may fill each slot (column), in a game with no word dominoes."""
        seats = np.array([-1 if item.seat is None else item.seat for item in self.items])[:, None]
        times = np.array([item.time for item in self.items])[:, None]
        owners = [-1 if slot.owner is None else slot.owner for slot in self.slots]
        arrivals = [slot.arrival.time for slot in self.slots]
        in_time = (times > arrivals) & (times <= self.deadlines)
        return np.asarray(in_time & ((seats < 0) | (seats == owners)))

    def _deadlines(self, slot: Slot) -> NDArray[np.int64]:
        """A proof applies to every domino that came into the hand before it and was still there."""
        deadlines = np.full(len(self.items), self._now)
        for proof in reversed([] if slot.owner is None else self._others[slot.owner].proofs):
            if proof.time > slot.arrival.time:
                deadlines[self._marks & _marks(proof.numbers, proof.words) != 0] = proof.time - 1
        if slot.owner is not None and slot.arrival.time == DEALT:
            deadlines[self._passed_over] = NEVER
        if slot.arrival.tile:
            deadlines[self._marks != _marks_of(slot.arrival.tile)] = NEVER
        return deadlines


def _marks(numbers: Iterable[int], words: Iterable[Word]) -> int:
    return sum(1 << number for number in numbers) + sum(_WORD_MARKS[word] for word in words)


def _marks_of(tile: Tile) -> int:
    return _WORD_MARKS[tile] if isinstance(tile, Word) else 1 << tile.near | 1 << tile.far
