"""What a move does. A property test keeps this in step with the referee."""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import (
    ANY_PLAY_CLOSES,
    COVER_LAST_DOUBLE,
    DOUBLES_ANYWHERE,
    DRAW,
    DRAW_WORD,
    GIFT_SHIFT,
    NO_TRAIN,
    NUMBER_BITS,
    NUMBER_MASK,
    OVER,
    PASS,
    SKIP,
    STOP,
    TWIST,
    WILD,
)
from mexican_train.kernel.layout.state import (
    BONEYARD,
    BONEYARD_SIZE,
    DIRECTION,
    ENDS,
    HAND_SIZES,
    HAS_DRAWN,
    HAS_LAID,
    IDLE_PASSES,
    JUST_DREW,
    LAST_NEARS,
    LOCOMOTIVES,
    LONGER_THAN_ONE,
    OPEN_DOUBLES,
    OPTIONS,
    PLAYERS,
    STARTED,
    STARTING,
    TURN,
    TURNS_TAKEN,
    UNPLAYED,
    WAITING_WORDS,
    WILDS_UNPLAYED,
)
from mexican_train.kernel.primitives import queues
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules import doubles
from mexican_train.kernel.rules.hands import copies_of, give, hand_of, remove, take, word_code
from mexican_train.kernel.rules.movegen import in_opening, word_of
from mexican_train.kernel.rules.words import take_effect


@inlined
def make_move(state: Cells, move: int, has_options: bool) -> None:
    seat = state[TURN]
    train, far = move >> NUMBER_BITS & NUMBER_MASK, move & NUMBER_MASK
    if move < DRAW:
        remove(state, hand_of(seat), state[ENDS + train], far)
        remove(state, UNPLAYED, state[ENDS + train], far)
        _lay(state, seat, train, far, has_options)
    elif move == DRAW:
        _draw(state, seat, has_options)
    elif move == PASS or not has_options:
        _pass(state, seat, has_options)
    elif move == STOP:
        _end_turn(state, seat, has_options)
    else:
        _use_word(state, seat, word_of(move), train, far, move >> GIFT_SHIFT)
    if has_options:
        state[STARTING] = 0
        state[JUST_DREW] = (move == DRAW) << seat


@inlined
def draw(state: Cells, seat: int, has_options: bool) -> None:
    state[BONEYARD_SIZE] -= 1
    state[HAND_SIZES + seat] += 1
    give(state, seat, state[BONEYARD + state[BONEYARD_SIZE]], has_options)


@inlined
def _draw(state: Cells, seat: int, has_options: bool) -> None:
    draw(state, seat, has_options)
    if has_options and state[WAITING_WORDS + seat]:
        state[WAITING_WORDS + seat] = queues.rest(state[WAITING_WORDS + seat])
        _begin_turn(state, seat)
    else:
        state[HAS_DRAWN] = 1


@inlined
def _pass(state: Cells, seat: int, has_options: bool) -> None:
    # A pass is idle if it changes nothing: the locomotive was on already, and nothing was drawn.
    idle = state[LOCOMOTIVES] >> seat & ~state[HAS_DRAWN] & 1
    if has_options:
        idle &= ~state[JUST_DREW] >> seat & (state[BONEYARD_SIZE] == 0)
    state[IDLE_PASSES] = (state[IDLE_PASSES] + 1) * idle
    state[LOCOMOTIVES] |= 1 << seat
    state[HAS_DRAWN] = 0
    if state[IDLE_PASSES] == state[PLAYERS]:
        state[TURN] = OVER
    else:
        _end_turn(state, seat, has_options)


@inlined
def _shed(state: Cells, seat: int, train: int, has_options: bool) -> None:
    """What every play does, whether of a numbered domino or of a word."""
    closes = (train == seat) | (has_options and state[OPTIONS] & ANY_PLAY_CLOSES != 0)
    state[LOCOMOTIVES] &= ~(closes << seat)
    state[HAND_SIZES + seat] -= 1
    state[HAS_DRAWN] = 0
    state[IDLE_PASSES] = 0
    if has_options:
        state[HAS_LAID] = 1


@inlined
def _lay(state: Cells, seat: int, train: int, far: int, has_options: bool) -> None:
    near = state[ENDS + train]
    state[ENDS + train] = far
    _shed(state, seat, train, has_options)
    if has_options:
        _after_domino(state, seat, train, near, far)
    else:
        state[OPEN_DOUBLES] = ((near == far) & (state[UNPLAYED + far] != 0)) * queues.only(train)
        following = seat if near == far else _next_seat(state, seat)
        state[TURN] = following if state[HAND_SIZES + seat] else OVER


@compiled
def _after_domino(state: Cells, seat: int, train: int, near: int, far: int) -> None:
    """Under house rules, decides whether the round, the turn or neither ends after a domino."""
    state[LAST_NEARS + train] = near
    state[LONGER_THAN_ONE] |= state[STARTED] & 1 << train
    state[STARTED] |= 1 << train
    uncovered = near == far and doubles.needs_cover(state, far)
    doubles.note_play(state, train, uncovered)
    held = state[HAND_SIZES + seat]
    if not held and not (uncovered and state[OPTIONS] & COVER_LAST_DOUBLE and state[BONEYARD_SIZE]):
        state[TURN] = OVER
    elif in_opening(state):
        if held and not state[hand_of(seat) + far] and not copies_of(state, seat, WILD):
            _end_turn(state, seat, True)
    elif near != far:
        _end_turn(state, seat, True)
    elif not state[OPTIONS] & DOUBLES_ANYWHERE:
        doubles.open_pending(state)


@compiled
def _use_word(state: Cells, seat: int, word: int, train: int, far: int, gift: int) -> None:
    take(state, seat, word_code(word))
    state[WILDS_UNPLAYED] -= word == WILD
    if word == WILD and train != NO_TRAIN:
        _lay(state, seat, train, far, True)
        return
    _shed(state, seat, train if word == TWIST else NO_TRAIN, True)
    if state[HAND_SIZES + seat]:
        take_effect(state, seat, word, train, gift)
        _end_turn(state, seat, True)
    else:
        state[TURN] = OVER


@inlined
def _next_seat(state: Cells, seat: int) -> int:
    players = state[PLAYERS]
    seat += state[DIRECTION]
    return seat + players * (seat < 0) - players * (seat == players)


@inlined
def _end_turn(state: Cells, seat: int, has_options: bool) -> None:
    if has_options:
        state[TURNS_TAKEN] += 1
        state[HAS_LAID] = 0
        if not in_opening(state):
            doubles.open_pending(state)
        _begin_turn(state, _next_seat(state, seat))
    else:
        state[TURN] = _next_seat(state, seat)


@compiled
def _begin_turn(state: Cells, seat: int) -> None:
    """Passes over each seat that a Skip waits for. A waiting Draw is left, since it is a move."""
    while state[WAITING_WORDS + seat]:
        word = queues.first(state[WAITING_WORDS + seat])
        if word == DRAW_WORD and state[BONEYARD_SIZE]:
            break
        state[WAITING_WORDS + seat] = queues.rest(state[WAITING_WORDS + seat])
        if word == SKIP:
            state[IDLE_PASSES] = 0
            state[TURNS_TAKEN] += 1
            seat = _next_seat(state, seat)
    state[TURN] = seat
