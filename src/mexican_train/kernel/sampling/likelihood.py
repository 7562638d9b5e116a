"""The likelihood of a player's moves, given the hand that the slots now deal them.

The hand is replayed through the player's events. At each choice, their style gives the chance of
the move that they made. The likelihood is the product of those chances.
"""

from collections.abc import Callable

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    DRAW,
    NUMBER_BITS,
    NUMBER_MASK,
    SET_SIZE,
    STOP,
    WILD,
    WORD_PLAY,
)
from mexican_train.kernel.layout.hidden import CODES, OCCUPANTS
from mexican_train.kernel.layout.history import (
    ARRIVES,
    CHOSEN_MOVE,
    EVENT_KIND,
    EVENT_SIZE,
    EVENTS_END,
    EVENTS_START,
    LEAVES,
    SUBJECT,
)
from mexican_train.kernel.layout.state import (
    CHAINS_KNOWN,
    ENDS,
    MOVES,
    PUBLIC_SIZE,
    PUBLIC_START,
    RATINGS,
    TURN,
)
from mexican_train.kernel.policies.by_style import rate_by_style, turn_ratings_into_odds
from mexican_train.kernel.policies.chains import update_chains
from mexican_train.kernel.policies.choosing import list_candidates
from mexican_train.kernel.primitives.pointers import Cells, copy_cells
from mexican_train.kernel.rules.hands import copies_of, give, hand_of, take
from mexican_train.kernel.rules.movegen import list_numbered_plays, word_of
from mexican_train.kernel.sampling.slots import item_of

Rater = Callable[[Cells, int], None]  # Given how many candidates there are, it writes RATINGS.


@compiled
def likelihood(state: Cells, hidden: Cells, history: Cells, seat: int, threshold: float) -> float:
    """By the seat's style. Leaving the other policies out makes the sampler quicker to compile."""
    return likelihood_by(rate_by_style, state, hidden, history, seat, threshold)


@inlined_by_numba
def likelihood_by(
    rate: Rater, state: Cells, hidden: Cells, history: Cells, seat: int, threshold: float
) -> float:
    """Returns 0 as soon as the product is below `threshold`, since more choices can only lower it.

    `state` is scratch space.
    """
    for cell in range(SET_SIZE):
        state[hand_of(seat) + cell] = 0
    # The chain carries over from one choice to the next while the seat's train ends in `own_end`.
    chance, own_end = 1.0, -1
    for event in range(history[EVENTS_START + seat], history[EVENTS_END + seat], EVENT_SIZE):
        kind, subject = history[event + EVENT_KIND], history[event + SUBJECT]
        if kind == ARRIVES:
            give(state, seat, hidden[CODES + item_of(hidden, hidden[OCCUPANTS + subject])], True)
            own_end = -1
        elif kind == LEAVES:
            take(state, seat, hidden[CODES + item_of(hidden, subject)])
        else:
            copy_cells(history, subject, state, PUBLIC_START, PUBLIC_SIZE)
            if state[ENDS + seat] != own_end:
                state[CHAINS_KNOWN] = 0
            move = history[event + CHOSEN_MOVE]
            chance *= _chance_of_choice(rate, state, move)
            if chance < threshold:
                return 0.0
            update_chains(state, move)
            own_end = move & NUMBER_MASK if move >> NUMBER_BITS == seat else state[ENDS + seat]
    return chance


@inlined_by_numba
def _chance_of_choice(rate: Rater, state: Cells, move: int) -> float:
    """The chance that the seat would make the move, with the hand that it now has.

    The two facts that `rejection.py` checks are part of it: a stop needs something that could have
    been laid, and a word that is held twice counts half. So these deals need no rejecting.
    """
    seat = state[TURN]
    if move == STOP:
        return 1.0 * (list_numbered_plays(state, True) + copies_of(state, seat, WILD) > 0)
    chance = 1 / copies_of(state, seat, word_of(move)) if move >= WORD_PLAY else 1.0
    count = list_candidates(state)
    if count <= 1:
        return chance
    # For a planner, each pip of its rating is then a bit of appeal.
    rate(state, count)
    total, odds = turn_ratings_into_odds(state, count), 0
    for index in range(count):
        odds += state[RATINGS + index] * _is_same(state[MOVES + index], move)
    # A Wild in the middle of a chain is no candidate, so it tells nothing.
    return chance * odds / total if odds else chance / count


@inlined
def _is_same(candidate: int, move: int) -> bool:
    """Any two uses of one word count as the same move."""
    return candidate == move if move < DRAW else word_of(candidate) == word_of(move)
