"""Finding a good chain in a hand, quickly. The exact answer, for people, is `solver`'s job.

The hand's dominoes are numbered, so those still free are one mask, and backing up undoes nothing.
"""

from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import hand_of, points
from mexican_train.kernel.machine import Cells, folded_product, lowest_bit
from mexican_train.kernel.state import (
    BLANK_POINTS,
    FIELD,
    FIELD_MASK,
    FORK_SIZE,
    FORKS,
    LINKS,
    MAX_CHAIN,
    MAX_LINKS,
    MEMO,
    MEMO_ENTRIES,
    MEMO_ENTRY_SIZE,
    NUMBERS,
    PATH,
    PLANNER,
    ROW,
    STYLES,
    TOP,
    TOUCHING,
    VISITED,
    VISITED_SIZE,
)

# Each domino in a chain is also a turn without drawing, which is worth about this many pips.
LINK_WORTH = 12
# A large hand has millions of chains, so the search settles for the best of those it reaches.
SEARCH_STEPS = 150

# A memo's entry is a hash, whose low bits give way to the chain's size, and then the chain.
_LINKS_A_CELL = 12
_LONGEST_REMEMBERED = _LINKS_A_CELL * (MEMO_ENTRY_SIZE - 1)
_SCRAMBLE = 0x2545F4914F6CDD1D


@compiled
def find_chain(state: Cells, seat: int, at: int, chain: int) -> int:
    """Writes its far numbers at `chain`, last first, and returns how many there are.

    A planner tries the same few hands in every play-out, so its answers are remembered.
    """
    hand = hand_of(seat)
    if not state[hand + at]:
        return 0
    remembering = state[STYLES + seat] == PLANNER
    key = _hash(state, hand, at) if remembering else 0
    entry = MEMO + (key >> FIELD & MEMO_ENTRIES - 1) * MEMO_ENTRY_SIZE
    if remembering and state[entry] >> FIELD == key >> FIELD:
        for link in range(_LONGEST_REMEMBERED):
            packed = state[entry + 1 + link // _LINKS_A_CELL]
            state[chain + link] = packed >> link % _LINKS_A_CELL * FIELD & FIELD_MASK
        return state[entry] & FIELD_MASK
    size = _search(state, _number_links(state, hand), at, chain)
    if remembering and size <= _LONGEST_REMEMBERED:
        state[entry] = key & ~FIELD_MASK | size
        for cell in range(MEMO_ENTRY_SIZE - 1):
            packed = 0
            for link in range(_LINKS_A_CELL):
                packed |= state[chain + cell * _LINKS_A_CELL + link] << link * FIELD
            state[entry + 1 + cell] = packed
    return size


@inlined
def _hash(state: Cells, hand: int, at: int) -> int:
    key = state[hand + NUMBERS - 1] | at << NUMBERS | state[BLANK_POINTS] << 2 * NUMBERS
    for row in range(0, NUMBERS - 1, 3):
        key = folded_product(key, _SCRAMBLE) ^ state[hand + row]
        key ^= state[hand + row + 1] << NUMBERS | state[hand + row + 2] << 2 * NUMBERS
    return folded_product(key, _SCRAMBLE)


@inlined
def _number_links(state: Cells, hand: int) -> int:
    """Fills LINKS and TOUCHING, and returns a mask of the doubles."""
    for number in range(NUMBERS):
        state[TOUCHING + number] = 0
    count = doubles = 0
    # Three rows at a time, since the end of each loop is a branch that can't be foreseen.
    for first in range(0, state[TOP] + 1, 3):
        rows = 0
        for step in range(3):
            low = first + step
            rows |= (state[hand + low] >> low << low) * (low < NUMBERS) << step * ROW
        while rows and count < MAX_LINKS:
            place = lowest_bit(rows)
            rows &= rows - 1
            step = (place >= ROW) + (place >= 2 * ROW)
            low, high = first + step, place - step * ROW
            state[LINKS + count] = points(state, low, high) + LINK_WORTH << FIELD | low ^ high
            state[TOUCHING + low] |= 1 << count
            state[TOUCHING + high] |= 1 << count
            doubles |= (low == high) << count
            count += 1
    return doubles


@inlined
def _search(state: Cells, doubles: int, at: int, chain: int) -> int:
    """Depth first. A double costs a chain nothing, so it always goes in at the first chance."""
    for place in range(VISITED_SIZE):
        state[VISITED + place] = -1
    free, fork, steps = -1, FORKS, SEARCH_STEPS
    depth = worth = best_worth = best_size = 0
    ways = state[TOUCHING + at]
    while True:
        while ways and depth < MAX_CHAIN:
            ways = ways & doubles if ways & doubles else ways
            state[fork], state[fork + 1] = ways & ways - 1, free
            state[fork + 2], state[fork + 3], state[fork + 4] = depth, at, worth
            fork += FORK_SIZE * (ways & ways - 1 != 0)
            link = state[LINKS + lowest_bit(ways)]
            free ^= ways & -ways
            at, worth = at ^ link & FIELD_MASK, worth + (link >> FIELD)
            state[PATH + depth] = at
            depth, steps = depth + 1, steps - 1
            # The same dominoes in another order lead to nothing new.
            seen = VISITED + (free * _SCRAMBLE >> 32 & VISITED_SIZE - 1)
            ways = state[TOUCHING + at] & free & -(state[seen] != free)
            state[seen] = free
        if worth > best_worth:
            best_worth, best_size = worth, depth
            for place in range(depth):
                state[chain + place] = state[PATH + depth - 1 - place]
        if fork == FORKS or steps <= 0:
            return best_size
        fork -= FORK_SIZE
        ways, free = state[fork], state[fork + 1]
        depth, at, worth = state[fork + 2], state[fork + 3], state[fork + 4]
