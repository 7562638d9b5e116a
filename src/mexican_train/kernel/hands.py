"""Sets of dominoes: hands, chains and what is still unplayed."""

from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.machine import Cells, lowest_bit
from mexican_train.kernel.state import (
    BLANK_POINTS,
    FIELD,
    FIELD_MASK,
    HAND_SIZES,
    HANDS,
    ROW,
    TOP,
)


@inlined
def hand_of(seat: int) -> int:
    return HANDS + seat * ROW


@inlined
def add(state: Cells, rows: int, a: int, b: int) -> None:
    state[rows + a] |= 1 << b
    state[rows + b] |= 1 << a


@inlined
def remove(state: Cells, rows: int, a: int, b: int) -> None:
    state[rows + a] &= ~(1 << b)
    state[rows + b] &= ~(1 << a)


@inlined
def has(state: Cells, rows: int, a: int, b: int) -> int:
    return state[rows + a] >> b & 1


@inlined
def give(state: Cells, seat: int, domino: int) -> None:
    add(state, hand_of(seat), domino >> FIELD, domino & FIELD_MASK)
    state[HAND_SIZES + seat] += 1


@inlined
def points(state: Cells, a: int, b: int) -> int:
    return a + b if a + b else state[BLANK_POINTS]


@compiled
def points_in_hand(state: Cells, seat: int) -> int:
    total = 0
    for a in range(state[TOP] + 1):
        partners = state[hand_of(seat) + a] >> a << a
        while partners:
            total += points(state, a, lowest_bit(partners))
            partners &= partners - 1
    return total
