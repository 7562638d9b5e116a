"""What the Oracle and the planner ask of the kernel."""

from mexican_train.kernel.chains import follow_move, plan_if_needed
from mexican_train.kernel.compiling import compiled, entry_point, inlined
from mexican_train.kernel.hands import points_in_hand
from mexican_train.kernel.machine import Array, Cells, cells_of
from mexican_train.kernel.policies import careful_move
from mexican_train.kernel.sampler import (
    IN_BONEYARD,
    OCCUPANTS,
    OWNERS,
    SLOTS,
    WALKS_PER_DEAL,
    WALKS_TO_FORGET,
    deal_hidden,
    stir,
)
from mexican_train.kernel.state import HAND_SIZES, OVER, PLAYERS, POSITION_SIZE, SEATS, TURN
from mexican_train.kernel.turns import make_move


@entry_point
def play_out_moves(
    position: Array, hidden: Array, moves: Array, scratch: Array, pips: Array, went_out: Array
) -> None:
    """Plays every move out on the same deals. `pips` and `went_out` are by deal, then by move."""
    seen, matching = cells_of(position), cells_of(hidden)
    dealt, state = cells_of(scratch[0]), cells_of(scratch[1])
    seat = seen[TURN]
    stir(seen, matching, WALKS_TO_FORGET)
    for deal in range(pips.shape[0]):
        stir(seen, matching, WALKS_PER_DEAL)
        _copy(seen, dealt)
        deal_hidden(dealt, matching)
        for player in range(dealt[PLAYERS]):
            plan_if_needed(dealt, player)
        for index in range(moves.shape[0]):
            _copy(dealt, state)
            _play_to_the_end(state, moves[index])
            pips[deal, index] = points_in_hand(state, seat)
            went_out[deal, index] = state[HAND_SIZES + seat] == 0


@entry_point
def count_holders(position: Array, hidden: Array, deals: int, counts: Array) -> None:
    """Adds up, by hidden domino and then by seat, the deals in which it went to that seat."""
    seen, matching, tally = cells_of(position), cells_of(hidden), cells_of(counts)
    stir(seen, matching, WALKS_TO_FORGET)
    for _ in range(deals):
        stir(seen, matching, WALKS_PER_DEAL)
        for slot in range(matching[SLOTS]):
            if matching[OWNERS + slot] != IN_BONEYARD:
                tally[matching[OCCUPANTS + slot] * SEATS + matching[OWNERS + slot]] += 1


@entry_point
def choose_carefully(position: Array) -> int:
    return careful_move(cells_of(position))


@compiled
def _play_to_the_end(state: Cells, move: int) -> None:
    while True:
        follow_move(state, move)
        make_move(state, move)
        if state[TURN] == OVER:
            return
        move = careful_move(state)


@inlined
def _copy(source: Cells, target: Cells) -> None:
    for cell in range(POSITION_SIZE):
        target[cell] = source[cell]
