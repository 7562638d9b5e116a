"""Chooses a move by the seat's policy, and plays a round to its end that way."""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    CAREFUL,
    DRAW,
    GREEDY,
    NUMBER_BITS,
    NUMBER_MASK,
    OVER,
    PLANNER,
    WORD_PLAY,
    WORDS_ROW,
)
from mexican_train.kernel.layout.state import (
    ENDS,
    HAND_SIZES,
    MOVES,
    OPTIONS,
    PLANNER_BUDGETS,
    PLAYERS,
    POLICIES,
    RATINGS,
    TURN,
    WAITING_WORDS,
)
from mexican_train.kernel.policies.careful import careful_rating
from mexican_train.kernel.policies.chains import ensure_chain, update_chains
from mexican_train.kernel.policies.planner import rate_as_planner
from mexican_train.kernel.policies.word_policy import list_words, use_of
from mexican_train.kernel.primitives.bits import count_bits, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.rules.hands import hand_of, points, word_points
from mexican_train.kernel.rules.movegen import (
    is_chaining,
    list_numbered_plays,
    move_without_playing,
    open_trains,
    word_of,
)
from mexican_train.kernel.rules.turns import make_move

# The greedy and random policies add a random number below this to each rating, to break ties. Any
# size will do that makes two equal numbers rare.
TIE_BREAKS = 64
# `random_move` can skip this many dominoes on one train without a branch. It only affects speed.
USUAL_FITS = 4


@inlined
def random_move(state: Cells) -> int:
    """Any legal move by the Classic rules, all equally likely.

    It counts the moves instead of listing them, which avoids branches that are hard to predict.
    """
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
    skipped = state[MOVES + chosen] - 1 - pick
    for nth in range(USUAL_FITS):
        fits &= fits - (skipped > nth)
    for _ in range(skipped - USUAL_FITS):
        fits &= fits - 1
    return chosen << NUMBER_BITS | lowest_bit(fits)


@inlined
def list_candidates(state: Cells, has_options: bool) -> int:
    """The plays worth weighing: every numbered one, and each word once."""
    count = list_numbered_plays(state, has_options)
    if has_options and state[hand_of(state[TURN]) + WORDS_ROW] and not is_chaining(state):
        return list_words(state, count)
    return count


@inlined
def points_shed(state: Cells, move: int) -> int:
    if move >= WORD_PLAY:
        return word_points(word_of(move))
    return points(state, state[ENDS + (move >> NUMBER_BITS)], move & NUMBER_MASK)


@compiled
def best_candidate(state: Cells, count: int, policy: int) -> int:
    """Writes the rating of each candidate in RATINGS, and returns the index of the best."""
    if policy == CAREFUL:
        ensure_chain(state, state[TURN])
        for index in range(count):
            state[RATINGS + index] = careful_rating(state, state[MOVES + index])
    elif policy == PLANNER:
        rate_as_planner(state, count)
    else:
        for index in range(count):
            weight = points_shed(state, state[MOVES + index]) * (policy == GREEDY)
            state[RATINGS + index] = weight * TIE_BREAKS + below(state, TIE_BREAKS)
    best, best_rating = 0, state[RATINGS]
    for index in range(1, count):
        if state[RATINGS + index] >= best_rating:
            best, best_rating = index, state[RATINGS + index]
    return best


@inlined
def filled_in(state: Cells, candidate: int, has_options: bool) -> int:
    """The whole move for a candidate. Only a word needs more: its target, number or gift."""
    return (
        use_of(state, word_of(candidate)) if has_options and candidate >= WORD_PLAY else candidate
    )


@compiled
def choose(state: Cells) -> int:
    # The code for house rules serves for Classic too, only more slowly.
    return _choose(state, True)


@compiled
def make_any_move(state: Cells, move: int) -> None:
    make_move(state, move, True)


@inlined_by_numba
def finish_round(state: Cells, move: int) -> None:
    """Makes the move, and then lets every seat play by its own policy."""
    if state[OPTIONS]:
        _finish_by_house_rules(state, move)
    else:
        _finish_classic(state, move)


@inlined_by_numba
def _choose(state: Cells, has_options: bool) -> int:
    seat = state[TURN]
    if has_options and state[WAITING_WORDS + seat]:
        return DRAW
    count = list_candidates(state, has_options)
    if not count:
        return move_without_playing(state, has_options)
    best = 0
    if count > 1:
        best = best_candidate(state, count, state[POLICIES + seat])
        _spend_budget(state, seat, count)
    return filled_in(state, state[MOVES + best], has_options)


@inlined
def _spend_budget(state: Cells, seat: int, count: int) -> None:
    """A planner's choice takes time in proportion to its candidates and to its dominoes."""
    if state[POLICIES + seat] == PLANNER and state[PLANNER_BUDGETS + seat]:
        state[PLANNER_BUDGETS + seat] -= count * state[HAND_SIZES + seat]
        if state[PLANNER_BUDGETS + seat] <= 0:
            state[POLICIES + seat] = CAREFUL


@compiled
def _finish_classic(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, False)


@compiled
def _finish_by_house_rules(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, True)


@inlined_by_numba
def _play_to_the_end(state: Cells, move: int, has_options: bool) -> None:
    while True:
        update_chains(state, move)
        if has_options:
            make_any_move(state, move)
        else:
            make_move(state, move, False)
        if state[TURN] == OVER:
            return
        move = choose(state) if has_options else _choose(state, False)
