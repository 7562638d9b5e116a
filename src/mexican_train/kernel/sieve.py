"""Two facts that no rule about single slots can state. Deals that fail them are thrown back."""

from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hidden import (
    ARRIVALS,
    EXIT_SEATS,
    EXITS,
    OCCUPANTS,
    OWNERS,
    SLOTS,
    STOP_COUNT,
    STOPS,
    TWIN_COUNT,
    TWINS,
    WOULD_FIT,
    item_beyond,
)
from mexican_train.kernel.machine import Cells


@compiled
def passes_sieve(state: Cells, hidden: Cells) -> bool:
    # A player who says `stops` holds something that they could have laid.
    for stop in range(hidden[STOP_COUNT]):
        if not _held_any(hidden, hidden[STOPS + 2 * stop], hidden[STOPS + 2 * stop + 1], stop):
            return False
    # A hand that played one of two equal words would count twice, so half such deals go.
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
        return item_beyond(hidden, occupant)
    return -1


@inlined
def _held(hidden: Cells, seat: int, time: int, item: int) -> bool:
    found = False
    for slot in range(hidden[SLOTS]):
        found |= _item_then(hidden, slot, seat, time) == item
    return found


@inlined
def _held_any(hidden: Cells, seat: int, time: int, stop: int) -> bool:
    found = False
    for slot in range(hidden[SLOTS]):
        item = _item_then(hidden, slot, seat, time)
        found |= item >= 0 and hidden[WOULD_FIT + item] >> stop & 1 != 0
    return found
