"""Seeded random numbers, by the wyrand method. Its whole state is one cell of the round."""

from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.machine import Cells, folded_product
from mexican_train.kernel.state import RANDOM

# Signed, since Numba turns a mix of signed and unsigned into floats.
_STEP = 0xA0761D6478BD642F - (1 << 64)
_MIX = 0xE7037ED1A0B428DB - (1 << 64)
_RANGE = 1 << 32


@inlined
def below(state: Cells, limit: int) -> int:
    """A number from 0 to `limit` - 1."""
    return _bits(state) * limit >> 32


@inlined
def fraction(state: Cells) -> float:
    """A number between 0 and 1."""
    return (_bits(state) + 0.5) / _RANGE


@inlined
def shuffle(state: Cells, start: int, size: int) -> None:
    for last in range(1, size):
        place = start + below(state, last + 1)
        state[start + last], state[place] = state[place], state[start + last]


@inlined
def _bits(state: Cells) -> int:
    state[RANDOM] = count = state[RANDOM] + _STEP
    return folded_product(count, count ^ _MIX) & _RANGE - 1
