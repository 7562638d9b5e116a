"""Perfect matchings of items to slots. `allowed` has, for each item, a mask of its slots."""


def perfect_matching(allowed: list[int]) -> list[int] | None:
    """The item in each slot, found by augmenting paths. None if they can't all be placed."""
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


def usable_choices(allowed: list[int], occupants: list[int]) -> list[list[int]]:
    """For each item, the slots that it fills in some perfect matching.

    It can take another's slot only if a chain of displacements leads from there back to its own.
    """
    slots = range(len(occupants))
    reach = [allowed[item] for item in occupants]
    for via in slots:
        onward, bit = reach[via], 1 << via
        reach = [mask | onward if mask & bit else mask for mask in reach]
    # Two slots lie on a common cycle exactly when they reach the same slots.
    cycles: dict[int, list[int]] = {}
    for slot in slots:
        cycles.setdefault(reach[slot], []).append(slot)
    choices: list[list[int]] = [[] for _ in slots]
    for home, item in enumerate(occupants):
        choices[item] = [slot for slot in cycles[reach[home]] if allowed[item] >> slot & 1]
    return choices
