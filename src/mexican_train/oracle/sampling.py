"""Hands the puzzle of the slots to the kernel's samplers, with one solution to start from."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel import hidden, playouts
from mexican_train.kernel.coding import code_tile, write
from mexican_train.kernel.machine import Array
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.matching import perfect_matching, usable_choices
from mexican_train.oracle.slots import Puzzle
from mexican_train.rules.dominoes import Word
from mexican_train.rules.errors import BadInputError

NO_DEAL = "The view contradicts itself: no deal could have led to its moves."


def code_hidden(evidence: Evidence, puzzle: Puzzle, position: Array) -> Array:
    """`position` is a copy whose generator this may use."""
    if len(puzzle.slots) > hidden.MOST_SLOTS:
        raise BadInputError(NO_DEAL)
    cells = blank_hidden(len(puzzle.items), len(puzzle.slots))
    _code_slots_and_items(cells, puzzle)
    _code_sieve(cells, puzzle, evidence)
    if evidence.public.rules.word_dominoes:
        _code_trails(cells, puzzle)
        found = playouts.find_a_deal(position, cells)
    else:
        found = code_matching(cells, puzzle.allowed())
    if not found:
        raise BadInputError(NO_DEAL)
    return cells


def blank_hidden(items: int, slots: int) -> Array:
    cells = np.zeros(hidden.DEADLINES + 2 * items * slots, np.int64)
    cells[hidden.ITEMS], cells[hidden.SLOTS] = items, slots
    return cells


def code_matching(cells: Array, allowed: NDArray[np.bool]) -> bool:
    occupants = perfect_matching(allowed)
    if occupants is None:
        return False
    write(cells, hidden.OCCUPANTS, occupants)
    usable = usable_choices(allowed, occupants)
    write(cells, hidden.CHOICE_COUNTS, usable.sum(axis=1))
    write(cells, hidden.DEADLINES + usable.size, np.argsort(~usable, kind="stable").ravel())
    return True


def _code_slots_and_items(cells: Array, puzzle: Puzzle) -> None:
    items, slots = puzzle.items, puzzle.slots
    handovers = [slot.arrival for slot in slots[len(items) :]]
    write(cells, hidden.OWNERS, [hidden.IN_BONEYARD if s.owner is None else s.owner for s in slots])
    write(cells, hidden.ARRIVALS, [slot.arrival.time for slot in slots])
    cells[hidden.STILL_HIDDEN] = puzzle.still_hidden
    write(cells, hidden.CODES, [code_tile(item.tile) for item in items])
    write(cells, hidden.DEADLINES, puzzle.deadlines.ravel())
    write(cells, hidden.EXITS, [each.time for each in items] + [each.time for each in handovers])
    seats = [item.seat for item in items] + [handover.giver for handover in handovers]
    write(cells, hidden.EXIT_SEATS, [hidden.ANYWHERE if seat is None else seat for seat in seats])


def _code_trails(cells: Array, puzzle: Puzzle) -> None:
    places = _any_places(puzzle)
    write(cells, hidden.PLACES, places)
    cells[hidden.OCCUPANTS + np.array(places)] = range(len(places))


def _code_sieve(cells: Array, puzzle: Puzzle, evidence: Evidence) -> None:
    items = puzzle.items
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


def _any_places(puzzle: Puzzle) -> Sequence[int]:
    """Each handover takes from a slot that it could have. The items go anywhere, for now."""
    slots, items = puzzle.slots, len(puzzle.items)
    free, sources = set(range(len(slots))), {}
    for handover in sorted(range(items, len(slots)), key=lambda n: slots[n].arrival.time):
        taken = slots[handover].arrival
        fitting = (
            n for n in free if slots[n].owner == taken.giver and slots[n].arrival.time < taken.time
        )
        sources[handover] = min(fitting)
        free.remove(sources[handover])
    return [*sorted(free), *(sources[handover] for handover in sorted(sources))]
