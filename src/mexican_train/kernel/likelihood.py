"""How likely a player's moves were, if they held the hand that the slots now give them."""

from itertools import accumulate

from mexican_train.kernel.access import list_numbered_plays
from mexican_train.kernel.chains import follow_move
from mexican_train.kernel.compiling import compiled, inlined, spliced
from mexican_train.kernel.hands import copies_of, give, hand_of, take
from mexican_train.kernel.hidden import CODES, OCCUPANTS, item_beyond
from mexican_train.kernel.machine import Cells, Reals
from mexican_train.kernel.planner import MERIT_OF_A_PIP
from mexican_train.kernel.policies import best_candidate, list_candidates, points_shed
from mexican_train.kernel.positions import PUBLIC_SIZE, copy_cells
from mexican_train.kernel.state import (
    CAREFUL,
    DRAW,
    ENDS,
    FIELD,
    FIELD_MASK,
    MERITS,
    MOVES,
    PLANNED,
    PLAYERS,
    ROW,
    SEATS,
    STOP,
    STYLES,
    TURN,
    WILD,
    WORD_PLAY,
)
from mexican_train.kernel.story import (
    ARRIVES,
    CANDIDATES,
    CHOSEN,
    EVENT_SIZE,
    FIRST_EVENTS,
    HEAVIEST_AMONG,
    KIND_OF_EVENT,
    LAST_EVENTS,
    LEAVES,
    MANNERS,
    SUBJECT,
    WAS_CAREFUL,
)
from mexican_train.kernel.word_policy import word_of

# The cells of an array of odds. The habits are shares of a seat's choices, and add up to 1.
HABITS = WITH_CARE, HEAVIEST, ANYHOW = range(3)
(
    HABITS_OF,  # by seat, then by habit
    STYLES_OF,  # the same, for the chance that it has that habit all through a play-out
    LIKELIHOODS,  # by seat, for the deal in hand
    PROPOSED,  # by seat, for the deal on trial
    ODDS_SIZE,
) = accumulate((0, SEATS * len(HABITS), SEATS * len(HABITS), SEATS, SEATS))
HABIT_COUNT = len(HABITS)

# The planner's choices within this of its best are as good as the best.
AS_GOOD = MERIT_OF_A_PIP // 4


@compiled
def likelihood(
    state: Cells, hidden: Cells, story: Cells, odds: Reals, seat: int, floor: float
) -> float:
    """It only ever falls, so it gives up once it is under `floor`. `state` is scratch space."""
    for cell in range(ROW):
        state[hand_of(seat) + cell] = 0
    state[STYLES + seat] = story[MANNERS + seat]
    chance, own_end = 1.0, -1
    for event in range(story[FIRST_EVENTS + seat], story[LAST_EVENTS + seat], EVENT_SIZE):
        kind, subject = story[event + KIND_OF_EVENT], story[event + SUBJECT]
        if kind == ARRIVES:
            give(
                state, seat, hidden[CODES + item_beyond(hidden, hidden[OCCUPANTS + subject])], True
            )
            own_end = -1
        elif kind == LEAVES:
            take(state, seat, hidden[CODES + item_beyond(hidden, subject)])
        else:
            copy_cells(story, subject, state, PLAYERS, PUBLIC_SIZE)
            if state[ENDS + seat] != own_end:
                state[PLANNED] = 0
            chance *= _chance_of_choice(state, story, event, odds)
            if chance < floor:
                return 0.0
            move = story[event + CHOSEN]
            follow_move(state, move)
            own_end = move & FIELD_MASK if move >> FIELD == seat else state[ENDS + seat]
    return chance


@spliced
def _chance_of_choice(state: Cells, story: Cells, event: int, odds: Reals) -> float:
    """The two facts of `sieve.py` come in here, so weighed deals need no sieve."""
    seat, move = state[TURN], story[event + CHOSEN]
    if move == STOP:
        return 1.0 * (list_numbered_plays(state, True) + copies_of(state, seat, WILD) > 0)
    chance = 1 / copies_of(state, seat, word_of(move)) if move >= WORD_PLAY else 1.0
    count = story[event + CANDIDATES] = list_candidates(state, True)
    if count <= 1:
        return chance
    habits = HABITS_OF + seat * HABIT_COUNT
    careful = odds[habits + WITH_CARE] > 0 and _is_careful(
        state, count, move, story[MANNERS + seat]
    )
    ties = _heaviest_among(state, count, move)
    story[event + WAS_CAREFUL], story[event + HEAVIEST_AMONG] = careful, ties
    by_habit = odds[habits + WITH_CARE] * careful + odds[habits + ANYHOW] / count
    by_habit += odds[habits + HEAVIEST] / ties if ties else 0.0
    return chance * by_habit


@spliced
def _is_careful(state: Cells, count: int, move: int, manner: int) -> bool:
    best = best_candidate(state, count, manner)
    enough = state[MERITS + best] - (0 if manner == CAREFUL else AS_GOOD)
    careful = False
    for index in range(count):
        careful |= _is_same(state[MOVES + index], move) & (state[MERITS + index] >= enough)
    return careful


@inlined
def _is_same(candidate: int, move: int) -> bool:
    """Any use of a word will do."""
    return candidate == move if move < DRAW else word_of(candidate) == word_of(move)


@inlined
def _heaviest_among(state: Cells, count: int, move: int) -> int:
    """How many candidates shed as much as the move, or 0 if any sheds more."""
    shed, ties, outdone = points_shed(state, move), 0, False
    for index in range(count):
        other = points_shed(state, state[MOVES + index])
        ties += other == shed
        outdone |= other > shed
    return 0 if outdone else ties
