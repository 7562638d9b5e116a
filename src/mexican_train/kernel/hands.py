"""Sets of dominoes: hands, chains and what is still unplayed."""

from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.machine import Cells, count_bits, lowest_bit
from mexican_train.kernel.state import (
    BLANK_POINTS,
    DERAIL,
    FIELD,
    FIELD_MASK,
    HANDS,
    ROW,
    TOP,
    WILD,
    WORD_KINDS,
    WORDS,
)

_SECOND_COPIES = sum(2 << 2 * word for word in range(WORD_KINDS))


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
def word_code(word: int) -> int:
    return WORDS << FIELD | word


@inlined
def copies_of(state: Cells, seat: int, word: int) -> int:
    return state[hand_of(seat) + WORDS] >> 2 * word & 3


@inlined
def give(state: Cells, seat: int, tile: int, has_options: bool) -> None:
    """This and `take` leave the count of the hand to their callers."""
    if has_options and tile >> FIELD == WORDS:
        state[hand_of(seat) + WORDS] += 1 << 2 * (tile & FIELD_MASK)
    else:
        add(state, hand_of(seat), tile >> FIELD, tile & FIELD_MASK)


@inlined
def take(state: Cells, seat: int, tile: int) -> None:
    if tile >> FIELD == WORDS:
        state[hand_of(seat) + WORDS] -= 1 << 2 * (tile & FIELD_MASK)
    else:
        remove(state, hand_of(seat), tile >> FIELD, tile & FIELD_MASK)


@compiled
def nth_in_hand(state: Cells, seat: int, index: int) -> int:
    for high in range(state[TOP] + 1):
        lows = state[hand_of(seat) + high] & (2 << high) - 1
        if index < count_bits(lows):
            for _ in range(index):
                lows &= lows - 1
            return high << FIELD | lowest_bit(lows)
        index -= count_bits(lows)
    word = 0
    while word < WORD_KINDS - 1 and index >= copies_of(state, seat, word):
        index -= copies_of(state, seat, word)
        word += 1
    return word_code(word)


@inlined
def points(state: Cells, a: int, b: int) -> int:
    return a + b if a + b else state[BLANK_POINTS]


@inlined
def word_points(word: int) -> int:
    return 50 if word == WILD else 40 if word == DERAIL else 30


@inlined
def points_in_set(state: Cells, rows: int) -> int:
    """Of its numbered dominoes. Each is in two rows, apart from a double."""
    total = (state[rows] & 1) * state[BLANK_POINTS]
    for number in range(1, state[TOP] + 1):
        total += number * (count_bits(state[rows + number]) + has(state, rows, number, number))
    return total


@inlined
def words_in_hand(state: Cells, seat: int) -> int:
    words = state[hand_of(seat) + WORDS]
    return count_bits(words) + count_bits(words & _SECOND_COPIES)


@compiled
def points_in_hand(state: Cells, seat: int) -> int:
    total = points_in_set(state, hand_of(seat))
    for word in range(WORD_KINDS if state[hand_of(seat) + WORDS] else 0):
        total += copies_of(state, seat, word) * word_points(word)
    return total
