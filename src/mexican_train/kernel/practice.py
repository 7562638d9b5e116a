"""Rounds that the planner learns from. Only its training script compiles this."""

from mexican_train.kernel.chains import follow_move
from mexican_train.kernel.chance import below, shuffle
from mexican_train.kernel.compiling import compiled
from mexican_train.kernel.hands import give, points_in_hand
from mexican_train.kernel.library import Library
from mexican_train.kernel.machine import Array, Cells, cells_of
from mexican_train.kernel.planner import describe_move, describe_table
from mexican_train.kernel.policies import (
    choose,
    filled_in,
    finish_round,
    list_candidates,
    make_any_move,
)
from mexican_train.kernel.positions import copy_position
from mexican_train.kernel.state import (
    BONEYARD,
    BONEYARD_SIZE,
    DRAW,
    FEATURES,
    HAND_SIZES,
    INPUTS,
    MOVES,
    OVER,
    PLANNER,
    PLAYERS,
    RANDOM,
    STYLES,
    TURN,
    WORD_PLAY,
)

# The columns of a lesson, after its features. The candidates of one choice are consecutive rows.
KIND_OF_MOVE, CANDIDATES, OWN_POINTS, OTHERS_POINTS, LESSON_SIZE = range(INPUTS, INPUTS + 5)
# One choice in so many is made at random, so that it also learns about positions that it avoids.
ONE_STRAY_IN = 25

library = Library(__name__)


@library.entry_point("i8[::1], i8[:, ::1], i8, i8[:, ::1], i8[::1]")
def practise(start: Array, scratch: Array, rounds: int, lessons: Array, totals: Array) -> int:
    """Plays rounds from a position whose dominoes are all still in the boneyard.

    While `lessons` has room, each of a planner's candidates is played out on the true deal and
    gets a row there. Returns how many rows it wrote, and adds each seat's points to `totals`.
    """
    origin, state, trial = cells_of(start), cells_of(scratch[0]), cells_of(scratch[1])
    rows = 0
    for _ in range(rounds):
        copy_position(origin, state)
        _deal(state)
        while state[TURN] != OVER:
            move = choose(state)
            if state[STYLES + state[TURN]] == PLANNER and (move < DRAW or move >= WORD_PLAY):
                count = list_candidates(state, True)
                if 1 < count <= len(lessons) - rows:
                    _try_each(state, trial, count, cells_of(lessons[rows]))
                    rows += count
                    if not below(state, ONE_STRAY_IN):
                        move = filled_in(state, state[MOVES + below(state, count)], True)
            follow_move(state, move)
            make_any_move(state, move)
        origin[RANDOM] = state[RANDOM]
        for seat in range(state[PLAYERS]):
            totals[seat] += points_in_hand(state, seat)
    return rows


@compiled
def _deal(state: Cells) -> None:
    dealt = state[BONEYARD_SIZE]
    for seat in range(state[PLAYERS]):
        dealt += state[HAND_SIZES + seat]
    shuffle(state, BONEYARD, dealt)
    for seat in range(state[PLAYERS]):
        for _ in range(state[HAND_SIZES + seat]):
            dealt -= 1
            give(state, seat, state[BONEYARD + dealt], True)


@compiled
def _try_each(state: Cells, trial: Cells, count: int, lessons: Cells) -> None:
    seat, chain_points = state[TURN], describe_table(state)
    for index in range(count):
        row, candidate = index * LESSON_SIZE, state[MOVES + index]
        lessons[row + KIND_OF_MOVE] = describe_move(state, candidate, chain_points)
        for feature in range(INPUTS):
            lessons[row + feature] = state[FEATURES + feature]
        copy_position(state, trial)
        finish_round(trial, filled_in(trial, candidate, True))
        lessons[row + CANDIDATES] = count
        lessons[row + OWN_POINTS] = points_in_hand(trial, seat)
        lessons[row + OTHERS_POINTS] = -lessons[row + OWN_POINTS]
        for player in range(state[PLAYERS]):
            lessons[row + OTHERS_POINTS] += points_in_hand(trial, player)
