"""The sampler for games with word dominoes, where a domino may pass unseen from hand to hand.

An item's *trail* is the slots that it has been through. Which slot each unseen handover took from
is not known, so it is sampled along with the deal. Every step here is as likely as its reverse.
"""

from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hidden import (
    ANYWHERE,
    ARRIVALS,
    DEADLINES,
    EXIT_SEATS,
    EXITS,
    ITEMS,
    OCCUPANTS,
    OWNERS,
    PLACES,
    SLOTS,
    item_beyond,
    restore_places,
    save_places,
)
from mexican_train.kernel.machine import Cells

TRIES_FOR_EACH_SLOT = 30  # before a walk is undone
REROUTES_FOR_EACH_HANDOVER = 20
MOST_REPAIRS = 3_000_000
ONE_SETBACK_IN = 40


@compiled
def stir_trails(state: Cells, hidden: Cells, walks: int) -> None:
    handovers = hidden[SLOTS] - hidden[ITEMS]
    for _ in range(walks if hidden[ITEMS] else 0):
        walk(state, hidden)
        for _ in range(REROUTES_FOR_EACH_HANDOVER * handovers):
            reroute(state, hidden, False)


@compiled
def repair(state: Cells, hidden: Cells) -> bool:
    """Turns any filling of the slots into a possible one. False if it finds none."""
    items = hidden[ITEMS]
    for _ in range(MOST_REPAIRS):
        start, misfit = below(state, items), -1
        for step in range(items):
            item = start + step - items * (start + step >= items)
            if not fits(hidden, item, hidden[PLACES + item]):
                misfit = item
                break
        if misfit < 0:
            return True
        for _ in range(items):
            other = below(state, items)
            if fits(hidden, misfit, hidden[PLACES + other]):
                swap(hidden, misfit, other)
                break
        for _ in range(2 * (hidden[SLOTS] - items)):
            reroute(state, hidden, True)
    return False


@inlined
def _may_leave_from(hidden: Cells, occupant: int, slot: int) -> bool:
    seat = hidden[EXIT_SEATS + occupant]
    in_time = hidden[ARRIVALS + slot] < hidden[EXITS + occupant]
    return in_time and seat in (ANYWHERE, hidden[OWNERS + slot])


@compiled
def fits(hidden: Cells, item: int, slot: int) -> bool:
    """Whether the item could have come to the slot, by the slot's trail, against no proof."""
    if not _may_leave_from(hidden, item, slot):
        return False
    deadlines, until = DEADLINES + item * hidden[SLOTS], hidden[EXITS + item]
    while until <= hidden[deadlines + slot]:
        if slot < hidden[ITEMS]:
            return True
        until, slot = hidden[ARRIVALS + slot], hidden[PLACES + slot]
    return False


@inlined
def swap(hidden: Cells, one: int, other: int) -> None:
    first, second = hidden[PLACES + one], hidden[PLACES + other]
    hidden[PLACES + one], hidden[OCCUPANTS + second] = second, one
    hidden[PLACES + other], hidden[OCCUPANTS + first] = first, other


@compiled
def walk(state: Cells, hidden: Cells) -> None:
    """The walk of `sampler.stir`, with handovers held still. The lifted item waits in the gap."""
    items = hidden[ITEMS]
    save_places(hidden)
    lifted = below(state, items)
    for _ in range(TRIES_FOR_EACH_SLOT * items):
        other = below(state, items)
        if fits(hidden, lifted, hidden[PLACES + other]):
            if other == lifted:
                return
            swap(hidden, lifted, other)
            lifted = other
    restore_places(hidden)


@inlined
def _misfits(hidden: Cells, one: int, other: int) -> int:
    fitting = fits(hidden, one, hidden[PLACES + one]) + fits(hidden, other, hidden[PLACES + other])
    return 2 - fitting


@compiled
def reroute(state: Cells, hidden: Cells, repairing: bool) -> None:
    """Has a handover take from another slot. The two items swap their pasts or their futures."""
    handover = hidden[ITEMS] + below(state, hidden[SLOTS] - hidden[ITEMS])
    slot = below(state, hidden[SLOTS])
    rival = hidden[OCCUPANTS + slot]
    if not _may_leave_from(hidden, handover, slot):
        return
    if rival >= hidden[ITEMS] and not _may_leave_from(hidden, rival, hidden[PLACES + handover]):
        return
    one, other = item_beyond(hidden, handover), item_beyond(hidden, rival)
    if one == other:
        return
    before = _misfits(hidden, one, other) if repairing else 0
    futures = below(state, 2)
    swap(hidden, handover, rival)
    if futures:
        swap(hidden, one, other)
    worse = _misfits(hidden, one, other) > before
    if worse and not (repairing and below(state, ONE_SETBACK_IN) == 0):
        if futures:
            swap(hidden, one, other)
        swap(hidden, handover, rival)
