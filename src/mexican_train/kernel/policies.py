"""How the players in a play-out choose. Each looks only at its own hand and at the table."""

from mexican_train.kernel.access import (
    is_chaining,
    list_numbered_plays,
    move_without_playing,
    open_trains,
)
from mexican_train.kernel.chains import chain_of, kept_by, next_link, plan_if_needed
from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.hands import hand_of, has, points
from mexican_train.kernel.machine import Cells, count_bits, lowest_bit
from mexican_train.kernel.state import (
    CHAIN_SIZES,
    DOUBLES_FREE,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    HAND_SIZES,
    LOCOMOTIVES,
    MOVES,
    OPTIONS,
    PLAYERS,
    TURN,
    UNPLAYED,
    WAITING,
    WORDS,
)
from mexican_train.kernel.word_policy import NO_MOVE, best_word, must_unload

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
USE_A_WORD = 0


@inlined
def random_move(state: Cells) -> int:
    """By the Classic rules. Counting the moves, not listing them, spares unpredictable branches."""
    seat, trains = state[TURN], state[PLAYERS] + 1
    hand, is_open = hand_of(seat), open_trains(state, seat, False)
    count = 0
    for train in range(trains):
        count += count_bits(state[hand + state[ENDS + train]]) & -(is_open >> train & 1)
        state[MOVES + train] = count
    if not count:
        return move_without_playing(state, False)
    pick = below(state, count)
    chosen = 0
    for train in range(trains):
        chosen += state[MOVES + train] <= pick
    fits = state[hand + state[ENDS + chosen]]
    for _ in range(state[MOVES + chosen] - 1 - pick):
        fits &= fits - 1
    return chosen << FIELD | lowest_bit(fits)


@inlined
def careful_move(state: Cells, house: bool) -> int:
    """Keeps a chain for the player's own train, and sheds the spares elsewhere, heaviest first."""
    seat = state[TURN]
    if house and state[WAITING + seat]:
        return DRAW
    count = list_numbered_plays(state, house)
    has_words = house and state[hand_of(seat) + WORDS] != 0 and not is_chaining(state)
    best = state[MOVES] if count else move_without_playing(state, house)
    if count <= 1 and not has_words:
        return best
    plan_if_needed(state, seat)
    best_merit = -GO_OUT
    for index in range(count):
        move = state[MOVES + index]
        merit = _merit(state, seat, move >> FIELD, move & FIELD_MASK)
        if merit > best_merit:
            best, best_merit = move, merit
    if has_words and (best_merit < USE_A_WORD or must_unload(state)):
        word = best_word(state)
        return best if word == NO_MOVE else word
    return best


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
