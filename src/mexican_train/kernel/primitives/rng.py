"""Seeded random numbers, from the wyrand generator.

Its whole state is one cell of the round: a counter, which each draw steps and then scrambles.
"""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.state import RNG_STATE
from mexican_train.kernel.primitives.bits import folded_product
from mexican_train.kernel.primitives.pointers import Cells

# The generator's constants are made signed, since Numba turns int64 mixed with uint64 into floats.
_STEP = 0xA0761D6478BD642F - (1 << 64)
_MIX = 0xE7037ED1A0B428DB - (1 << 64)
_RANGE = 1 << 32


@inlined
def below(state: Cells, limit: int) -> int:
    """A number from 0 to `limit` - 1."""
    return _bits(state) * limit >> 32


@inlined
def fraction_for(state: Cells, key: int) -> float:
    """A number between 0 and 1 that depends on the key, and doesn't step the generator."""
    count = state[RNG_STATE] + key * _MIX
    return ((folded_product(count, count ^ _STEP) & _RANGE - 1) + 0.5) / _RANGE


@inlined
def fraction(state: Cells) -> float:
    """A number between 0 and 1."""
    return (_bits(state) + 0.5) / _RANGE


@inlined
def shuffle(state: Cells, start: int, size: int) -> None:
    """The Fisher-Yates shuffle, of `size` cells."""
    for last in range(1, size):
        place = start + below(state, last + 1)
        state[start + last], state[place] = state[place], state[start + last]


@inlined
def _bits(state: Cells) -> int:
    state[RNG_STATE] = count = state[RNG_STATE] + _STEP
    return folded_product(count, count ^ _MIX) & _RANGE - 1
