"""Plays a round on from a whole position, with every seat choosing by its own policy."""

from mexican_train.kernel.compiling.decorators import compiled, inlined_by_numba
from mexican_train.kernel.layout.codes import BY_POLICY, OVER
from mexican_train.kernel.layout.results import OUT, POINTS, RESULT_SIZE, UNIT
from mexican_train.kernel.layout.state import HAND_SIZES, PLAYERS, RESULTS, TURN
from mexican_train.kernel.policies.chains import update_chains
from mexican_train.kernel.policies.choosing import choose
from mexican_train.kernel.policies.signs import update_signs
from mexican_train.kernel.policies.value import estimate_results
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import points_in_hand
from mexican_train.kernel.rules.turns import make_move


@compiled
def advance(state: Cells, move: int) -> None:
    """Makes a move, and keeps up what the policies remember."""
    update_chains(state, move)
    update_signs(state, move)
    make_move(state, move, True)  # The code for house rules serves for Classic too.


@inlined_by_numba
def play_on(state: Cells, move: int, horizon: int) -> None:
    """Makes the move, plays on, and writes each seat's result in RESULTS.

    If the turn comes back to the same seat `horizon` times, the value network judges the rest.
    """
    seat = state[TURN]
    while True:
        mover = state[TURN]
        advance(state, choose(state) if move == BY_POLICY else move)
        horizon -= state[TURN] == seat != mover
        if state[TURN] == OVER or not horizon:
            break
        move = BY_POLICY
    if state[TURN] == OVER:
        write_results(state)
    else:
        estimate_results(state)


@inlined_by_numba
def write_results(state: Cells) -> None:
    """For a round that is over."""
    for seat in range(state[PLAYERS]):
        state[RESULTS + seat * RESULT_SIZE + POINTS] = points_in_hand(state, seat) * UNIT
        state[RESULTS + seat * RESULT_SIZE + OUT] = (state[HAND_SIZES + seat] == 0) * UNIT
