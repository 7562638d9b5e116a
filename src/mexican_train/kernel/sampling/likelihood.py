"""The likelihood of a player's moves, given the hand that the slots now deal them.

The hand is replayed through the player's events. At each choice, the chance of the move that they
made is a mixture of three habits: their careful policy, the heaviest domino, and a random move.
The likelihood is the product of those chances.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import (
    CAREFUL,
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
    CANDIDATES,
    CAREFUL_POLICIES,
    CHOSEN_MOVE,
    EVENT_KIND,
    EVENT_SIZE,
    EVENTS_END,
    EVENTS_START,
    HEAVIEST_TIES,
    LEAVES,
    SUBJECT,
    WAS_CAREFUL,
)
from mexican_train.kernel.layout.network import RATING_PER_PIP
from mexican_train.kernel.layout.opponents import (
    HABIT_COUNT,
    HABIT_SHARES,
    HEAVIEST_FIRST,
    RANDOMLY,
    WITH_CARE,
)
from mexican_train.kernel.layout.state import (
    CHAINS_KNOWN,
    ENDS,
    MOVES,
    POLICIES,
    PUBLIC_SIZE,
    PUBLIC_START,
    RATINGS,
    TURN,
)
from mexican_train.kernel.policies.chains import update_chains
from mexican_train.kernel.policies.choosing import best_candidate, list_candidates, points_shed
from mexican_train.kernel.primitives.pointers import Cells, FloatCells, copy_cells
from mexican_train.kernel.rules.hands import copies_of, give, hand_of, take
from mexican_train.kernel.rules.movegen import list_numbered_plays, word_of
from mexican_train.kernel.sampling.slots import item_of

# A move that the planner rates within a quarter of a pip of its best counts as its choice too. The
# figure is a judgment: its ratings aren't exact enough to tell such moves apart.
NEAR_TIE = RATING_PER_PIP // 4


@compiled
def likelihood(
    state: Cells, hidden: Cells, history: Cells, model: FloatCells, seat: int, threshold: float
) -> float:
    """Returns 0 as soon as the product is below `threshold`, since more choices can only lower it.

    `state` is scratch space.
    """
    for cell in range(SET_SIZE):
        state[hand_of(seat) + cell] = 0
    state[POLICIES + seat] = history[CAREFUL_POLICIES + seat]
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
            chance *= _chance_of_choice(state, history, event, model)
            if chance < threshold:
                return 0.0
            move = history[event + CHOSEN_MOVE]
            update_chains(state, move)
            own_end = move & NUMBER_MASK if move >> NUMBER_BITS == seat else state[ENDS + seat]
    return chance


@inlined_by_numba
def _chance_of_choice(state: Cells, history: Cells, event: int, model: FloatCells) -> float:
    """The chance that the seat would make the event's move, with the hand that it now has.

    The two facts that `rejection.py` checks are part of it: a stop needs something that could have
    been laid, and a word that is held twice counts half. So these deals need no rejecting.
    """
    seat, move = state[TURN], history[event + CHOSEN_MOVE]
    if move == STOP:
        return 1.0 * (list_numbered_plays(state, True) + copies_of(state, seat, WILD) > 0)
    chance = 1 / copies_of(state, seat, word_of(move)) if move >= WORD_PLAY else 1.0
    count = history[event + CANDIDATES] = list_candidates(state, True)
    if count <= 1:
        return chance
    habits = HABIT_SHARES + seat * HABIT_COUNT
    policy = history[CAREFUL_POLICIES + seat]
    careful = model[habits + WITH_CARE] > 0 and _is_careful(state, count, move, policy)
    ties = _heaviest_ties(state, count, move)
    history[event + WAS_CAREFUL], history[event + HEAVIEST_TIES] = careful, ties
    by_habit = model[habits + WITH_CARE] * careful + model[habits + RANDOMLY] / count
    by_habit += model[habits + HEAVIEST_FIRST] / ties if ties else 0.0
    return chance * by_habit


@inlined_by_numba
def _is_careful(state: Cells, count: int, move: int, policy: int) -> bool:
    best = best_candidate(state, count, policy)
    enough = state[RATINGS + best] - (0 if policy == CAREFUL else NEAR_TIE)
    careful = False
    for index in range(count):
        careful |= _is_same(state[MOVES + index], move) & (state[RATINGS + index] >= enough)
    return careful


@inlined
def _is_same(candidate: int, move: int) -> bool:
    """Any two uses of one word count as the same move."""
    return candidate == move if move < DRAW else word_of(candidate) == word_of(move)


@inlined
def _heaviest_ties(state: Cells, count: int, move: int) -> int:
    """How many candidates shed as much as the move, or 0 if any sheds more."""
    shed, ties, outdone = points_shed(state, move), 0, False
    for index in range(count):
        other = points_shed(state, state[MOVES + index])
        ties += other == shed
        outdone |= other > shed
    return 0 if outdone else ties
