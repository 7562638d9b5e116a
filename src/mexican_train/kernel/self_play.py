"""Whole rounds from the shuffle on, and single steps: what benchmarks and tests drive."""

from mexican_train.kernel.access import list_moves
from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.hands import give, hand_of, has, points_in_hand, remove
from mexican_train.kernel.library import Library
from mexican_train.kernel.machine import Array, Cells, cells_of
from mexican_train.kernel.policies import random_move
from mexican_train.kernel.state import (
    BONEYARD,
    BONEYARD_SIZE,
    DIRECTION,
    DRAW,
    ENDS,
    FIELD,
    HAND_SIZES,
    KEPT,
    OPTIONS,
    OVER,
    PLAYERS,
    TOP,
    TURN,
    UNPLAYED,
)
from mexican_train.kernel.turns import draw, make_move

library = Library(__name__)


@library.entry_point("i8[::1], i8, i8")
def play_random_rounds(position: Array, hand_size: int, rounds: int) -> int:
    """By the Classic rules. Returns how many dominoes were played in all."""
    state = cells_of(position)
    played = 0
    for index in range(rounds):
        _start_round(state, hand_size, index % (state[TOP] + 1))
        while state[TURN] != OVER:
            move = random_move(state)
            make_move(state, move, False)
            played += move < DRAW
    return played


@library.entry_point("i8[::1], i8")
def step(position: Array, move: int) -> int:
    """Makes a move, unless it is negative. Then lists the legal moves, and returns how many."""
    state = cells_of(position)
    has_options = state[OPTIONS] != 0
    if move >= 0:
        make_move(state, move, has_options)
    return 0 if state[TURN] == OVER else list_moves(state, has_options)


@library.entry_point("i8[::1], i8")
def score(position: Array, seat: int) -> int:
    return points_in_hand(cells_of(position), seat)


@inlined
def _start_round(state: Cells, hand_size: int, station: int) -> None:
    players = state[PLAYERS]
    for cell in range(TURN, KEPT):
        state[cell] = 0
    state[DIRECTION] = 1
    for train in range(players + 1):
        state[ENDS + train] = station
    _shuffle(state)
    holder, left = -1, state[BONEYARD_SIZE]
    for seat in range(players):
        for place in range(left - hand_size, left):
            give(state, seat, state[BONEYARD + place], False)
        left -= hand_size
        state[HAND_SIZES + seat] = hand_size
        if has(state, hand_of(seat), station, station):
            holder = seat
    state[BONEYARD_SIZE], seat = left, 0
    while holder < 0:
        draw(state, seat, False)
        if has(state, hand_of(seat), station, station):
            holder = seat
        seat = seat + 1 if seat + 1 < players else 0
    remove(state, hand_of(holder), station, station)
    remove(state, UNPLAYED, station, station)
    state[HAND_SIZES + holder] -= 1
    state[TURN] = holder


@inlined
def _shuffle(state: Cells) -> None:
    size = 0
    for high in range(state[TOP] + 1):
        state[UNPLAYED + high] = (2 << state[TOP]) - 1
        for low in range(high + 1):
            place = below(state, size + 1)
            state[BONEYARD + size] = state[BONEYARD + place]
            state[BONEYARD + place] = high << FIELD | low
            size += 1
    state[BONEYARD_SIZE] = size
