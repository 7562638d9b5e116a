"""The careful player keeps a chain for their own train, and sheds the rest, heaviest first."""

from mexican_train.kernel.chains import chain_of, kept_by, next_link
from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.hands import hand_of, has, points, word_points
from mexican_train.kernel.machine import Cells, count_bits
from mexican_train.kernel.state import (
    CHAIN_SIZES,
    DOUBLES_FREE,
    ENDS,
    FIELD,
    FIELD_MASK,
    HAND_SIZES,
    LOCOMOTIVES,
    OPTIONS,
    TURN,
    UNPLAYED,
    WILD,
    WORD_PLAY,
)
from mexican_train.kernel.word_policy import must_unload, word_of

# A careful player's priorities. Points only settle ties within one of them.
GO_OUT = 1000
CLOSE_OWN_TRAIN = 400
SHED_SPARE = 300
EXTEND_CHAIN = 200
SHED_TWO_SPARES = 40
UNCOVERED_DOUBLE = -150
COVER_FROM_CHAIN = -130
EACH_LINK_LOST = -10
LEAVE_CHAIN = -60
UNLOAD_A_WORD = 2000


@inlined
def careful_merit(state: Cells, move: int) -> int:
    if move < WORD_PLAY:
        return _merit(state, state[TURN], move >> FIELD, move & FIELD_MASK)
    word = word_of(move)
    if must_unload(state):
        return UNLOAD_A_WORD + word_points(word)
    # It is played sooner than break the chain. Wild can also cover a double, so it goes last.
    return -2 if word == WILD else word_points(word) // 40 - 1


@inlined
def _merit(state: Cells, seat: int, train: int, far: int) -> int:
    near = state[ENDS + train]
    merit = points(state, near, far)
    if near == far and state[HAND_SIZES + seat] == count_bits(state[hand_of(seat) + far]) == 2:
        return GO_OUT
    if train == seat:
        if far != next_link(state, seat):
            return merit + LEAVE_CHAIN
        return merit + (CLOSE_OWN_TRAIN if state[LOCOMOTIVES] >> seat & 1 else EXTEND_CHAIN)
    if has(state, kept_by(seat), near, far):
        return merit + EACH_LINK_LOST * _links_after(state, seat, near, far)
    return merit + SHED_SPARE + (_double_merit(state, seat, far) if near == far else 0)


@inlined
def _double_merit(state: Cells, seat: int, number: int) -> int:
    covers = state[hand_of(seat) + number] & ~(1 << number)
    needs_none = state[UNPLAYED + number] == 1 << number or state[OPTIONS] & DOUBLES_FREE
    if needs_none or covers & ~state[kept_by(seat) + number]:
        return SHED_TWO_SPARES
    return COVER_FROM_CHAIN if covers else UNCOVERED_DOUBLE


@inlined
def _links_after(state: Cells, seat: int, a: int, b: int) -> int:
    """How much of the chain hangs on this domino of it. Nothing hangs on a double."""
    chain, size = chain_of(seat), state[CHAIN_SIZES + seat]
    if a == b:
        return 0
    for link in range(size - 1):
        if 1 << state[chain + link] | 1 << state[chain + link + 1] == 1 << a | 1 << b:
            return link
    return size - 1
