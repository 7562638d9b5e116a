"""Sets of dominoes: hands, chains and what is still unplayed.

A set is named by `rows`, the index of its first cell. `layout/codes.py` says how it is stored.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    DERAIL,
    NUMBER_BITS,
    NUMBER_MASK,
    SET_SIZE,
    WILD,
    WORD_KINDS,
    WORDS_ROW,
)
from mexican_train.kernel.layout.state import (
    BLANK_POINTS,
    DOUBLE_BLANK_POINTS,
    DOUBLES_TWICE,
    HANDS,
    TOP_NUMBER,
)
from mexican_train.kernel.primitives.bits import count_bits, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells

# A word's count has two bits, and the higher one stands for two copies.
_SECOND_COPIES = sum(2 << 2 * word for word in range(WORD_KINDS))


@inlined
def hand_of(seat: int) -> int:
    return HANDS + seat * SET_SIZE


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
def word_code(word: int) -> int:
    return WORDS_ROW << NUMBER_BITS | word


@inlined
def copies_of(state: Cells, seat: int, word: int) -> int:
    return state[hand_of(seat) + WORDS_ROW] >> 2 * word & 3


@inlined
def give(state: Cells, seat: int, tile: int, has_options: bool) -> None:
    """Neither this nor `take` changes HAND_SIZES. That is left to their callers."""
    if has_options and tile >> NUMBER_BITS == WORDS_ROW:
        state[hand_of(seat) + WORDS_ROW] += 1 << 2 * (tile & NUMBER_MASK)
    else:
        add(state, hand_of(seat), tile >> NUMBER_BITS, tile & NUMBER_MASK)


@inlined
def take(state: Cells, seat: int, tile: int) -> None:
    if tile >> NUMBER_BITS == WORDS_ROW:
        state[hand_of(seat) + WORDS_ROW] -= 1 << 2 * (tile & NUMBER_MASK)
    else:
        remove(state, hand_of(seat), tile >> NUMBER_BITS, tile & NUMBER_MASK)


@compiled
def nth_in_hand(state: Cells, seat: int, index: int) -> int:
    """The code of the domino at that place, counting from the lowest, with the words last."""
    for high in range(state[TOP_NUMBER] + 1):
        lows = state[hand_of(seat) + high] & (2 << high) - 1
        if index < count_bits(lows):
            for _ in range(index):
                lows &= lows - 1
            return high << NUMBER_BITS | lowest_bit(lows)
        index -= count_bits(lows)
    word = 0
    while word < WORD_KINDS - 1 and index >= copies_of(state, seat, word):
        index -= copies_of(state, seat, word)
        word += 1
    return word_code(word)


@inlined
def points(state: Cells, a: int, b: int) -> int:
    pips = a + b << (state[DOUBLES_TWICE] & (a == b))
    return pips + state[BLANK_POINTS] * (a * b == 0) if pips else state[DOUBLE_BLANK_POINTS]


@inlined
def word_points(word: int) -> int:
    return 50 if word == WILD else 40 if word == DERAIL else 30


@inlined
def points_in_set(state: Cells, rows: int) -> int:
    """Counts only the numbered dominoes. Each is in two rows, except that a double is in one."""
    total = (state[rows] & 1) * state[DOUBLE_BLANK_POINTS]
    total += count_bits(state[rows] >> 1) * state[BLANK_POINTS]
    more_halves = 1 + 2 * state[DOUBLES_TWICE]
    for number in range(1, state[TOP_NUMBER] + 1):
        halves = count_bits(state[rows + number]) + more_halves * has(state, rows, number, number)
        total += number * halves
    return total


@inlined
def words_in_hand(state: Cells, seat: int) -> int:
    words = state[hand_of(seat) + WORDS_ROW]
    return count_bits(words) + count_bits(words & _SECOND_COPIES)


@compiled
def points_in_hand(state: Cells, seat: int) -> int:
    total = points_in_set(state, hand_of(seat))
    for word in range(WORD_KINDS if state[hand_of(seat) + WORDS_ROW] else 0):
        total += copies_of(state, seat, word) * word_points(word)
    return total
