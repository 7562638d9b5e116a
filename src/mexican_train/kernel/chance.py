"""Seeded random numbers, by SplitMix64. Its whole state is one cell of the round."""

import numpy as np

from mexican_train.kernel.compiling import inlined
from mexican_train.kernel.machine import Cells
from mexican_train.kernel.state import RANDOM

# Numba turns a mix of signed and unsigned into floats, so these are all unsigned.
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)
_27, _30, _32 = np.uint64(27), np.uint64(30), np.uint64(32)


@inlined
def below(state: Cells, limit: int) -> int:
    """A number from 0 to `limit` - 1."""
    bits = np.uint64(state[RANDOM]) + _STEP
    state[RANDOM] = int(np.int64(bits))
    bits = (bits ^ bits >> _30) * _FIRST_MIX
    bits = (bits ^ bits >> _27) * _SECOND_MIX
    return int(np.int64(bits >> _32)) * limit >> 32
