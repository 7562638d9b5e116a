"""How a careful player uses word dominoes. It weighs one good use of each, not every use."""

from mexican_train.kernel.access import can_be_twisted, may_use, open_trains, word_move
from mexican_train.kernel.chains import kept_by, next_link
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import (
    copies_of,
    hand_of,
    nth_in_hand,
    points,
    word_code,
    word_points,
)
from mexican_train.kernel.machine import Cells, count_bits, lowest_bit
from mexican_train.kernel.state import (
    DERAIL,
    ENDS,
    FIELD,
    GIFT,
    HAND_SIZES,
    NEARS,
    NO_TRAIN,
    PLAYERS,
    REVERSE,
    TOP,
    TRADE,
    TURN,
    TWIST,
    WILD,
    WORD_KINDS,
)

NO_MOVE = -1


@compiled
def best_word(state: Cells) -> int:
    """The costliest word that can be played. Wild can also cover a double, so it is kept back."""
    best, best_merit = NO_MOVE, -1
    for word in range(WORD_KINDS):
        merit = 0 if word == WILD and not must_unload(state) else word_points(word)
        if merit > best_merit and may_use(state, word):
            move = _use_of(state, word)
            if move != NO_MOVE:
                best, best_merit = move, merit
    return best


@compiled
def must_unload(state: Cells) -> bool:
    """A word is a free move when nothing fits, until there is only just time to shed them all."""
    held = 0
    for word in range(WORD_KINDS):
        held += copies_of(state, state[TURN], word)
    return state[HAND_SIZES + _leader(state)] <= held + 1


@inlined
def _leader(state: Cells) -> int:
    """The other player with the fewest dominoes."""
    seat = state[TURN]
    leader = 0 if seat else 1
    for other in range(state[PLAYERS]):
        if other != seat and state[HAND_SIZES + other] < state[HAND_SIZES + leader]:
            leader = other
    return leader


@inlined
def _use_of(state: Cells, word: int) -> int:
    seat = state[TURN]
    if state[HAND_SIZES + seat] == 1 or word in (REVERSE, DERAIL):
        return word_move(word, NO_TRAIN)
    if word == WILD:
        return _wild(state, seat)
    if word == TWIST:
        return _twist(state, seat)
    gift = _gift(state, seat) << GIFT if word == TRADE else 0
    return word_move(word, _leader(state)) | gift


@inlined
def _wild(state: Cells, seat: int) -> int:
    """It names the number that the hand has most of, and spares a chain if it can."""
    trains = open_trains(state, seat, True)
    others = trains & ~(1 << seat)
    own = trains >> seat & 1 and (next_link(state, seat) < 0 or not others)
    train = seat if own else lowest_bit(others)
    best, most = 0, -1
    for far in range(state[TOP] + 1):
        held = count_bits(state[hand_of(seat) + far])
        if far != state[ENDS + train] and held >= most:
            best, most = far, held
    return word_move(WILD, train) | best


@inlined
def _twist(state: Cells, seat: int) -> int:
    """Best is an end that the hand can then play on, and worst is to spoil its own chain."""
    best, best_merit = NO_MOVE, -2
    trains = open_trains(state, seat, True)
    for train in range(state[PLAYERS] + 1):
        if can_be_twisted(state, train):
            helps = trains >> train & (state[hand_of(seat) + state[NEARS + train]] != 0)
            merit = -1 if train == seat and next_link(state, seat) >= 0 else helps
            if merit > best_merit:
                best, best_merit = word_move(TWIST, train), merit
    return best


@inlined
def _gift(state: Cells, seat: int) -> int:
    """The heaviest spare, or else the heaviest of the chain, or else a word."""
    best, best_merit = NO_MOVE, -1
    for high in range(state[TOP] + 1):
        lows = state[hand_of(seat) + high] & (2 << high) - 1
        while lows:
            low = lowest_bit(lows)
            lows &= lows - 1
            merit = points(state, high, low) + 100 * (~state[kept_by(seat) + high] >> low & 1)
            if merit > best_merit:
                best, best_merit = high << FIELD | low, merit
    if best != NO_MOVE:
        return best
    first = nth_in_hand(state, seat, 0)
    return nth_in_hand(state, seat, 1) if first == word_code(TRADE) else first
