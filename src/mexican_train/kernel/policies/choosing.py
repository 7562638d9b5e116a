"""Chooses a move by the seat's policy."""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    BY_STYLE,
    DRAW,
    MAX_SEATS,
    NUMBER_BITS,
    PLANNER,
    WORD_PLAY,
    WORDS_ROW,
)
from mexican_train.kernel.layout.state import (
    ENDS,
    HAND_SIZES,
    MOVES,
    PLAYERS,
    POLICIES,
    RATINGS,
    TURN,
    WAITING_WORDS,
)
from mexican_train.kernel.policies.by_style import rate_by_style, turn_ratings_into_odds
from mexican_train.kernel.policies.careful import careful_rating
from mexican_train.kernel.policies.chains import ensure_chain
from mexican_train.kernel.policies.planner import rate_as_planner
from mexican_train.kernel.policies.word_policy import list_words, use_of
from mexican_train.kernel.primitives.bits import count_bits, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below, fraction_for
from mexican_train.kernel.rules.hands import hand_of
from mexican_train.kernel.rules.movegen import (
    is_chaining,
    list_numbered_plays,
    move_without_playing,
    open_trains,
    word_of,
)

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
def list_candidates(state: Cells) -> int:
    """The plays worth weighing: every numbered one, and each word once."""
    count = list_numbered_plays(state, True)
    if state[hand_of(state[TURN]) + WORDS_ROW] and not is_chaining(state):
        return list_words(state, count)
    return count


@inlined_by_numba
def rate_candidates(state: Cells, count: int) -> None:
    """Writes in RATINGS how good the seat's policy thinks each one is."""
    policy = state[POLICIES + state[TURN]]
    if policy == BY_STYLE:
        rate_by_style(state, count)
    elif policy == PLANNER:
        rate_as_planner(state, count)
    else:
        ensure_chain(state, state[TURN])
        for index in range(count):
            state[RATINGS + index] = careful_rating(state, state[MOVES + index])


@inlined
def filled_in(state: Cells, candidate: int) -> int:
    """The whole move for a candidate. Only a word needs more: its target, number or gift."""
    return use_of(state, word_of(candidate)) if candidate >= WORD_PLAY else candidate


@compiled
def choose(state: Cells) -> int:
    seat = state[TURN]
    if state[WAITING_WORDS + seat]:
        return DRAW
    count, policy, chosen = list_candidates(state), state[POLICIES + seat], 0
    if not count:
        return move_without_playing(state, True)
    if count > 1:
        rate_candidates(state, count)
        chosen = _by_the_odds(state, count) if policy == BY_STYLE else _best(state, count)
    return filled_in(state, state[MOVES + chosen])


@inlined
def _best(state: Cells, count: int) -> int:
    best = 0
    for index in range(1, count):
        if state[RATINGS + index] >= state[RATINGS + best]:
            best = index
    return best


@inlined
def _by_the_odds(state: Cells, count: int) -> int:
    """A seat has the same whim whenever it holds as many dominoes. So two play-outs of one deal
    stay alike, even after one of them has had a choice that the other hadn't."""
    seat, chosen = state[TURN], 0
    whim = fraction_for(state, state[HAND_SIZES + seat] * MAX_SEATS + seat)
    left = int(whim * turn_ratings_into_odds(state, count))
    for index in range(count - 1):
        left -= state[RATINGS + index]
        chosen += left >= 0
    return chosen
