"""The odds of each move for a player with a style. `layout/styles.py` explains the model."""

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.codes import DOUBLES_FREE, NUMBER_BITS, NUMBER_MASK, WORD_PLAY
from mexican_train.kernel.layout.state import (
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    MOVES,
    OPTIONS,
    PLAYERS,
    RATINGS,
    STYLES,
    TURN,
    UNPLAYED,
)
from mexican_train.kernel.layout.styles import PARTS, PARTS_BITS, SLIPS, STYLE_SIZE, TRAITS, Traits
from mexican_train.kernel.policies.chains import chain_set_of, ensure_chain, links_after, next_link
from mexican_train.kernel.primitives.bits import count_bits
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import hand_of, has, points, word_points, words_in_hand
from mexican_train.kernel.rules.movegen import word_of

# These are judgments of what people notice: the size of a hand that is nearly out, and the counts
# beyond which more make no difference.
NEARLY_OUT = 3
MAX_POINTS, MAX_LINKS_LOST, MAX_FOLLOW_UPS = 50, 6, 2
# The most appealing move has odds of 2 to this power, so one that is further behind has none.
ODDS_BITS = 16
_FAR_OFF = 1 << 20


@inlined
def style_of(seat: int) -> int:
    return STYLES + seat * STYLE_SIZE


@compiled
def rate_by_style(state: Cells, count: int) -> None:
    """Writes the appeal of each candidate in RATINGS."""
    seat, fewest = state[TURN], _FAR_OFF
    ensure_chain(state, seat)
    for other in range(state[PLAYERS]):
        fewest = min(fewest, state[HAND_SIZES + other] + (other == seat) * _FAR_OFF)
    for index in range(count):
        move, appeal = state[MOVES + index], 0
        if move >= WORD_PLAY:
            traits = _traits_of_word(state, seat, word_of(move), fewest)
        else:
            traits = _traits_of_play(state, seat, move >> NUMBER_BITS, move & NUMBER_MASK, fewest)
        for trait in range(TRAITS):
            appeal += state[style_of(seat) + trait] * traits[trait]
        state[RATINGS + index] = appeal


@inlined
def turn_ratings_into_odds(state: Cells, count: int) -> int:
    """A softmax in whole numbers, with the seat's slips spread evenly. Returns the sum of the odds.

    Between one power of two and the next, a straight line stands in for the curve.
    """
    best = state[RATINGS]
    for index in range(count):
        best = max(best, state[RATINGS + index])
    floor, total = best - ODDS_BITS * PARTS, 0
    for index in range(count):
        power = max(state[RATINGS + index] - floor, 0)
        odds = (PARTS + (power & PARTS - 1)) << (power >> PARTS_BITS) >> PARTS_BITS
        state[RATINGS + index] = odds
        total += odds
    slips = state[style_of(state[TURN]) + SLIPS]
    for index in range(count):
        state[RATINGS + index] = state[RATINGS + index] * (PARTS - slips) * count + total * slips
    return total * PARTS * count


@inlined_by_numba
def _traits_of_play(state: Cells, seat: int, train: int, far: int, fewest: int) -> Traits:
    near, own = state[ENDS + train], 1 * (train == seat)
    worth, double = min(points(state, near, far), MAX_POINTS), 1 * (near == far)
    in_chain = has(state, chain_set_of(seat), near, far)
    spare = (1 - own) & ~in_chain
    follow_ups = state[hand_of(seat) + far] & ~(1 << near)
    no_need = (state[UNPLAYED + far] == 1 << far) | (state[OPTIONS] & DOUBLES_FREE != 0)
    exposed = spare & double & (not no_need) & (not follow_ups & ~state[chain_set_of(seat) + far])
    lost = links_after(state, seat, near, far) if in_chain > own else 0
    return Traits(
        points=worth,
        points_in_a_hurry=worth * (fewest <= NEARLY_OUT),
        on_own_train=own,
        is_next_link=own & (far == next_link(state, seat)),
        takes_locomotive_off=own & state[LOCOMOTIVES] >> seat,
        sheds_a_spare=spare,
        links_lost=min(lost, MAX_LINKS_LOST),
        on_anothers_train=(1 - own) & (train != state[PLAYERS]),
        follow_ups=min(count_bits(follow_ups), MAX_FOLLOW_UPS),
        is_double=double,
        has_no_cover=exposed & (follow_ups == 0),
        cover_is_in_chain=exposed & (follow_ups != 0),
        goes_out=double & (follow_ups != 0) & (state[HAND_SIZES + seat] == 2),
        is_word=0,
        word_in_a_hurry=0,
    )


@inlined_by_numba
def _traits_of_word(state: Cells, seat: int, word: int, fewest: int) -> Traits:
    hurried = 1 * (fewest <= words_in_hand(state, seat) + 1)
    return Traits(word_points(word), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, hurried)
