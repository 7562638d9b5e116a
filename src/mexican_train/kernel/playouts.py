"""What the Oracle and the planner ask of the kernel."""

from mexican_train.kernel.chains import follow_move, plan_if_needed
from mexican_train.kernel.compiling import compiled, entry_point, inlined
from mexican_train.kernel.hands import points_in_hand
from mexican_train.kernel.hidden import GONE, IN_BONEYARD, OWNERS, SLOTS, deal_hidden, resident
from mexican_train.kernel.machine import Array, Cells, cells_of
from mexican_train.kernel.policies import careful_move
from mexican_train.kernel.sampler import WALKS_PER_DEAL, WALKS_TO_FORGET, stir
from mexican_train.kernel.sieve import passes_sieve
from mexican_train.kernel.state import (
    HAND_SIZES,
    OPTIONS,
    OVER,
    PLAYERS,
    POSITION_SIZE,
    SEATS,
    TURN,
    WORD_DOMINOES,
)
from mexican_train.kernel.trails import repair, stir_trails
from mexican_train.kernel.turns import make_move

# After this many in a row, a deal is taken as it is, so that a search can never stall.
MOST_THROWN_BACK = 200


@entry_point
def play_out_moves(
    position: Array, hidden: Array, moves: Array, scratch: Array, pips: Array, went_out: Array
) -> None:
    """Plays every move out on the same deals. `pips` and `went_out` are by deal, then by move."""
    seen, slots = cells_of(position), cells_of(hidden)
    dealt, state = cells_of(scratch[0]), cells_of(scratch[1])
    seat = seen[TURN]
    _stir(seen, slots, WALKS_TO_FORGET)
    for deal in range(pips.shape[0]):
        _stir(seen, slots, WALKS_PER_DEAL)
        _copy(seen, dealt)
        deal_hidden(dealt, slots)
        for player in range(dealt[PLAYERS]):
            plan_if_needed(dealt, player)
        for index in range(moves.shape[0]):
            _copy(dealt, state)
            if state[OPTIONS]:
                _finish_by_house_rules(state, moves[index])
            else:
                _finish_classic(state, moves[index])
            pips[deal, index] = points_in_hand(state, seat)
            went_out[deal, index] = state[HAND_SIZES + seat] == 0


@entry_point
def count_holders(position: Array, hidden: Array, deals: int, counts: Array) -> None:
    """Adds up, by a domino's code and then by seat, the deals in which that seat held one.

    `counts` has a second layer, where the last deal to be counted is noted.
    """
    seen, slots = cells_of(position), cells_of(hidden)
    tally, counted_in = cells_of(counts[0]), cells_of(counts[1])
    _stir(seen, slots, WALKS_TO_FORGET)
    for deal in range(1, deals + 1):
        _stir(seen, slots, WALKS_PER_DEAL)
        for slot in range(slots[SLOTS]):
            tile, owner = resident(slots, slot), slots[OWNERS + slot]
            if tile != GONE and owner != IN_BONEYARD:
                tally[tile * SEATS + owner] += counted_in[tile * SEATS + owner] != deal
                counted_in[tile * SEATS + owner] = deal


@entry_point
def find_a_deal(position: Array, hidden: Array) -> bool:
    """For a game with words, makes the slots agree with the proofs, if that can be done."""
    return repair(cells_of(position), cells_of(hidden))


@entry_point
def choose_carefully(position: Array) -> int:
    # With no options set, the house rules choose as the Classic ones do.
    return _choose_by_house_rules(cells_of(position))


@compiled
def _stir(state: Cells, hidden: Cells, walks: int) -> None:
    for _ in range(MOST_THROWN_BACK):
        if state[OPTIONS] & WORD_DOMINOES:
            stir_trails(state, hidden, walks)
        else:
            stir(state, hidden, walks)
        if passes_sieve(state, hidden):
            return
        walks = WALKS_PER_DEAL


@compiled
def _choose_by_house_rules(state: Cells) -> int:
    return careful_move(state, True)


@compiled
def _finish_classic(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, False)


@compiled
def _finish_by_house_rules(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, True)


@inlined
def _play_to_the_end(state: Cells, move: int, house: bool) -> None:
    while True:
        follow_move(state, move)
        make_move(state, move, house)
        if state[TURN] == OVER:
            return
        move = careful_move(state, house)


@inlined
def _copy(source: Cells, target: Cells) -> None:
    for cell in range(POSITION_SIZE):
        target[cell] = source[cell]
