"""The planner's network: a multilayer perceptron with one hidden layer of ReLU units.

It is written as LLVM vector instructions, with a lane for each unit. Every sum has a fixed order,
and no multiply is fused with an add, so all processors get the same answer.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from mexican_train.kernel.layout.network import HIDDEN_UNITS, INPUTS
from mexican_train.kernel.primitives.pointers import Cells

_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)
_ROW = ir.VectorType(_FLOAT, HIDDEN_UNITS)
_PARALLEL_SUMS = 3  # so that an addition needn't wait for the one before it


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(lanes))


def _sum_of_lanes(builder: Any, vector: Any) -> Any:
    while half := vector.type.count // 2:
        halves = (_lanes(builder, vector, list(range(n, n + half))) for n in (0, half))
        vector = builder.fadd(*halves)
    return builder.extract_element(vector, _INDEX(0))


def _evaluate(_typing: Any, cells: Any, _weights: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        inputs, weights = args
        rows = builder.bitcast(weights, _ROW.as_pointer())

        def row(index: int) -> Any:
            return builder.load(builder.gep(rows, [_INDEX(index)]), align=4)

        zeros = _ROW([0.0] * HIDDEN_UNITS)
        sums = [zeros] * _PARALLEL_SUMS
        for index in range(INPUTS):
            feature = builder.load(builder.gep(inputs, [_INDEX(index)]))
            value = builder.insert_element(zeros, builder.sitofp(feature, _FLOAT), _INDEX(0))
            term = builder.fmul(_lanes(builder, value, [0] * HIDDEN_UNITS), row(index))
            sums = [*sums[1:], builder.fadd(sums[0], term)]
        units = builder.fadd(builder.fadd(sums[0], sums[1]), sums[2])
        active = builder.select(builder.fcmp_ordered(">", units, zeros), units, zeros)
        return _sum_of_lanes(builder, builder.fmul(active, row(INPUTS)))

    return types.float32(cells, cells), emit


# Takes bare pointers to the inputs and to one kind of move's weights, and returns the output.
evaluate = cast(Callable[[Cells, Cells], float], intrinsic(_evaluate))
