"""What the word dominoes do, apart from Wild, which is laid like any other domino."""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import DERAIL, REVERSE, TRADE, TWIST
from mexican_train.kernel.layout.state import (
    DIRECTION,
    ENDS,
    HAND_SIZES,
    LAST_NEARS,
    PICKS,
    PICKS_GIVEN,
    PLAYERS,
    WAITING_WORDS,
)
from mexican_train.kernel.primitives import queues
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.primitives.rng import below
from mexican_train.kernel.rules.hands import give, nth_in_hand, take


@compiled
def take_effect(state: Cells, seat: int, word: int, target: int, gift: int) -> None:
    if word == REVERSE:
        state[DIRECTION] = -state[DIRECTION]
    elif word == TWIST:
        state[ENDS + target], state[LAST_NEARS + target] = (
            state[LAST_NEARS + target],
            state[ENDS + target],
        )
    elif word == TRADE:
        _pick(state, 0, target)
        _hand_over(state, target, seat, state[PICKS])
        _hand_over(state, seat, target, gift)
    elif word == DERAIL:
        players = state[PLAYERS]
        for taker in range(players):
            _pick(state, taker, taker - 1 if taker else players - 1)
        for taker in range(players):
            _hand_over(state, taker - 1 if taker else players - 1, taker, state[PICKS + taker])
    else:
        state[WAITING_WORDS + target] = queues.joined(
            state[WAITING_WORDS + target], queues.only(word)
        )


@inlined
def _pick(state: Cells, index: int, giver: int) -> None:
    if not state[PICKS_GIVEN]:
        state[PICKS + index] = nth_in_hand(state, giver, below(state, state[HAND_SIZES + giver]))


@inlined
def _hand_over(state: Cells, giver: int, taker: int, tile: int) -> None:
    take(state, giver, tile)
    give(state, taker, tile, True)
