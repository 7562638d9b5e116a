"""How a player in a play-out uses word dominoes.

A word can have dozens of uses, so each has a rule of thumb that picks one. Draw, Skip and Trade are
aimed at the leader, who is the other player with the fewest dominoes.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    DERAIL,
    GIFT_SHIFT,
    NO_TRAIN,
    NUMBER_BITS,
    REVERSE,
    TRADE,
    TWIST,
    WILD,
    WORD_KINDS,
)
from mexican_train.kernel.layout.state import (
    DIRECTION,
    ENDS,
    HAND_SIZES,
    LAST_NEARS,
    MOVES,
    PLAYERS,
    TOP_NUMBER,
    TURN,
)
from mexican_train.kernel.policies.chains import chain_set_of, ensure_chain, next_link
from mexican_train.kernel.primitives.bits import count_bits, lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import hand_of, nth_in_hand, points, word_code, words_in_hand
from mexican_train.kernel.rules.movegen import can_be_twisted, may_use, open_trains, word_move

NO_MOVE = -1
SPARES_FIRST = 100  # added to a spare's points, so that it is given away before the chain is


@compiled
def list_words(state: Cells, count: int) -> int:
    """Adds each word that can be played to the `count` moves listed, with its use left open."""
    # A last domino has no target, so a last Twist can always be played.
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
    """Whether to play words now, since the leader may go out before they can all be shed.

    Until then a word is worth keeping, as a move for a turn when nothing else fits.
    """
    return state[HAND_SIZES + leader_of(state)] <= words_in_hand(state, state[TURN]) + 1


@inlined
def train_after(state: Cells, steps: int) -> int:
    """The train `steps` seats after the mover's, in the order of play. The Mexican Train is last.

    Ties are settled in this order, since by seat number they would always fall on the same player.
    """
    players = state[PLAYERS]
    if steps > players:
        return players
    return (state[TURN] + steps * state[DIRECTION] + players) % players


@inlined
def leader_of(state: Cells) -> int:
    """The other player with the fewest dominoes."""
    leader = train_after(state, 1)
    for steps in range(2, state[PLAYERS]):
        other = train_after(state, steps)
        if state[HAND_SIZES + other] < state[HAND_SIZES + leader]:
            leader = other
    return leader


@compiled
def use_of(state: Cells, word: int) -> int:
    """The whole move for the word, with the target, number or gift that its rule picks."""
    seat = state[TURN]
    ensure_chain(state, seat)
    if state[HAND_SIZES + seat] == 1 or word in (REVERSE, DERAIL):
        return word_move(word, NO_TRAIN)
    if word == WILD:
        return _wild(state, seat)
    if word == TWIST:
        return _twist(state, seat)
    gift = _gift(state, seat) << GIFT_SHIFT if word == TRADE else 0
    return word_move(word, leader_of(state)) | gift


@inlined
def _wild(state: Cells, seat: int) -> int:
    """Names the number that the hand has most of, and avoids spoiling its own chain if it can."""
    trains = open_trains(state, seat, True)
    others = trains & ~(1 << seat)
    own = trains >> seat & 1 and (next_link(state, seat) < 0 or not others)
    train = seat
    for steps in range(1, state[PLAYERS] + 2):
        if not own and not others >> train & 1:
            train = train_after(state, steps)
    best, most = 0, -1
    for far in range(state[TOP_NUMBER] + 1):
        held = count_bits(state[hand_of(seat) + far])
        if far != state[ENDS + train] and held >= most:
            best, most = far, held
    return word_move(WILD, train) | best


@inlined
def _twist(state: Cells, seat: int) -> int:
    """Prefers to turn up a number that the hand can play on, and avoids spoiling its own chain."""
    best, best_rating = NO_MOVE, -2
    trains = open_trains(state, seat, True)
    for steps in range(1, state[PLAYERS] + 2):
        train = train_after(state, steps)
        if can_be_twisted(state, train):
            helps = trains >> train & (state[hand_of(seat) + state[LAST_NEARS + train]] != 0)
            rating = -1 if train == seat and next_link(state, seat) >= 0 else helps
            if rating > best_rating:
                best, best_rating = word_move(TWIST, train), rating
    return best


@inlined
def _gift(state: Cells, seat: int) -> int:
    """The heaviest spare, or else the heaviest of the chain, or else a word."""
    best, best_rating = NO_MOVE, -1
    for high in range(state[TOP_NUMBER] + 1):
        lows = state[hand_of(seat) + high] & (2 << high) - 1
        while lows:
            low = lowest_bit(lows)
            lows &= lows - 1
            rating = points(state, high, low) + SPARES_FIRST * (
                ~state[chain_set_of(seat) + high] >> low & 1
            )
            if rating > best_rating:
                best, best_rating = high << NUMBER_BITS | low, rating
    if best != NO_MOVE:
        return best
    first = nth_in_hand(state, seat, 0)
    return nth_in_hand(state, seat, 1) if first == word_code(TRADE) else first
