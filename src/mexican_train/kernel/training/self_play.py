"""Self-play that makes the planner's training samples. Only training compiles this.

At each of a planner's choices, every candidate is played out once on the true deal.
"""

from mexican_train.kernel.compiling.decorators import compiled
from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.codes import DRAW, OVER, PLANNER, WORD_PLAY
from mexican_train.kernel.layout.network import INPUTS
from mexican_train.kernel.layout.samples import (
    CANDIDATE_COUNT,
    MOVE_KIND,
    OTHERS_POINTS,
    OWN_POINTS,
    SAMPLE_SIZE,
)
from mexican_train.kernel.layout.state import (
    BONEYARD,
    BONEYARD_SIZE,
    HAND_SIZES,
    MOVES,
    NETWORK_INPUTS,
    PLAYERS,
    POLICIES,
    RNG_STATE,
    TURN,
)
from mexican_train.kernel.policies.chains import update_chains
from mexican_train.kernel.policies.choosing import (
    choose,
    filled_in,
    finish_round,
    list_candidates,
    make_any_move,
)
from mexican_train.kernel.policies.planner import describe_move, describe_table
from mexican_train.kernel.primitives.pointers import Cells, cells_of, copy_position
from mexican_train.kernel.primitives.rng import below, shuffle
from mexican_train.kernel.rules.hands import give, points_in_hand

# One choice in this many is made at random, so that the planner also learns about positions that it
# would avoid. This is epsilon-greedy exploration, and the figure is a judgment.
EXPLORE_ONE_IN = 25

library = Library(__name__)


@library.entry_point("i8[::1], i8[:, ::1], i8, i8[:, ::1], i8[::1]")
def play_training_rounds(
    start: IntArray, scratch: IntArray, rounds: int, samples: IntArray, totals: IntArray
) -> int:
    """Plays rounds from a position whose dominoes are all still in the boneyard.

    While `samples` has room, each of a planner's candidates is played out on the true deal and
    gets a row there. Returns how many rows it wrote, and adds each seat's points to `totals`.
    """
    origin, state, trial = cells_of(start), cells_of(scratch[0]), cells_of(scratch[1])
    rows = 0
    for _ in range(rounds):
        copy_position(origin, state)
        _deal(state)
        while state[TURN] != OVER:
            move = choose(state)
            if state[POLICIES + state[TURN]] == PLANNER and (move < DRAW or move >= WORD_PLAY):
                count = list_candidates(state, True)
                if 1 < count <= len(samples) - rows:
                    _try_each(state, trial, count, cells_of(samples[rows:]))
                    rows += count
                    if not below(state, EXPLORE_ONE_IN):
                        move = filled_in(state, state[MOVES + below(state, count)], True)
            update_chains(state, move)
            make_any_move(state, move)
        origin[RNG_STATE] = state[RNG_STATE]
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
def _try_each(state: Cells, trial: Cells, count: int, samples: Cells) -> None:
    seat, chain_points = state[TURN], describe_table(state)
    for index in range(count):
        row, candidate = index * SAMPLE_SIZE, state[MOVES + index]
        samples[row + MOVE_KIND] = describe_move(state, candidate, chain_points)
        for feature in range(INPUTS):
            samples[row + feature] = state[NETWORK_INPUTS + feature]
        copy_position(state, trial)
        finish_round(trial, filled_in(trial, candidate, True))
        samples[row + CANDIDATE_COUNT] = count
        samples[row + OWN_POINTS] = points_in_hand(trial, seat)
        samples[row + OTHERS_POINTS] = -samples[row + OWN_POINTS]
        for player in range(state[PLAYERS]):
            samples[row + OTHERS_POINTS] += points_in_hand(trial, player)
