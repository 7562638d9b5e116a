"""Move generation: what the seat to move may do, and the list of its legal moves.

It works on bit masks, as a chess engine does on bitboards. One mask has the trains that are open to
the seat. The row of its hand for a train's end is then a mask of the dominoes that fit there.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    CHAIN_OPENING,
    DERAIL,
    DRAW,
    DRAW_UNTIL_PLAY,
    FIRST_WORD_KIND,
    GIFT_SHIFT,
    KIND_SHIFT,
    MEXICAN_WAITS,
    NO_TRAIN,
    NUMBER_BITS,
    NUMBER_MASK,
    OWN_TRAIN_BEFORE_ALL,
    OWN_TRAIN_BEFORE_STARTS,
    PASS,
    REVERSE,
    STOP,
    TRADE,
    TWIST,
    WILD,
    WORD_KINDS,
)
from mexican_train.kernel.layout.state import (
    BONEYARD_SIZE,
    ENDS,
    HAND_SIZES,
    HAS_DRAWN,
    HAS_LAID,
    LAST_NEARS,
    LOCOMOTIVES,
    LONGER_THAN_ONE,
    MOVES,
    OPEN_DOUBLES,
    OPTIONS,
    PLAYERS,
    STARTED,
    STARTING,
    TOP_NUMBER,
    TURN,
    TURNS_TAKEN,
    WAITING_WORDS,
)
from mexican_train.kernel.primitives import queues
from mexican_train.kernel.primitives.bits import lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import copies_of, hand_of, word_code


@inlined
def in_opening(state: Cells) -> bool:
    """Whether this is one of the first turns, in which each seat may lay a whole chain."""
    return state[OPTIONS] & CHAIN_OPENING != 0 and state[TURNS_TAKEN] < state[PLAYERS]


@inlined
def is_chaining(state: Cells) -> bool:
    """Whether the seat has begun its opening chain, and may go on or stop."""
    going_on = state[HAS_LAID] != 0 and state[HAND_SIZES + state[TURN]] != 0
    return in_opening(state) and going_on and not state[HAS_DRAWN]


@inlined
def open_trains(state: Cells, seat: int, has_options: bool) -> int:
    """A mask of the trains that the seat may play on."""
    mexican = 1 << state[PLAYERS]
    trains = state[LOCOMOTIVES] | 1 << seat | mexican
    if has_options:
        options, started = state[OPTIONS], state[STARTED]
        unstarted = not started >> seat & 1
        if in_opening(state) or state[STARTING] or (unstarted and options & OWN_TRAIN_BEFORE_ALL):
            trains = 1 << seat
        if unstarted and options & OWN_TRAIN_BEFORE_STARTS:
            trains &= started | 1 << seat | mexican
        if options & MEXICAN_WAITS and ~started & mexican - 1:
            trains &= ~mexican
    return 1 << queues.first(state[OPEN_DOUBLES]) if state[OPEN_DOUBLES] else trains


@inlined
def can_be_twisted(state: Cells, train: int) -> bool:
    return (
        state[LONGER_THAN_ONE] >> train & 1 != 0
        and state[LAST_NEARS + train] != state[ENDS + train]
    )


@inlined
def may_use(state: Cells, word: int) -> bool:
    only_wild = state[OPEN_DOUBLES] != 0 or state[STARTING] != 0 or in_opening(state)
    return copies_of(state, state[TURN], word) != 0 and (word == WILD or not only_wild)


@inlined
def word_move(word: int, train: int) -> int:
    return FIRST_WORD_KIND + word << KIND_SHIFT | train << NUMBER_BITS


@inlined
def word_of(move: int) -> int:
    return (move >> KIND_SHIFT & NUMBER_MASK) - FIRST_WORD_KIND


@inlined
def move_without_playing(state: Cells, has_options: bool) -> int:
    if has_options and is_chaining(state):
        return STOP
    had_the_draw = state[HAS_DRAWN] and not (has_options and state[OPTIONS] & DRAW_UNTIL_PLAY)
    may_draw = state[BONEYARD_SIZE] and not had_the_draw and not (has_options and state[STARTING])
    return DRAW if may_draw else PASS


@inlined
def list_numbered_plays(state: Cells, has_options: bool) -> int:
    """Writes them at MOVES, and returns how many there are."""
    seat = state[TURN]
    count = 0
    trains = open_trains(state, seat, has_options)
    while trains:
        train = lowest_bit(trains)
        trains &= trains - 1
        fits = state[hand_of(seat) + state[ENDS + train]]
        while fits:
            state[MOVES + count] = train << NUMBER_BITS | lowest_bit(fits)
            fits &= fits - 1
            count += 1
    return count


@inlined
def list_moves(state: Cells, has_options: bool) -> int:
    """Writes every legal move at MOVES, and returns how many. Play-outs weigh far fewer."""
    if has_options and state[WAITING_WORDS + state[TURN]]:
        return _listed(state, 0, DRAW)
    count = list_numbered_plays(state, has_options)
    for word in range(WORD_KINDS if has_options else 0):
        if may_use(state, word):
            count = _list_uses(state, word, count)
    if not count or (has_options and is_chaining(state)):
        return _listed(state, count, move_without_playing(state, has_options))
    return count


@inlined
def _listed(state: Cells, count: int, move: int) -> int:
    """Adds a move to the `count` that are listed, and returns the new count."""
    state[MOVES + count] = move
    return count + 1


@compiled
def _list_uses(state: Cells, word: int, count: int) -> int:
    seat, players = state[TURN], state[PLAYERS]
    if state[HAND_SIZES + seat] == 1 or word in (REVERSE, DERAIL):
        return _listed(state, count, word_move(word, NO_TRAIN))
    for train in range(players + 1):
        move = word_move(word, train)
        if word == WILD:
            for far in range(
                state[TOP_NUMBER] + 1 if open_trains(state, seat, True) >> train & 1 else 0
            ):
                count = _listed(state, count, move | far)
        elif word == TWIST:
            count = _listed(state, count, move) if can_be_twisted(state, train) else count
        elif train not in (seat, players):
            count = (
                _list_gifts(state, move, count) if word == TRADE else _listed(state, count, move)
            )
    return count


@inlined
def _list_gifts(state: Cells, trade: int, count: int) -> int:
    seat = state[TURN]
    for high in range(state[TOP_NUMBER] + 1):
        for low in range(high + 1):
            if state[hand_of(seat) + high] >> low & 1:
                count = _listed(state, count, trade | (high << NUMBER_BITS | low) << GIFT_SHIFT)
    for word in range(WORD_KINDS):
        if copies_of(state, seat, word) > (word == TRADE):
            count = _listed(state, count, trade | word_code(word) << GIFT_SHIFT)
    return count
