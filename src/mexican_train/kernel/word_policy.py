"""How a player in a play-out uses word dominoes: one good use of each, not every use."""

from mexican_train.kernel.access import can_be_twisted, may_use, open_trains, word_move
from mexican_train.kernel.chains import kept_by, next_link, plan_if_needed
from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.hands import (
    hand_of,
    nth_in_hand,
    points,
    word_code,
    words_in_hand,
)
from mexican_train.kernel.machine import Cells, count_bits, lowest_bit
from mexican_train.kernel.state import (
    DERAIL,
    DIRECTION,
    ENDS,
    FIELD,
    FIELD_MASK,
    FIRST_WORD_KIND,
    GIFT,
    HAND_SIZES,
    KIND,
    MOVES,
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


@inlined
def word_of(move: int) -> int:
    return (move >> KIND & FIELD_MASK) - FIRST_WORD_KIND


@compiled
def list_words(state: Cells, count: int) -> int:
    """Adds each word that can be played to the `count` moves listed, with its use left open."""
    twistable = state[HAND_SIZES + state[TURN]] == 1
    for train in range(state[PLAYERS] + 1):
        twistable |= can_be_twisted(state, train)
    for word in range(WORD_KINDS):
        if may_use(state, word) and (twistable or word != TWIST):
            state[MOVES + count] = word_move(word, NO_TRAIN)
            count += 1
    return count


@compiled
def must_unload(state: Cells) -> bool:
    """A word is a free move when nothing fits, until there is only just time to shed them all."""
    return state[HAND_SIZES + _leader(state)] <= words_in_hand(state, state[TURN]) + 1


@inlined
def train_after(state: Cells, steps: int) -> int:
    """Round the table to the mover's own, and then the Mexican Train. Ties are settled in this
    order, since by seat number they would always fall on the same player."""
    players = state[PLAYERS]
    if steps > players:
        return players
    return (state[TURN] + steps * state[DIRECTION] + players) % players


@inlined
def _leader(state: Cells) -> int:
    """The other player with the fewest dominoes."""
    leader = train_after(state, 1)
    for steps in range(2, state[PLAYERS]):
        other = train_after(state, steps)
        if state[HAND_SIZES + other] < state[HAND_SIZES + leader]:
            leader = other
    return leader


@compiled
def use_of(state: Cells, word: int) -> int:
    seat = state[TURN]
    plan_if_needed(state, seat)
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
    train = seat
    for steps in range(1, state[PLAYERS] + 2):
        if not own and not others >> train & 1:
            train = train_after(state, steps)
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
    for steps in range(1, state[PLAYERS] + 2):
        train = train_after(state, steps)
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
