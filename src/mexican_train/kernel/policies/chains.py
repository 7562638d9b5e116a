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
        state[CHAIN_SIZES + seat] = write_chain(state, seat, chain_of(seat), chain_set_of(seat))
        state[CHAINS_KNOWN] |= 1 << seat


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
def write_chain(state: Cells, seat: int, chain: int, chain_set: int) -> int:
    """Finds a chain for the seat's train, writes it in order and as a set, and returns its size."""
    near = state[ENDS + seat]
    size = find_chain(state, seat, near, chain)
    for number in range(SET_SIZE):
        state[chain_set + number] = 0
    for link in range(size):
        far = state[chain + size - 1 - link]
        add(state, chain_set, near, far)
        near = far
    return size


@inlined
def links_after(state: Cells, seat: int, a: int, b: int) -> int:
    """How many later links the chain would lose with this domino. Losing a double costs none."""
    chain, size = chain_of(seat), state[CHAIN_SIZES + seat]
    if a == b:
        return 0
    for link in range(size - 1):
        if 1 << state[chain + link] | 1 << state[chain + link + 1] == 1 << a | 1 << b:
            return link
    return size - 1
