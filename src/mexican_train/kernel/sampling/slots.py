"""Compiled steps that read and rearrange the slots. `layout/hidden.py` explains the terms."""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.hidden import (
    CODES,
    DEADLINES,
    GONE,
    IN_BONEYARD,
    ITEM_COUNT,
    OCCUPANTS,
    OWNERS,
    PLACES,
    SAVED_PLACES,
    SLOT_COUNT,
    STILL_HIDDEN,
)
from mexican_train.kernel.layout.state import BONEYARD
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import give


@inlined
def choices_start(hidden: Cells) -> int:
    """Where the table of the slots that each item may fill begins."""
    return DEADLINES + hidden[ITEM_COUNT] * hidden[SLOT_COUNT]


@inlined
def save_places(hidden: Cells) -> None:
    for occupant in range(hidden[SLOT_COUNT]):
        hidden[SAVED_PLACES + occupant] = hidden[PLACES + occupant]


@inlined
def restore_places(hidden: Cells) -> None:
    for occupant in range(hidden[SLOT_COUNT]):
        hidden[PLACES + occupant] = hidden[SAVED_PLACES + occupant]
        hidden[OCCUPANTS + hidden[SAVED_PLACES + occupant]] = occupant


@inlined
def swap(hidden: Cells, one: int, other: int) -> None:
    """Exchanges the slots of two occupants."""
    first, second = hidden[PLACES + one], hidden[PLACES + other]
    hidden[PLACES + one], hidden[OCCUPANTS + second] = second, one
    hidden[PLACES + other], hidden[OCCUPANTS + first] = first, other


@inlined
def item_of(hidden: Cells, occupant: int) -> int:
    """The item that an occupant is, or that a handover carried."""
    while occupant >= hidden[ITEM_COUNT]:
        occupant = hidden[OCCUPANTS + occupant]
    return occupant


@inlined
def domino_in(hidden: Cells, slot: int) -> int:
    """The code of the domino that is in the slot now, or GONE."""
    occupant = hidden[OCCUPANTS + slot]
    return hidden[CODES + occupant] if occupant < hidden[STILL_HIDDEN] else GONE


@inlined
def deal_hidden(state: Cells, hidden: Cells) -> None:
    """Fills the empty hands and boneyard of a position from the slots as they stand."""
    in_boneyard = 0
    for slot in range(hidden[SLOT_COUNT]):
        tile = domino_in(hidden, slot)
        if hidden[OWNERS + slot] == IN_BONEYARD:
            state[BONEYARD + in_boneyard] = tile
            in_boneyard += 1
        elif tile != GONE:
            give(state, hidden[OWNERS + slot], tile, True)
