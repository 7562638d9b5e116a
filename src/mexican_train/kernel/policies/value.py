"""The value network, which estimates how a round will end for each seat from a whole position.

It sees every hand, but only of a deal that was imagined. It was trained on rounds in which each
seat saw just its own, so its estimates assume no peeking.
"""

import math

from mexican_train.kernel.compiling.decorators import compiled, inlined, inlined_by_numba
from mexican_train.kernel.layout.inputs import (
    HAND_SIZE,
    RIVAL_SIZE,
    RIVALS,
    RULES_SIZE,
    SEAT_SIZE,
    VALUE_SIZE,
    RivalInputs,
    SeatInputs,
)
from mexican_train.kernel.layout.results import OUT, POINTS, RESULT_SIZE, UNIT
from mexican_train.kernel.layout.state import (
    CHAIN_SIZES,
    DIRECTION,
    ENDS,
    HAND_SIZES,
    LOCOMOTIVES,
    OPEN_DOUBLES,
    PLAYERS,
    RESULTS,
    TURN,
    VALUE_WEIGHTS,
    WAITING_WORDS,
)
from mexican_train.kernel.layout.styles import BURDEN, PACE
from mexican_train.kernel.policies.by_style import style_of
from mexican_train.kernel.policies.chains import chain_of, chain_set_of, ensure_chain
from mexican_train.kernel.policies.describing import (
    MAX_COUNT,
    capped_points,
    describe_hand,
    describe_rules,
    inverse,
    unseen_with,
    write_inputs,
)
from mexican_train.kernel.policies.network import evaluate, sum_shared_inputs
from mexican_train.kernel.primitives import queues
from mexican_train.kernel.primitives.bits import count_bits
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.hands import hand_of, words_in_hand

_SEAT = RULES_SIZE + HAND_SIZE
_RIVALS = _SEAT + SEAT_SIZE
_FAR_OFF = 1 << 20


@inlined_by_numba
def estimate_results(state: Cells) -> None:
    """Writes every seat's in RESULTS."""
    describe_round(state)
    sum_shared_inputs(state, VALUE_WEIGHTS, RULES_SIZE)
    for seat in range(state[PLAYERS]):
        describe_seat(state, seat)
        points, lead = evaluate(state, VALUE_WEIGHTS, RULES_SIZE, VALUE_SIZE)
        # This curve is shaped like the logistic one. It needs no exponential, which could differ
        # from one computer to the next.
        out = (1 + lead / math.sqrt(1 + lead * lead)) / 2
        state[RESULTS + seat * RESULT_SIZE + POINTS] = max(int(points * UNIT), 0)
        state[RESULTS + seat * RESULT_SIZE + OUT] = min(max(int(out * UNIT + 0.5), 1), UNIT - 1)


@inlined_by_numba
def describe_round(state: Cells) -> None:
    describe_rules(state)
    for seat in range(state[PLAYERS]):
        ensure_chain(state, seat)


@compiled
def describe_seat(state: Cells, seat: int) -> None:
    players, fewest = state[PLAYERS], MAX_COUNT
    pace = held = outside = 0
    for other in range(players):
        if other != seat:
            fewest = min(fewest, state[HAND_SIZES + other])
            pace += state[style_of(other) + PACE]
            held += state[HAND_SIZES + other]
            outside += _outside_chain(state, other)
    links = state[CHAIN_SIZES + seat]
    describe_hand(state, RULES_SIZE, seat, chain_of(seat), links, chain_set_of(seat), fewest)
    doubles = state[OPEN_DOUBLES]
    covers = state[hand_of(seat) + state[ENDS + queues.first(doubles)]] if doubles else 0
    inputs = SeatInputs(
        pace=state[style_of(seat) + PACE],
        burden=state[style_of(seat) + BURDEN],
        turns_to_wait=_turns_to_wait(state, seat),
        words_waiting=min(state[WAITING_WORDS + seat], 1),
        covers_open_double=min(covers, 1),
        others_pace=pace // (players - 1),
        others_hand_size=held // (players - 1),
        others_spares=outside // (players - 1),
        double_blank_unseen=(unseen_with(state, seat, 0) & 1) * capped_points(state, 0, 0),
    )
    write_inputs(state, _SEAT, inputs)
    described, rival = 1 << seat, seat
    for place in range(RIVALS):
        # At a table of two, the one rival is described twice.
        nearest = _FAR_OFF
        for other in range(players):
            distance = _distance_to_go(state, other) + (described >> other & 1) * _FAR_OFF
            rival, nearest = other if distance < nearest else rival, min(distance, nearest)
        described |= 1 << rival
        _describe_rival(state, _RIVALS + place * RIVAL_SIZE, seat, rival)


@inlined_by_numba
def _describe_rival(state: Cells, first: int, seat: int, rival: int) -> None:
    hand, outside = hand_of(rival), _outside_chain(state, rival)
    on_own, on_mexican = state[ENDS + rival], state[ENDS + state[PLAYERS]]
    inputs = RivalInputs(
        hand_size=state[HAND_SIZES + rival],
        inverse_hand_size=inverse(state[HAND_SIZES + rival]),
        outside_chain=outside,
        inverse_outside_chain=inverse(outside),
        words=words_in_hand(state, rival),
        locomotive_on=state[LOCOMOTIVES] >> rival & 1,
        plays=min(count_bits(state[hand + on_own]) + count_bits(state[hand + on_mexican]), 2),
        pace=state[style_of(rival) + PACE],
        moves_sooner=1 * (_turns_to_wait(state, rival) < _turns_to_wait(state, seat)),
    )
    write_inputs(state, first, inputs)


@inlined
def _outside_chain(state: Cells, seat: int) -> int:
    return state[HAND_SIZES + seat] - state[CHAIN_SIZES + seat]


@inlined
def _turns_to_wait(state: Cells, seat: int) -> int:
    steps = (seat - state[TURN]) * state[DIRECTION]
    return steps + state[PLAYERS] * (steps < 0)


@inlined
def _distance_to_go(state: Cells, seat: int) -> int:
    """A rough rank of who will go out first. By judgment, a spare takes twice as long as a link."""
    turns = state[HAND_SIZES + seat] + _outside_chain(state, seat)
    return turns * state[PLAYERS] + _turns_to_wait(state, seat)
