"""The rules of a turn. A property test keeps them in step with the referee's."""

from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.hands import give, hand_of, remove
from mexican_train.kernel.machine import Cells, lowest_bit
from mexican_train.kernel.state import (
    BONEYARD,
    BONEYARD_SIZE,
    DIRECTION,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    HAND_SIZES,
    HAS_DRAWN,
    IDLE_PASSES,
    LOCOMOTIVES,
    MOVES,
    OPEN_DOUBLES,
    OVER,
    PASS,
    PLAYERS,
    TURN,
    UNPLAYED,
)


@inlined
def open_trains(state: Cells, seat: int) -> int:
    usual = state[LOCOMOTIVES] | 1 << seat | 1 << state[PLAYERS]
    return state[OPEN_DOUBLES] if state[OPEN_DOUBLES] else usual


@inlined
def draw_or_pass(state: Cells) -> int:
    return DRAW if state[BONEYARD_SIZE] and not state[HAS_DRAWN] else PASS


@inlined
def list_moves(state: Cells) -> int:
    """Writes the legal moves at MOVES, and returns how many there are."""
    seat = state[TURN]
    count = 0
    trains = open_trains(state, seat)
    while trains:
        train = lowest_bit(trains)
        trains &= trains - 1
        fits = state[hand_of(seat) + state[ENDS + train]]
        while fits:
            state[MOVES + count] = train << FIELD | lowest_bit(fits)
            fits &= fits - 1
            count += 1
    if count:
        return count
    state[MOVES] = draw_or_pass(state)
    return 1


@inlined
def make_move(state: Cells, move: int) -> None:
    seat = state[TURN]
    if move < DRAW:
        _lay(state, seat, move >> FIELD, move & FIELD_MASK)
    elif move == DRAW:
        draw(state, seat)
        state[HAS_DRAWN] = 1
    else:
        _pass(state, seat)


@inlined
def draw(state: Cells, seat: int) -> None:
    state[BONEYARD_SIZE] -= 1
    give(state, seat, state[BONEYARD + state[BONEYARD_SIZE]])


@inlined
def next_seat(state: Cells, seat: int) -> int:
    players = state[PLAYERS]
    seat += state[DIRECTION]
    return seat + players * (seat < 0) - players * (seat == players)


@inlined
def _lay(state: Cells, seat: int, train: int, far: int) -> None:
    near = state[ENDS + train]
    remove(state, hand_of(seat), near, far)
    remove(state, UNPLAYED, near, far)
    state[HAND_SIZES + seat] -= 1
    state[ENDS + train] = far
    state[LOCOMOTIVES] &= ~((train == seat) << seat)
    state[HAS_DRAWN] = 0
    state[IDLE_PASSES] = 0
    state[OPEN_DOUBLES] = ((near == far) & (state[UNPLAYED + far] != 0)) << train
    following = seat if near == far else next_seat(state, seat)
    state[TURN] = following if state[HAND_SIZES + seat] else OVER


@inlined
def _pass(state: Cells, seat: int) -> None:
    idle = state[LOCOMOTIVES] >> seat & ~state[HAS_DRAWN] & 1
    state[IDLE_PASSES] = (state[IDLE_PASSES] + 1) * idle
    state[LOCOMOTIVES] |= 1 << seat
    state[HAS_DRAWN] = 0
    state[TURN] = OVER if state[IDLE_PASSES] == state[PLAYERS] else next_seat(state, seat)
