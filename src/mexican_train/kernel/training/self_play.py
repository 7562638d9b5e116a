"""Self-play that makes the networks' training samples. Only training compiles this.

At each of a planner's choices, every candidate is played on for a few turns on the true deal, and
the value network judges the rest. That network learns from the same play-outs.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.codes import DRAW, OVER, PLANNER, WORD_PLAY
from mexican_train.kernel.layout.inputs import MAX_INPUTS
from mexican_train.kernel.layout.results import OUT, POINTS, RESULT_SIZE
from mexican_train.kernel.layout.samples import (
    CANDIDATE_COUNT,
    OTHERS_POINTS,
    OWN_OUT,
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
    RESULTS,
    RNG_STATE,
    TURN,
)
from mexican_train.kernel.policies.choosing import choose, filled_in, list_candidates
from mexican_train.kernel.policies.planner import describe_move, describe_table
from mexican_train.kernel.policies.playing_on import advance, play_on, write_results
from mexican_train.kernel.policies.value import describe_round, describe_seat
from mexican_train.kernel.primitives.pointers import Cells, cells_of, copy_cells, copy_position
from mexican_train.kernel.primitives.rng import below, shuffle
from mexican_train.kernel.rules.hands import give

# One choice in this many is made at random, so that the networks also learn about positions that
# the planner would avoid. This is epsilon-greedy exploration, and the figure is a judgment.
EXPLORE_ONE_IN = 12

library = Library(__name__)


@library.entry_point("i8[::1], i8[:, ::1], i8, i8, i8[:, ::1], i8[:, ::1], i8[::1]")
def play_training_rounds(
    start: IntArray,
    scratch: IntArray,
    rounds: int,
    horizon: int,
    moves: IntArray,
    seats: IntArray,
    totals: IntArray,
) -> tuple[int, int]:
    """Plays rounds from a position whose dominoes are all still in the boneyard.

    While there is room, it writes the planner's samples in `moves` and the value network's in
    `seats`, and it returns how many of each. It adds each seat's results to `totals`.
    """
    origin, state, trial = cells_of(start), cells_of(scratch[0]), cells_of(scratch[1])
    moves_written = seats_written = 0
    for _ in range(rounds):
        copy_position(origin, state)
        _deal(state)
        last_mover = OVER
        while state[TURN] != OVER:
            seat, move = state[TURN], choose(state)
            if state[POLICIES + seat] == PLANNER and len(seats) - seats_written >= state[PLAYERS]:
                count = list_candidates(state) if move < DRAW or move >= WORD_PLAY else 0
                has_choice = 1 < count <= len(moves) - moves_written
                if has_choice:
                    _try_each(state, trial, count, move, horizon, cells_of(moves[moves_written:]))
                    moves_written += count
                if seat != last_mover:
                    if not has_choice:
                        _try(state, trial, move, horizon)
                    _sample_seats(state, trial, cells_of(seats[seats_written:]))
                    seats_written += state[PLAYERS]
                if has_choice and not below(state, EXPLORE_ONE_IN):
                    move = filled_in(state, state[MOVES + below(state, count)])
            advance(state, move)
            last_mover = seat
        origin[RNG_STATE] = state[RNG_STATE]
        write_results(state)
        for cell in range(len(totals)):
            totals[cell] += state[RESULTS + cell]
    return moves_written, seats_written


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
def _try(state: Cells, trial: Cells, move: int, horizon: int) -> None:
    copy_position(state, trial)
    play_on(trial, move, horizon)


@compiled
def _try_each(
    state: Cells, trial: Cells, count: int, chosen: int, horizon: int, samples: Cells
) -> None:
    """The planner's own move is tried last, so that `trial` is left with its results."""
    leader = describe_table(state)
    for index in range(count):
        if filled_in(state, state[MOVES + index]) == chosen:
            last = MOVES + count - 1
            state[MOVES + index], state[last] = state[last], state[MOVES + index]
        describe_move(state, state[MOVES + index], leader)
        _try(state, trial, filled_in(state, state[MOVES + index]), horizon)
        _write_sample(state, trial, state[TURN], samples, index * SAMPLE_SIZE)
        samples[index * SAMPLE_SIZE + CANDIDATE_COUNT] = count


@compiled
def _sample_seats(state: Cells, trial: Cells, samples: Cells) -> None:
    describe_round(state)
    for seat in range(state[PLAYERS]):
        describe_seat(state, seat)
        _write_sample(state, trial, seat, samples, seat * SAMPLE_SIZE)


@inlined
def _write_sample(state: Cells, trial: Cells, seat: int, samples: Cells, row: int) -> None:
    copy_cells(state, NETWORK_INPUTS, samples, row, MAX_INPUTS)
    samples[row + OWN_POINTS] = trial[RESULTS + seat * RESULT_SIZE + POINTS]
    samples[row + OWN_OUT] = trial[RESULTS + seat * RESULT_SIZE + OUT]
    samples[row + OTHERS_POINTS] = -samples[row + OWN_POINTS]
    for player in range(state[PLAYERS]):
        samples[row + OTHERS_POINTS] += trial[RESULTS + player * RESULT_SIZE + POINTS]
