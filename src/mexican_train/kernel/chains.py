"""The chain that each seat keeps for its own train, as the round goes on."""

from mexican_train.kernel.chain_search import find_chain
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import add, has, remove
from mexican_train.kernel.machine import Cells
from mexican_train.kernel.state import (
    CHAIN_SIZES,
    CHAINS,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    KEPT,
    MAX_CHAIN,
    PLANNED,
    ROW,
    TURN,
    WORD_PLAY,
)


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
    size = find_chain(state, seat, state[ENDS + seat], chain_of(seat))
    for number in range(ROW):
        state[kept_by(seat) + number] = 0
    near = state[ENDS + seat]
    for link in range(size):
        far = state[chain_of(seat) + size - 1 - link]
        add(state, kept_by(seat), near, far)
        near = far
    state[CHAIN_SIZES + seat] = size
    state[PLANNED] |= 1 << seat
