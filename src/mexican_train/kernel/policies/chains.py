"""The chain that each seat keeps for its own train, as the round goes on."""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import DRAW, NUMBER_BITS, NUMBER_MASK, SET_SIZE, WORD_PLAY
from mexican_train.kernel.layout.state import (
    CHAIN_SETS,
    CHAIN_SIZES,
    CHAINS,
    CHAINS_KNOWN,
    ENDS,
    MAX_CHAIN,
    TURN,
)
from mexican_train.kernel.policies.chain_search import find_chain
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import add, has, remove


@inlined
def chain_set_of(seat: int) -> int:
    return CHAIN_SETS + seat * SET_SIZE


@inlined
def chain_of(seat: int) -> int:
    return CHAINS + seat * MAX_CHAIN


@inlined
def next_link(state: Cells, seat: int) -> int:
    """The far number of the chain's first domino, or -1 if there is no chain."""
    size = state[CHAIN_SIZES + seat]
    return state[chain_of(seat) + size - 1] if size else -1


@inlined
def ensure_chain(state: Cells, seat: int) -> None:
    """Finds the seat's chain, unless it is up to date already."""
    if not state[CHAINS_KNOWN] >> seat & 1:
        _find_chain_for(state, seat)


@inlined
def update_chains(state: Cells, move: int) -> None:
    """Call this just before a move. It forgets any chain that the move may spoil or lengthen."""
    seat = state[TURN]
    if move == DRAW:
        state[CHAINS_KNOWN] &= ~(1 << seat)
    elif move >= WORD_PLAY:
        state[CHAINS_KNOWN] = 0
    elif move < DRAW:
        train, far = move >> NUMBER_BITS, move & NUMBER_MASK
        near = state[ENDS + train]
        if train == seat and far == next_link(state, seat):
            state[CHAIN_SIZES + seat] -= 1
            remove(state, chain_set_of(seat), near, far)
        else:
            state[CHAINS_KNOWN] &= ~(1 << train | has(state, chain_set_of(seat), near, far) << seat)


@compiled
def _find_chain_for(state: Cells, seat: int) -> None:
    size = find_chain(state, seat, state[ENDS + seat], chain_of(seat))
    for number in range(SET_SIZE):
        state[chain_set_of(seat) + number] = 0
    near = state[ENDS + seat]
    for link in range(size):
        far = state[chain_of(seat) + size - 1 - link]
        add(state, chain_set_of(seat), near, far)
        near = far
    state[CHAIN_SIZES + seat] = size
    state[CHAINS_KNOWN] |= 1 << seat
