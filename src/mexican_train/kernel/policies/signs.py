"""What each player's moves suggest about their hand, as masks of numbers that everyone can keep.

A player *lacks* the numbers that were open when they drew or passed. They *shun* those too, and any
that were open on a shared train when they chose their own, since most people shed a spare if they
can. These are only hints for the planner: a later draw may have brought the number.
"""

from mexican_train.kernel.compiling.decorators import compiled, inlined
from mexican_train.kernel.layout.codes import DRAW, NUMBER_BITS, NUMBER_MASK, NUMBERS, PASS
from mexican_train.kernel.layout.state import (
    ENDS,
    HAS_DRAWN,
    LOCOMOTIVES,
    SIGNS,
    TURN,
    WAITING_WORDS,
)
from mexican_train.kernel.primitives.bits import lowest_bit
from mexican_train.kernel.primitives.pointers import Cells
from mexican_train.kernel.rules.movegen import open_trains

# A seat's cell has the numbers that it lacks in its low bits, then those that it shuns, and then
# its run.
_LACKED, _SHUNNED, _RUN = 1, 1 << NUMBERS, 1 << 2 * NUMBERS


@inlined
def lacks(state: Cells, seat: int, number: int) -> int:
    return state[SIGNS + seat] >> number & 1


@inlined
def shunned(state: Cells, seat: int) -> int:
    return state[SIGNS + seat] >> NUMBERS & _SHUNNED - 1


@inlined
def run_of(state: Cells, seat: int) -> int:
    """How many dominoes it has laid on its own train since it last drew or passed."""
    return state[SIGNS + seat] >> 2 * NUMBERS


@inlined
def ends_of(state: Cells, trains: int) -> int:
    """A mask of the numbers that a mask of trains end in."""
    numbers = 0
    while trains:
        numbers |= 1 << state[ENDS + lowest_bit(trains)]
        trains &= trains - 1
    return numbers


@compiled
def update_signs(state: Cells, move: int) -> None:
    """Call this just before a move."""
    seat = state[TURN]
    trains = open_trains(state, seat, True)
    if move in (DRAW, PASS) and not state[WAITING_WORDS + seat]:
        state[SIGNS + seat] |= ends_of(state, trains) * (_LACKED | _SHUNNED)
        state[SIGNS + seat] &= _RUN - 1
    elif move < DRAW and not state[HAS_DRAWN]:
        train = move >> NUMBER_BITS
        laid = 1 << state[ENDS + train] | 1 << (move & NUMBER_MASK)
        state[SIGNS + seat] &= ~(laid * (_LACKED if train == seat else _LACKED | _SHUNNED))
        state[SIGNS + seat] += _RUN * (train == seat)
        if train == seat and not state[LOCOMOTIVES] >> seat & 1:
            state[SIGNS + seat] |= ends_of(state, trains & ~(1 << seat)) * _SHUNNED
