"""The chain that each seat keeps for its own train: finding it, and keeping it up to date."""

from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import add, hand_of, has, points, remove
from mexican_train.kernel.machine import Cells, lowest_bit
from mexican_train.kernel.state import (
    CHAIN_SIZES,
    CHAINS,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    KEPT,
    MAX_CHAIN,
    PATH,
    PLANNED,
    ROW,
    TURN,
    UNTRIED,
    WORD_PLAY,
)

# Each domino in a chain is also a turn without drawing, which is worth about this many pips.
LINK_WORTH = 12
# A large hand has millions of chains, so the search settles for the best of those it reaches.
SEARCH_STEPS = 200


@inlined
def kept_by(seat: int) -> int:
    return KEPT + seat * ROW


@inlined
def chain_of(seat: int) -> int:
    return CHAINS + seat * MAX_CHAIN


@inlined
def next_link(state: Cells, seat: int) -> int:
    """The far number of the chain's first domino, or -1 if there is no chain."""
    size = state[CHAIN_SIZES + seat]
    return state[chain_of(seat) + size - 1] if size else -1


@inlined
def plan_if_needed(state: Cells, seat: int) -> None:
    if not state[PLANNED] >> seat & 1:
        _plan(state, seat)


@inlined
def follow_move(state: Cells, move: int) -> None:
    """Call just before a move is made. A chain that the move may spoil or lengthen is dropped."""
    seat = state[TURN]
    if move == DRAW:
        state[PLANNED] &= ~(1 << seat)
    elif move >= WORD_PLAY:
        state[PLANNED] = 0
    elif move < DRAW:
        train, far = move >> FIELD, move & FIELD_MASK
        near = state[ENDS + train]
        if train == seat and far == next_link(state, seat):
            state[CHAIN_SIZES + seat] -= 1
            remove(state, kept_by(seat), near, far)
        else:
            state[PLANNED] &= ~(1 << train | has(state, kept_by(seat), near, far) << seat)


@compiled
def _plan(state: Cells, seat: int) -> None:
    size = _search(state, seat)
    for number in range(ROW):
        state[kept_by(seat) + number] = 0
    near = state[ENDS + seat]
    for link in range(size):
        far = state[chain_of(seat) + size - 1 - link]
        add(state, kept_by(seat), near, far)
        near = far
    state[CHAIN_SIZES + seat] = size
    state[PLANNED] |= 1 << seat


@inlined
def _search(state: Cells, seat: int) -> int:
    """Depth first, lifting dominoes out of the hand as it goes and putting them all back."""
    hand = hand_of(seat)
    at = state[ENDS + seat]
    untried = _ways_on(state, hand, at)
    depth = worth = best_worth = best_size = 0
    steps = SEARCH_STEPS
    while True:
        if untried and steps and depth < MAX_CHAIN:
            far = lowest_bit(untried)
            state[PATH + depth] = at
            state[UNTRIED + depth] = untried & untried - 1
            remove(state, hand, at, far)
            worth += points(state, at, far) + LINK_WORTH
            at, depth, steps = far, depth + 1, steps - 1
            untried = _ways_on(state, hand, at)
            continue
        if worth > best_worth:
            best_worth, best_size = worth, depth
            state[PATH + depth] = at
            for link in range(depth):
                state[chain_of(seat) + link] = state[PATH + depth - link]
        if not depth:
            return best_size
        depth -= 1
        near = state[PATH + depth]
        add(state, hand, near, at)
        worth -= points(state, near, at) + LINK_WORTH
        at, untried = near, state[UNTRIED + depth]


@inlined
def _ways_on(state: Cells, hand: int, number: int) -> int:
    """A double costs a chain nothing, so it always goes in at the first chance."""
    partners = state[hand + number]
    return 1 << number if partners >> number & 1 else partners
