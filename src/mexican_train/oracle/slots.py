"""States the proofs as a puzzle: which hidden domino may fill which slot.

A slot is one place in the deal that this seat didn't see: a domino dealt to another player or
drawn by one, or one still in the boneyard. The ways to fill every slot are exactly the deals that
make the round's history legal.
"""

from dataclasses import dataclass

from mexican_train.oracle.evidence import DEALT, Evidence, HandHistory
from mexican_train.oracle.matching import perfect_matching, usable_choices
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.errors import BadInputError


@dataclass(frozen=True)
class Slots:
    owners: list[int | None]  # by slot: a seat, or None for the boneyard
    dominoes: list[Domino | None]  # the unseen ones, then None for each that another has played
    choices: list[list[int]]  # by domino: the slots it fills in at least one possible deal
    occupants: list[int]  # by slot: the index of its domino in one possible deal


def lay_out_slots(evidence: Evidence) -> Slots:
    unseen, now = evidence.unseen, len(evidence.public.moves)
    owners: list[int | None] = [None] * evidence.public.boneyard_size
    allowed = [(1 << len(owners)) - 1] * len(unseen)
    for seat, history in evidence.others.items():
        for index, domino in enumerate(unseen):
            allowed[index] |= _slots_for(domino, history, now) << len(owners)
        for domino, time in history.plays.items():
            allowed.append(_slots_for(domino, history, time) << len(owners))
        owners += [seat] * len(history.arrivals)
    occupants = perfect_matching(allowed)
    if occupants is None:
        raise BadInputError("The view contradicts itself: no deal could have led to its moves.")
    played = [None] * (len(owners) - len(unseen))
    return Slots(owners, [*unseen, *played], usable_choices(allowed, occupants), occupants)


def _slots_for(domino: Domino, history: HandHistory, held_until: int) -> int:
    """A mask of the hand's slots. The domino must have come after the last proof against it."""
    earliest = DEALT
    for proof in history.proofs:
        if proof.time < held_until and not proof.numbers.isdisjoint(domino):
            earliest = proof.time
    return sum(
        1 << slot
        for slot, arrival in enumerate(history.arrivals)
        if earliest <= arrival < held_until
    )
