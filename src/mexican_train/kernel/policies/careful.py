"""The careful policy, a rule of thumb: keep a chain for your own train, and shed the rest.

Each move is rated by its kind, plus the points that it sheds. A *spare* is a domino that isn't in
the chain.
"""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.codes import (
    DERAIL,
    DOUBLES_FREE,
    NUMBER_BITS,
    NUMBER_MASK,
    WILD,
    WORD_PLAY,
)
from mexican_train.kernel.layout.state import (
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    OPTIONS,
    TURN,
    UNPLAYED,
)
from mexican_train.kernel.policies.chains import chain_set_of, links_after, next_link
from mexican_train.kernel.policies.word_policy import must_unload
from mexican_train.kernel.primitives.bits import count_bits
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import hand_of, has, points, word_points
from mexican_train.kernel.rules.movegen import word_of

# These are set by judgment, not fitted. They put the kinds of move in the order that a club player
# would, and are mostly far enough apart that points only decide between moves of one kind.
GO_OUT = 1000
CLOSE_OWN_TRAIN = 400
SHED_SPARE = 300
EXTEND_CHAIN = 200
SHED_TWO_SPARES = 40  # This and the next two are added to SHED_SPARE for a double.
UNCOVERED_DOUBLE = -150
COVER_FROM_CHAIN = -130
EACH_LINK_LOST = -10
LEAVE_CHAIN = -60
UNLOAD_A_WORD = 2000


@inlined
def careful_rating(state: Cells, move: int) -> int:
    if move < WORD_PLAY:
        return _play_rating(state, state[TURN], move >> NUMBER_BITS, move & NUMBER_MASK)
    word = word_of(move)
    if must_unload(state):
        return UNLOAD_A_WORD + word_points(word)
    # Otherwise a word is rated near 0, so it is played only to avoid breaking the chain. Derail
    # goes first, for its points. Wild goes last, since it can also cover a double.
    return -2 if word == WILD else 0 if word == DERAIL else -1


@inlined
def _play_rating(state: Cells, seat: int, train: int, far: int) -> int:
    near = state[ENDS + train]
    rating = points(state, near, far)
    # The last two dominoes are this double and its cover.
    if near == far and state[HAND_SIZES + seat] == count_bits(state[hand_of(seat) + far]) == 2:
        return GO_OUT
    if train == seat:
        if far != next_link(state, seat):
            return rating + LEAVE_CHAIN
        return rating + (CLOSE_OWN_TRAIN if state[LOCOMOTIVES] >> seat & 1 else EXTEND_CHAIN)
    if has(state, chain_set_of(seat), near, far):
        return rating + EACH_LINK_LOST * links_after(state, seat, near, far)
    return rating + SHED_SPARE + (_double_rating(state, seat, far) if near == far else 0)


@inlined
def _double_rating(state: Cells, seat: int, number: int) -> int:
    covers = state[hand_of(seat) + number] & ~(1 << number)
    needs_none = state[UNPLAYED + number] == 1 << number or state[OPTIONS] & DOUBLES_FREE
    if needs_none or covers & ~state[chain_set_of(seat) + number]:
        return SHED_TWO_SPARES
    return COVER_FROM_CHAIN if covers else UNCOVERED_DOUBLE
