"""Copying rounds, and the room that they are played out in."""

import threading

import numpy as np

from mexican_train.kernel.compiling import compiled, inlined
from mexican_train.kernel.machine import Array, Cells
from mexican_train.kernel.network import fitted_weights, write_weights
from mexican_train.kernel.state import CACHE_LINE, HANDS, PLAYERS, POSITION_SIZE, WORKSPACE_SIZE

PUBLIC_SIZE = HANDS - PLAYERS
WORKSPACES = 4


class _Room(threading.local):
    def __init__(self) -> None:
        cells = np.zeros(WORKSPACES * WORKSPACE_SIZE + CACHE_LINE, np.int64)
        start = -cells.ctypes.data // cells.itemsize % CACHE_LINE
        self.workspaces = cells[start : start - CACHE_LINE].reshape(WORKSPACES, WORKSPACE_SIZE)
        for workspace in self.workspaces:
            write_weights(workspace, fitted_weights())


_room = _Room()


def workspaces_for(position: Array) -> Array:
    """This thread's own, each holding the position. What they remember only saves time."""
    _room.workspaces[:, :POSITION_SIZE] = position[:POSITION_SIZE]
    return _room.workspaces


@inlined
def copy_cells(source: Cells, start: int, target: Cells, to: int, size: int) -> None:
    for cell in range(size):
        target[to + cell] = source[start + cell]


@compiled
def copy_position(source: Cells, target: Cells) -> None:
    copy_cells(source, 0, target, 0, POSITION_SIZE)
