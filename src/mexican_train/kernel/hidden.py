"""Where everything lies in the flat array of hidden dominoes, which the samplers stir.

A *slot* is a place in a hidden hand or in the boneyard. An *item* is a domino that is unseen, or
that left a hidden hand in this seat's sight. A domino that changed hands unseen leaves its slot
for a new one, and that handover then counts as the old slot's occupant, numbered as the new slot.
"""

from itertools import accumulate

from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.hands import give
from mexican_train.kernel.machine import Cells
from mexican_train.kernel.state import BONEYARD, DOMINOES, SEATS

# Two Trades and two Derails can each add a slot for every seat.
MOST_SLOTS = DOMINOES + 4 * SEATS

# The items that are still hidden come first.
SLOTS, ITEMS, STILL_HIDDEN, TWIN_COUNT, STOP_COUNT = range(5)
(
    OCCUPANTS,  # by slot
    OWNERS,  # by slot, a seat or IN_BONEYARD
    ARRIVALS,  # by slot, when it was filled
    EXITS,  # by occupant, when it left its hand
    EXIT_SEATS,  # by occupant, whose hand it left, or ANYWHERE if it is still hidden
    CODES,  # by item, its code
    TWINS,  # pairs of items that are the same word, the one to leave first before the other
    STOPS,  # the seat and the time of each `stops`
    WOULD_FIT,  # by item, a mask of the stops at which it could have been laid
    CHOICE_COUNTS,  # without words: by item, how many slots it may fill
    PLACES,  # by occupant, its slot
    SAVED,  # a copy of PLACES, to undo a step
    # A row for each item, which has for each slot the time by which it would have had to leave.
    DEADLINES,
) = accumulate((5, *[MOST_SLOTS] * 12))

IN_BONEYARD = -1
ANYWHERE = -2
GONE = -1


@inlined
def choices_start(hidden: Cells) -> int:
    """Without words, a last row for each item lists the slots that it may fill."""
    return DEADLINES + hidden[ITEMS] * hidden[SLOTS]


@inlined
def save_places(hidden: Cells) -> None:
    for occupant in range(hidden[SLOTS]):
        hidden[SAVED + occupant] = hidden[PLACES + occupant]


@inlined
def restore_places(hidden: Cells) -> None:
    for occupant in range(hidden[SLOTS]):
        hidden[PLACES + occupant] = hidden[SAVED + occupant]
        hidden[OCCUPANTS + hidden[SAVED + occupant]] = occupant


@inlined
def item_beyond(hidden: Cells, occupant: int) -> int:
    """The item that an occupant is, or that a handover carried."""
    while occupant >= hidden[ITEMS]:
        occupant = hidden[OCCUPANTS + occupant]
    return occupant


@inlined
def resident(hidden: Cells, slot: int) -> int:
    """The code of the domino that is in the slot now, or GONE."""
    occupant = hidden[OCCUPANTS + slot]
    return hidden[CODES + occupant] if occupant < hidden[STILL_HIDDEN] else GONE


@inlined
def deal_hidden(state: Cells, hidden: Cells) -> None:
    """Fills the empty hands and boneyard of a position from the slots as they stand."""
    in_boneyard = 0
    for slot in range(hidden[SLOTS]):
        tile = resident(hidden, slot)
        if hidden[OWNERS + slot] == IN_BONEYARD:
            state[BONEYARD + in_boneyard] = tile
            in_boneyard += 1
        elif tile != GONE:
            give(state, hidden[OWNERS + slot], tile, True)
