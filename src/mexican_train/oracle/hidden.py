"""Codes the constraints on the hidden dominoes for the kernel, with one deal to start from."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel import api
from mexican_train.kernel.layout import hidden
from mexican_train.kernel.layout.arrays import IntArray, write
from mexican_train.kernel.layout.coding import code_tile
from mexican_train.oracle.constraints import Constraints
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.matching import perfect_matching, usable_choices
from mexican_train.rules.dominoes import Word
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message

NO_DEAL = Message(
    "oracle.no_deal", "The view contradicts itself: no deal could have led to its moves."
)


def code_hidden(evidence: Evidence, constraints: Constraints, position: IntArray) -> IntArray:
    """`position` should be a copy, since this may draw random numbers from it."""
    if len(constraints.slots) > hidden.MAX_SLOTS:
        raise BadInputError(NO_DEAL)
    cells = hidden.blank_hidden(len(constraints.items), len(constraints.slots))
    _code_slots_and_items(cells, constraints)
    _code_rejections(cells, constraints, evidence)
    if evidence.public.rules.word_dominoes:
        _code_trails(cells, constraints)
        found = api.find_a_deal(position, cells)
    else:
        found = code_matching(cells, constraints.allowed())
    if not found:
        raise BadInputError(NO_DEAL)
    return cells


def code_matching(cells: IntArray, allowed: NDArray[np.bool]) -> bool:
    """Writes a first deal, and the slots that each item may fill. False if there is no deal."""
    occupants = perfect_matching(allowed)
    if occupants is None:
        return False
    write(cells, hidden.OCCUPANTS, occupants)
    usable = usable_choices(allowed, occupants)
    write(cells, hidden.CHOICE_COUNTS, usable.sum(axis=1))
    write(cells, hidden.DEADLINES + usable.size, np.argsort(~usable, kind="stable").ravel())
    return True


def _code_slots_and_items(cells: IntArray, constraints: Constraints) -> None:
    items, slots = constraints.items, constraints.slots
    handovers = [slot.arrival for slot in slots[len(items) :]]
    write(cells, hidden.OWNERS, [hidden.IN_BONEYARD if s.owner is None else s.owner for s in slots])
    write(cells, hidden.ARRIVALS, [slot.arrival.time for slot in slots])
    cells[hidden.STILL_HIDDEN] = constraints.still_hidden
    write(cells, hidden.CODES, [code_tile(item.tile) for item in items])
    write(cells, hidden.DEADLINES, constraints.deadlines.ravel())
    write(cells, hidden.EXITS, [each.time for each in items] + [each.time for each in handovers])
    seats = [item.seat for item in items] + [handover.giver for handover in handovers]
    write(cells, hidden.EXIT_SEATS, [hidden.ANYWHERE if seat is None else seat for seat in seats])


def _code_trails(cells: IntArray, constraints: Constraints) -> None:
    places = _any_places(constraints)
    write(cells, hidden.PLACES, places)
    cells[hidden.OCCUPANTS + np.array(places)] = range(len(places))


def _code_rejections(cells: IntArray, constraints: Constraints, evidence: Evidence) -> None:
    items = constraints.items
    stops = [(seat, stop) for seat, history in evidence.others.items() for stop in history.stops]
    cells[hidden.STOP_COUNT] = len(stops)
    write(cells, hidden.STOPS, [field for seat, stop in stops for field in (seat, stop.time)])
    fitting = [sum(stop.bars(i.tile) << n for n, (_, stop) in enumerate(stops)) for i in items]
    write(cells, hidden.WOULD_FIT, fitting)
    words = sorted((item.time, n) for n, item in enumerate(items) if isinstance(item.tile, Word))
    twins = [
        (one, other)
        for (earlier, one), (later, other) in combinations(words, 2)
        if earlier < later and items[one].tile is items[other].tile
    ]
    cells[hidden.TWIN_COUNT] = len(twins)
    write(cells, hidden.TWINS, [item for pair in twins for item in pair])


def _any_places(constraints: Constraints) -> Sequence[int]:
    """Each handover takes from a slot that it could have. The items go anywhere, to be repaired."""
    slots, items = constraints.slots, len(constraints.items)
    free, sources = set(range(len(slots))), {}
    for handover in sorted(range(items, len(slots)), key=lambda n: slots[n].arrival.time):
        taken = slots[handover].arrival
        fitting = (
            n for n in free if slots[n].owner == taken.giver and slots[n].arrival.time < taken.time
        )
        sources[handover] = min(fitting)
        free.remove(sources[handover])
    return [*sorted(free), *(sources[handover] for handover in sorted(sources))]
