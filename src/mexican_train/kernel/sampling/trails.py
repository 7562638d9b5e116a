"""The Markov chain for games with word dominoes, where a domino may pass unseen between hands.

An *item* is a domino that must be given a slot, and its *trail* is the slots that it has been
through. Which slot each handover took from is not known, so it is sampled along with the deal.
There are two kinds of step: a `walk` moves items around a cycle, and a `reroute` has a handover
take from another slot. Each is as likely as its reverse, so every deal is equally likely.

Matching can't find a first deal here, so `repair` does, by min-conflicts local search.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.hidden import (
    ANYWHERE,
    ARRIVALS,
    DEADLINES,
    EXIT_SEATS,
    EXITS,
    ITEM_COUNT,
    OCCUPANTS,
    OWNERS,
    PLACES,
    SLOT_COUNT,
)
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.sampling.slots import item_of, restore_places, save_places, swap

# These four are judgments, which the tests check by comparing the deals with exact enumeration.
TRIES_PER_ITEM = 30  # A walk that hasn't closed by then is undone.
REROUTES_PER_HANDOVER = 20  # Many follow each walk, since most find no slot to take from.
MAX_REPAIRS = 3_000_000  # Then the view is taken to be impossible.
SETBACK_ONE_IN = 40  # A repair sometimes keeps a worse step, to get out of a dead end.


@compiled
def mix_trails(state: Cells, hidden: Cells, walks: int) -> None:
    handovers = hidden[SLOT_COUNT] - hidden[ITEM_COUNT]
    for _ in range(walks if hidden[ITEM_COUNT] else 0):
        walk(state, hidden)
        for _ in range(REROUTES_PER_HANDOVER * handovers):
            reroute(state, hidden, False)


@compiled
def repair(state: Cells, hidden: Cells) -> bool:
    """Moves items until each fits its slot. Returns False if that doesn't happen."""
    items = hidden[ITEM_COUNT]
    for _ in range(MAX_REPAIRS):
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
        for _ in range(2 * (hidden[SLOT_COUNT] - items)):
            reroute(state, hidden, True)
    return False


@inlined
def _may_leave_from(hidden: Cells, occupant: int, slot: int) -> bool:
    seat = hidden[EXIT_SEATS + occupant]
    in_time = hidden[ARRIVALS + slot] < hidden[EXITS + occupant]
    return in_time and seat in (ANYWHERE, hidden[OWNERS + slot])


@compiled
def fits(hidden: Cells, item: int, slot: int) -> bool:
    """Whether the item could have followed the trail that ends in the slot, breaking no proof."""
    if not _may_leave_from(hidden, item, slot):
        return False
    deadlines, until = DEADLINES + item * hidden[SLOT_COUNT], hidden[EXITS + item]
    while until <= hidden[deadlines + slot]:
        if slot < hidden[ITEM_COUNT]:
            return True
        until, slot = hidden[ARRIVALS + slot], hidden[PLACES + slot]
    return False


@compiled
def walk(state: Cells, hidden: Cells) -> None:
    """The walk of `walks.py`, with the handovers held still. The lifted item waits in the gap."""
    items = hidden[ITEM_COUNT]
    save_places(hidden)
    lifted = below(state, items)
    for _ in range(TRIES_PER_ITEM * items):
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
    """Makes a handover take from another slot. That slot's occupant moves to the one left free.

    Two trails then cross over. At random, each of their items keeps either the start of its old
    trail or the end. The step is undone if it makes an item a misfit.
    """
    handover = hidden[ITEM_COUNT] + below(state, hidden[SLOT_COUNT] - hidden[ITEM_COUNT])
    slot = below(state, hidden[SLOT_COUNT])
    rival = hidden[OCCUPANTS + slot]
    if not _may_leave_from(hidden, handover, slot):
        return
    if rival >= hidden[ITEM_COUNT] and not _may_leave_from(
        hidden, rival, hidden[PLACES + handover]
    ):
        return
    one, other = item_of(hidden, handover), item_of(hidden, rival)
    if one == other:
        return
    before = _misfits(hidden, one, other) if repairing else 0
    keep_starts = below(state, 2)
    swap(hidden, handover, rival)
    if keep_starts:
        swap(hidden, one, other)
    worse = _misfits(hidden, one, other) > before
    if worse and not (repairing and below(state, SETBACK_ONE_IN) == 0):
        if keep_starts:
            swap(hidden, one, other)
        swap(hidden, handover, rival)
