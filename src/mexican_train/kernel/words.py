"""What the word dominoes do, apart from Wild, which is laid like any other domino."""

from mexican_train.kernel import queues
from mexican_train.kernel.chance import below
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import give, nth_in_hand, take
from mexican_train.kernel.machine import Cells
from mexican_train.kernel.state import (
    DERAIL,
    DIRECTION,
    ENDS,
    HAND_SIZES,
    NEARS,
    PICKS,
    PICKS_GIVEN,
    PLAYERS,
    REVERSE,
    TRADE,
    TWIST,
    WAITING,
)


@compiled
def take_effect(state: Cells, seat: int, word: int, target: int, gift: int) -> None:
    if word == REVERSE:
        state[DIRECTION] = -state[DIRECTION]
    elif word == TWIST:
        state[ENDS + target], state[NEARS + target] = state[NEARS + target], state[ENDS + target]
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
        state[WAITING + target] = queues.joined(state[WAITING + target], queues.only(word))


@inlined
def _pick(state: Cells, index: int, giver: int) -> None:
    if not state[PICKS_GIVEN]:
        state[PICKS + index] = nth_in_hand(state, giver, below(state, state[HAND_SIZES + giver]))


@inlined
def _hand_over(state: Cells, giver: int, taker: int, tile: int) -> None:
    take(state, giver, tile)
    give(state, taker, tile, True)
