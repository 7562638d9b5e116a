"""Rejection sampling, for two facts that concern a whole hand and not any one slot.

The Markov chain walks on from a deal that fails either of them, until it comes to one that passes.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import WORD_DOMINOES
from mexican_train.kernel.layout.hidden import (
    ARRIVALS,
    EXIT_SEATS,
    EXITS,
    OCCUPANTS,
    OWNERS,
    SLOT_COUNT,
    STOP_COUNT,
    STOPS,
    TWIN_COUNT,
    TWINS,
    WOULD_FIT,
)
from mexican_train.kernel.layout.state import OPTIONS
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.sampling.slots import item_of
from mexican_train.kernel.sampling.trails import mix_trails
from mexican_train.kernel.sampling.walks import WALKS_PER_DEAL, mix

# After this many rejections in a row a deal is taken as it is, so that a search never stalls. The
# figure is a judgment: a deal that passes one time in 20 is almost always found within it.
MAX_REJECTIONS = 200


@compiled
def next_deal(state: Cells, hidden: Cells, walks: int) -> None:
    """Moves on to another deal that agrees with the proofs, by at least that many `walks`."""
    for _ in range(MAX_REJECTIONS):
        if state[OPTIONS] & WORD_DOMINOES:
            mix_trails(state, hidden, walks)
        else:
            mix(state, hidden, walks)
        if _passes(state, hidden):
            return
        walks = WALKS_PER_DEAL


@compiled
def _passes(state: Cells, hidden: Cells) -> bool:
    # A player who says `stops` holds something that they could have laid.
    for stop in range(hidden[STOP_COUNT]):
        if not _held_any(hidden, hidden[STOPS + 2 * stop], hidden[STOPS + 2 * stop + 1], stop):
            return False
    # If a hand held both copies of a word and played one, then swapping the copies gives the same
    # deal again. It would come up twice as often as it should, so it is rejected half of the time.
    for pair in range(hidden[TWIN_COUNT]):
        gone, twin = hidden[TWINS + 2 * pair], hidden[TWINS + 2 * pair + 1]
        if _held(hidden, hidden[EXIT_SEATS + gone], hidden[EXITS + gone], twin) and below(state, 2):
            return False
    return True


@inlined
def _item_then(hidden: Cells, slot: int, seat: int, time: int) -> int:
    """The item in the slot, if the slot was part of that seat's hand at that time. Otherwise -1."""
    occupant = hidden[OCCUPANTS + slot]
    if hidden[OWNERS + slot] == seat and hidden[ARRIVALS + slot] < time <= hidden[EXITS + occupant]:
        return item_of(hidden, occupant)
    return -1


@inlined
def _held(hidden: Cells, seat: int, time: int, item: int) -> bool:
    found = False
    for slot in range(hidden[SLOT_COUNT]):
        found |= _item_then(hidden, slot, seat, time) == item
    return found


@inlined
def _held_any(hidden: Cells, seat: int, time: int, stop: int) -> bool:
    """Whether the seat then held a domino that it could have laid instead of that stop."""
    found = False
    for slot in range(hidden[SLOT_COUNT]):
        item = _item_then(hidden, slot, seat, time)
        found |= item >= 0 and hidden[WOULD_FIT + item] >> stop & 1 != 0
    return found
