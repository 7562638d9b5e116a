"""How the players in a play-out choose. Each looks only at its own hand and at the table."""

from mexican_train.kernel.access import (
    is_chaining,
    list_numbered_plays,
    move_without_playing,
    open_trains,
)
from mexican_train.kernel.careful import careful_merit
from mexican_train.kernel.chains import follow_move, plan_if_needed
from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled, inlined, spliced
from mexican_train.kernel.hands import hand_of, points, word_points
from mexican_train.kernel.machine import Cells, count_bits, lowest_bit
from mexican_train.kernel.planner import rate_as_planner
from mexican_train.kernel.state import (
    CAREFUL,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    GREEDY,
    HAND_SIZES,
    MERITS,
    MOVES,
    OPTIONS,
    OVER,
    PATIENCE,
    PLANNER,
    PLAYERS,
    STYLES,
    TURN,
    WAITING,
    WORD_PLAY,
    WORDS,
)
from mexican_train.kernel.turns import make_move
from mexican_train.kernel.word_policy import list_words, use_of, word_of

TIE_BREAKS = 64
USUAL_FITS = 4  # on one train, which are skipped without a branch


@inlined
def random_move(state: Cells) -> int:
    """By the Classic rules. Counting the moves, not listing them, spares unpredictable branches."""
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
    return chosen << FIELD | lowest_bit(fits)


@inlined
def list_candidates(state: Cells, has_options: bool) -> int:
    """The plays worth weighing: every numbered one, and each word once."""
    count = list_numbered_plays(state, has_options)
    if has_options and state[hand_of(state[TURN]) + WORDS] and not is_chaining(state):
        return list_words(state, count)
    return count


@inlined
def points_shed(state: Cells, move: int) -> int:
    if move >= WORD_PLAY:
        return word_points(word_of(move))
    return points(state, state[ENDS + (move >> FIELD)], move & FIELD_MASK)


@compiled
def best_candidate(state: Cells, count: int, style: int) -> int:
    """Where the seat's choice stands among the candidates. It leaves each one's merit in MERITS."""
    if style == CAREFUL:
        plan_if_needed(state, state[TURN])
        for index in range(count):
            state[MERITS + index] = careful_merit(state, state[MOVES + index])
    elif style == PLANNER:
        rate_as_planner(state, count)
    else:
        for index in range(count):
            weight = points_shed(state, state[MOVES + index]) * (style == GREEDY)
            state[MERITS + index] = weight * TIE_BREAKS + below(state, TIE_BREAKS)
    best, best_merit = 0, state[MERITS]
    for index in range(1, count):
        if state[MERITS + index] >= best_merit:
            best, best_merit = index, state[MERITS + index]
    return best


@inlined
def filled_in(state: Cells, candidate: int, has_options: bool) -> int:
    return (
        use_of(state, word_of(candidate)) if has_options and candidate >= WORD_PLAY else candidate
    )


@compiled
def choose(state: Cells) -> int:
    # With no options set, the house rules choose as the Classic ones do.
    return _choose(state, True)


@compiled
def make_any_move(state: Cells, move: int) -> None:
    make_move(state, move, True)


@spliced
def finish_round(state: Cells, move: int) -> None:
    """Makes the move, and then lets every seat play in its own style."""
    if state[OPTIONS]:
        _finish_by_house_rules(state, move)
    else:
        _finish_classic(state, move)


@spliced
def _choose(state: Cells, has_options: bool) -> int:
    seat = state[TURN]
    if has_options and state[WAITING + seat]:
        return DRAW
    count = list_candidates(state, has_options)
    if not count:
        return move_without_playing(state, has_options)
    best = 0
    if count > 1:
        best = best_candidate(state, count, state[STYLES + seat])
        _tire(state, seat, count)
    return filled_in(state, state[MOVES + best], has_options)


@inlined
def _tire(state: Cells, seat: int, count: int) -> None:
    """A planner's thought costs about as much as its candidates times its dominoes."""
    if state[STYLES + seat] == PLANNER and state[PATIENCE + seat]:
        state[PATIENCE + seat] -= count * state[HAND_SIZES + seat]
        if state[PATIENCE + seat] <= 0:
            state[STYLES + seat] = CAREFUL


@compiled
def _finish_classic(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, False)


@compiled
def _finish_by_house_rules(state: Cells, move: int) -> None:
    _play_to_the_end(state, move, True)


@spliced
def _play_to_the_end(state: Cells, move: int, has_options: bool) -> None:
    while True:
        follow_move(state, move)
        if has_options:
            make_any_move(state, move)
        else:
            make_move(state, move, False)
        if state[TURN] == OVER:
            return
        move = choose(state) if has_options else _choose(state, False)
