"""Finds a good chain in a hand by depth-first search with a step limit.

A chain is a trail in the graph whose vertices are numbers and whose edges are dominoes. The search
extends one until nothing fits, keeps it if it is the most valuable so far, and backtracks to the
last fork. The dominoes still free are one bit mask, so backtracking has nothing to undo. A
transposition table skips a set of dominoes that was already reached in another order.

It is quick, and may miss the best chain. The exact answer, for people, is `solver`'s job.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    NUMBER_BITS,
    NUMBER_MASK,
    NUMBERS,
    PLANNER,
    SET_SIZE,
    WORDS_ROW,
)
from mexican_train.kernel.layout.state import (
    BLANK_POINTS,
    DOUBLE_BLANK_POINTS,
    DOUBLES_TWICE,
    FORK_SIZE,
    FORKS,
    LINKS,
    MAX_CHAIN,
    MAX_LINKS,
    MEMO,
    MEMO_ENTRIES,
    MEMO_ENTRY_SIZE,
    PATH,
    POLICIES,
    TOP_NUMBER,
    TOUCHING,
    VISITED,
    VISITED_SIZE,
)
from mexican_train.kernel.primitives.bits import folded_product, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import hand_of, points

# A link's value is its points plus this many, since it is also a turn without drawing. The figure
# is a judgment. For scale, the average double-12 domino has 12 pips.
LINK_VALUE = 12
# A large hand has millions of chains, so the search stops after laying about this many links. The
# figure is a judgment that trades the rare better chain for more play-outs.
SEARCH_STEPS = 150

# An entry in the memo starts with a hash of the hand, whose low bits are replaced by the chain's
# size. Its other cells hold the chain's far numbers.
_LINKS_PER_CELL = 64 // NUMBER_BITS
_LONGEST_REMEMBERED = _LINKS_PER_CELL * (MEMO_ENTRY_SIZE - 1)
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D  # from the xorshift* generator


@compiled
def find_chain(state: Cells, seat: int, at: int, chain: int) -> int:
    """Finds a chain that starts from the number `at`, and returns its size.

    Its far numbers are written from the cell `chain` on, last first. A planner tries the same few
    hands in every play-out, so its answers are remembered.
    """
    hand = hand_of(seat)
    if not state[hand + at]:
        return 0
    remembering = state[POLICIES + seat] == PLANNER
    key = _hash(state, hand, at) if remembering else 0
    entry = MEMO + (key >> NUMBER_BITS & MEMO_ENTRIES - 1) * MEMO_ENTRY_SIZE
    if remembering and state[entry] >> NUMBER_BITS == key >> NUMBER_BITS:
        for link in range(_LONGEST_REMEMBERED):
            packed = state[entry + 1 + link // _LINKS_PER_CELL]
            state[chain + link] = packed >> link % _LINKS_PER_CELL * NUMBER_BITS & NUMBER_MASK
        return state[entry] & NUMBER_MASK
    size = _search(state, _number_links(state, hand), at, chain)
    if remembering and size <= _LONGEST_REMEMBERED:
        state[entry] = key & ~NUMBER_MASK | size
        for cell in range(MEMO_ENTRY_SIZE - 1):
            packed = 0
            for link in range(_LINKS_PER_CELL):
                packed |= state[chain + cell * _LINKS_PER_CELL + link] << link * NUMBER_BITS
            state[entry + 1 + cell] = packed
    return size


@inlined
def _hash(state: Cells, hand: int, at: int) -> int:
    # The memo outlives a game, so the dominoes' prices are in the key. Each fits in 12 bits.
    prices = state[DOUBLE_BLANK_POINTS] | state[BLANK_POINTS] << 12 | state[DOUBLES_TWICE] << 24
    key = state[hand + NUMBERS - 1] | at << NUMBERS | prices << 2 * NUMBERS
    for row in range(0, NUMBERS - 1, 3):
        key = folded_product(key, _HASH_MULTIPLIER) ^ state[hand + row]
        key ^= state[hand + row + 1] << NUMBERS | state[hand + row + 2] << 2 * NUMBERS
    return folded_product(key, _HASH_MULTIPLIER)


@inlined
def _number_links(state: Cells, hand: int) -> int:
    """Gives each domino a bit, fills LINKS and TOUCHING, and returns a mask of the doubles."""
    for number in range(NUMBERS):
        state[TOUCHING + number] = 0
    count = doubles = 0
    # Three rows at a time, since the processor mispredicts the end of each inner loop.
    for first in range(0, state[TOP_NUMBER] + 1, 3):
        rows = 0
        for step in range(3):
            low = first + step
            row = state[hand + min(low, WORDS_ROW)] * (low < NUMBERS)
            rows |= row >> low << low << step * SET_SIZE
        while rows and count < MAX_LINKS:
            place = lowest_bit(rows)
            rows &= rows - 1
            step = (place >= SET_SIZE) + (place >= 2 * SET_SIZE)
            low, high = first + step, place - step * SET_SIZE
            state[LINKS + count] = points(state, low, high) + LINK_VALUE << NUMBER_BITS | low ^ high
            state[TOUCHING + low] |= 1 << count
            state[TOUCHING + high] |= 1 << count
            doubles |= (low == high) << count
            count += 1
    return doubles


@inlined
def _search(state: Cells, doubles: int, at: int, chain: int) -> int:
    """The depth-first search. `free` is a mask of the unused links, and `ways` of those to try."""
    for place in range(VISITED_SIZE):
        state[VISITED + place] = -1
    free, fork, steps = -1, FORKS, SEARCH_STEPS
    depth = value = best_value = best_size = 0
    ways = state[TOUCHING + at]
    while True:
        while ways and depth < MAX_CHAIN:
            # A double never shortens a chain, so if one fits it is the only way that is tried.
            ways = ways & doubles if ways & doubles else ways
            # The lowest way is taken. The fork is always written, but kept only if it has others.
            state[fork], state[fork + 1] = ways & ways - 1, free
            state[fork + 2], state[fork + 3], state[fork + 4] = depth, at, value
            fork += FORK_SIZE * (ways & ways - 1 != 0)
            link = state[LINKS + lowest_bit(ways)]
            free ^= ways & -ways
            at, value = at ^ link & NUMBER_MASK, value + (link >> NUMBER_BITS)
            state[PATH + depth] = at
            depth, steps = depth + 1, steps - 1
            # The same dominoes in another order lead to nothing new.
            seen = VISITED + (free * _HASH_MULTIPLIER >> 32 & VISITED_SIZE - 1)
            ways = state[TOUCHING + at] & free & -(state[seen] != free)
            state[seen] = free
        if value > best_value:
            best_value, best_size = value, depth
            for place in range(depth):
                state[chain + place] = state[PATH + depth - 1 - place]
        if fork == FORKS or steps <= 0:
            return best_size
        fork -= FORK_SIZE
        ways, free = state[fork], state[fork + 1]
        depth, at, value = state[fork + 2], state[fork + 3], state[fork + 4]
