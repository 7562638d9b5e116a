"""The planner's network, with one hidden layer, as vector instructions.

Every sum has a fixed order and no step is fused, so all processors get the same answer.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from mexican_train.kernel.machine import Array, Cells
from mexican_train.kernel.state import FEATURES, INPUTS, MEMO, UNITS, WEIGHTS

WEIGHTS_FILE = Path(__file__).with_name("planner.npy")

# By kind of move, a row for each input and then one for the output, with a column for each unit.
Weights = NDArray[np.floating[Any]]

_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)
_ROW = ir.VectorType(_FLOAT, UNITS)
_PARALLEL_SUMS = 3


@cache
def fitted_weights() -> Weights:
    return cast(Weights, np.load(WEIGHTS_FILE))


def write_weights(workspace: Array, weights: Weights) -> None:
    workspace[WEIGHTS:MEMO].view(np.float32)[:] = weights.ravel()


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(lanes))


def _sum_of_lanes(builder: Any, vector: Any) -> Any:
    while half := vector.type.count // 2:
        halves = (_lanes(builder, vector, list(range(n, n + half))) for n in (0, half))
        vector = builder.fadd(*halves)
    return builder.extract_element(vector, _INDEX(0))


def _evaluate(_typing: Any, cells: Any, _start: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        state, start = args
        rows = builder.bitcast(builder.gep(state, [start]), _ROW.as_pointer())

        def row(index: int) -> Any:
            return builder.load(builder.gep(rows, [_INDEX(index)]), align=4)

        zeros = _ROW([0.0] * UNITS)
        sums = [zeros] * _PARALLEL_SUMS
        for index in range(INPUTS):
            feature = builder.load(builder.gep(state, [_INDEX(FEATURES + index)]))
            value = builder.insert_element(zeros, builder.sitofp(feature, _FLOAT), _INDEX(0))
            term = builder.fmul(_lanes(builder, value, [0] * UNITS), row(index))
            sums = [*sums[1:], builder.fadd(sums[0], term)]
        units = builder.fadd(builder.fadd(sums[0], sums[1]), sums[2])
        active = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
        return _sum_of_lanes(builder, builder.fmul(active, row(INPUTS)))

    return types.float32(cells, types.int64), emit


# What the weights that start at a cell make of FEATURES.
evaluate = cast(Callable[[Cells, int], float], intrinsic(_evaluate))
