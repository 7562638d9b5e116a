"""The entry points that tests and benchmarks use: single moves, and whole random rounds."""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.codes import DRAW, NUMBER_BITS, OVER
from mexican_train.kernel.layout.state import (
    BONEYARD,
    BONEYARD_SIZE,
    CHAIN_SETS,
    DIRECTION,
    ENDS,
    HAND_SIZES,
    OPTIONS,
    PLAYERS,
    TOP_NUMBER,
    TURN,
    UNPLAYED,
)
from mexican_train.kernel.policies.choosing import random_move
from mexican_train.kernel.primitives.pointers import Cells, cells_of, clear_cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.rules.hands import give, hand_of, has, points_in_hand, remove
from mexican_train.kernel.rules.movegen import list_moves
from mexican_train.kernel.rules.turns import draw, make_move

library = Library(__name__)


@library.entry_point("i8[::1], i8, i8")
def play_random_rounds(position: IntArray, hand_size: int, rounds: int) -> int:
    """Deals and plays by the Classic rules. Returns how many dominoes were played in all."""
    state = cells_of(position)
    played = 0
    for index in range(rounds):
        _start_round(state, hand_size, index % (state[TOP_NUMBER] + 1))
        while state[TURN] != OVER:
            move = random_move(state)
            make_move(state, move, False)
            played += move < DRAW
    return played


@library.entry_point("i8[::1], i8")
def step(position: IntArray, move: int) -> int:
    """Makes a move, unless it is negative. Then lists the legal moves, and returns how many."""
    state = cells_of(position)
    has_options = state[OPTIONS] != 0
    if move >= 0:
        make_move(state, move, has_options)
    return 0 if state[TURN] == OVER else list_moves(state, has_options)


@library.entry_point("i8[::1], i8")
def score(position: IntArray, seat: int) -> int:
    return points_in_hand(cells_of(position), seat)


@inlined
def _start_round(state: Cells, hand_size: int, station: int) -> None:
    players = state[PLAYERS]
    # This clears every field from TURN to the end of HANDS, and keeps the rules, which come before.
    clear_cells(state, TURN, CHAIN_SETS - TURN)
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
    """Puts the whole set in the boneyard, by the inside-out Fisher-Yates shuffle."""
    size = 0
    for high in range(state[TOP_NUMBER] + 1):
        state[UNPLAYED + high] = (2 << state[TOP_NUMBER]) - 1
        for low in range(high + 1):
            place = below(state, size + 1)
            state[BONEYARD + size] = state[BONEYARD + place]
            state[BONEYARD + place] = high << NUMBER_BITS | low
            size += 1
    state[BONEYARD_SIZE] = size
