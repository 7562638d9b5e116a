"""Bipartite matching of items to slots, from a table of what is allowed, by item and then slot.

`perfect_matching` is Kuhn's algorithm: each item takes a free slot, or else displaces another item
along an augmenting path. `usable_choices` strikes out the pairs that no perfect matching has, by
finding strongly connected components, as in Régin's filter for an all-different constraint.
"""

import numpy as np
from numpy.typing import NDArray


def perfect_matching(table: NDArray[np.bool]) -> list[int] | None:
    """The item in each slot, or None if they can't all be placed."""
    allowed = _masks(table)
    occupants = [0] * len(allowed)
    everywhere = free = unvisited = (1 << len(allowed)) - 1

    def place(item: int) -> bool:
        nonlocal free, unvisited
        if vacant := allowed[item] & free:
            slot = vacant.bit_length() - 1
            free ^= 1 << slot
            occupants[slot] = item
            return True
        while taken := allowed[item] & unvisited:
            slot = taken.bit_length() - 1
            unvisited ^= 1 << slot
            if place(occupants[slot]):
                occupants[slot] = item
                return True
        return False

    for item in range(len(allowed)):
        unvisited = everywhere
        if not place(item):
            return None
    return occupants


def usable_choices(allowed: NDArray[np.bool], occupants: list[int]) -> NDArray[np.bool]:
    """Whether each item (row) fills each slot (column) in some perfect matching.

    An item can take another's slot only if displacements lead from there back to its own.
    """
    reach, homes = _masks(allowed[occupants]), np.argsort(occupants)
    known: dict[int, int] = {}
    for mask in set(reach):
        reached, fresh = 0, mask
        while fresh:
            slot = fresh.bit_length() - 1
            reached |= 1 << slot
            fresh = (fresh | reach[slot]) & ~reached
        known[mask] = reached
    # Two slots lie on a common cycle exactly when they reach the same slots.
    names: dict[int, int] = {}
    cycles = np.array([names.setdefault(known[mask], len(names)) for mask in reach])
    return np.asarray(allowed & (cycles[homes, None] == cycles))


def _masks(rows: NDArray[np.bool]) -> list[int]:
    packed = np.packbits(rows, axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in packed]
