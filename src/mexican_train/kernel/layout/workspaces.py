"""The arrays in which rounds are played out. Each thread keeps its own."""

import threading

import numpy as np

from mexican_train.kernel.layout import state
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.weights import Weights, fitted_weights

WORKSPACES = 4  # as many as `play_out_moves` needs

_this_thread = threading.local()


def workspaces_for(position: IntArray) -> IntArray:
    """This thread's workspaces, each set to the position.

    They still remember the chains found in earlier calls, which saves time and changes no answer.
    """
    if not hasattr(_this_thread, "workspaces"):
        _this_thread.workspaces = new_workspaces(WORKSPACES)
        write_weights(_this_thread.workspaces, fitted_weights())
    workspaces: IntArray = _this_thread.workspaces
    workspaces[:, : state.POSITION_SIZE] = position[: state.POSITION_SIZE]
    return workspaces


def new_workspaces(count: int) -> IntArray:
    """Each starts on a cache line, which aligns the network's weights in it for vector loads."""
    cells = np.zeros(count * state.WORKSPACE_SIZE + state.CACHE_LINE, np.int64)
    start = -cells.ctypes.data // cells.itemsize % state.CACHE_LINE
    workspaces = cells[start : start - state.CACHE_LINE].reshape(count, state.WORKSPACE_SIZE)
    workspaces[:] = state.LAYOUT.blank(state.WORKSPACE_SIZE)
    return workspaces


def write_weights(workspaces: IntArray, weights: Weights) -> None:
    for start, floats in zip((state.PLANNER_WEIGHTS, state.VALUE_WEIGHTS), weights, strict=True):
        cells = floats.view(np.int64)
        workspaces[:, start : start + len(cells)] = cells
