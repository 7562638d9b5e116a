"""Flat arrays whose fields have names. A field's name stands for the index of its first cell."""

import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

IntArray = NDArray[np.int64]
FloatArray = NDArray[np.float64]

# With this variable set to 1, the kernel is built to check every index. It is slow, and for tests.
CHECK_BOUNDS_SETTING = "MEXICAN_TRAIN_CHECK_BOUNDS"
CHECK_BOUNDS = os.environ.get(CHECK_BOUNDS_SETTING) == "1"
# That build puts a guard cell on each side of a field, and fails on touching one. Any value will do
# that no game produces and that a float holds exactly.
GUARD = 0x1BADCE11BADCE1


class Layout:
    """Gives out the cells of an array, a field at a time."""

    def __init__(self, start: int = 0) -> None:
        self.size = start
        self._guards: list[int] = []

    def field(self, size: int = 1) -> int:
        """Adds a field of `size` cells, and returns the index of its first."""
        guarded = CHECK_BOUNDS and size > 1
        start = self.size + guarded
        self.size = start + size + guarded
        if guarded:
            self._guards += [start - 1, start + size]
        return start

    def align(self, multiple: int) -> None:
        self.size += -self.size % multiple

    def blank(self, size: int) -> IntArray:
        """An array of zeros, which may stop before the last field or go on after it."""
        cells = np.zeros(size, np.int64)
        cells[[guard for guard in self._guards if guard < size]] = GUARD
        return cells


def write(cells: IntArray, start: int, values: Sequence[int] | IntArray) -> None:
    cells[start : start + len(values)] = values
