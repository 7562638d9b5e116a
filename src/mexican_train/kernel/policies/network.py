"""Evaluates a network of ReLU units. `layout/network.py` gives its shape.

It is written as LLVM vector instructions, with a lane for each unit. Every sum has a fixed order,
and no multiply is fused with an add, so all processors get the same answer.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from mexican_train.kernel.compiling.decorators import compiled
from mexican_train.kernel.layout.network import (
    FIRST_UNITS,
    OUTPUTS,
    ROW_CELLS,
    SECOND_UNITS,
    cells_for,
)
from mexican_train.kernel.layout.state import NETWORK_INPUTS, SHARED_SUMS
from mexican_train.kernel.primitives.pointers import Cells, span

_FLOAT, _LANE, _INDEX = ir.FloatType(), ir.IntType(32), ir.IntType(64)
_UPPER_CELLS = cells_for(0) - ROW_CELLS  # the layers above the first
_LANES = 8  # LLVM makes slow code of one wide vector, so a row is several of this size.


def _vectors_at(builder: Any, floats: Any, units: int) -> list[Any]:
    """Pointers to the vectors of a row."""
    vector = ir.VectorType(_FLOAT, min(units, _LANES))
    first = builder.bitcast(floats, vector.as_pointer())
    return [builder.gep(first, [_INDEX(place)]) for place in range(units // vector.count)]


def _load_row(builder: Any, floats: Any, units: int) -> list[Any]:
    return [builder.load(vector, align=4) for vector in _vectors_at(builder, floats, units)]


def _store_row(builder: Any, row: list[Any], floats: Any, units: int) -> None:
    for vector, place in zip(row, _vectors_at(builder, floats, units), strict=True):
        builder.store(vector, place, align=4)


def _layer(builder: Any, units: int, start: Any, inputs: Any, count: Any, rows: Any) -> list[Any]:
    """The row at `start`, plus each of the inputs times its own row."""
    sums = [cgutils.alloca_once_value(builder, each) for each in _load_row(builder, start, units)]
    vector, rows = sums[0].type.pointee, builder.bitcast(rows, _FLOAT.as_pointer())
    with cgutils.for_range(builder, count) as loop:
        value = builder.load(builder.gep(inputs, [loop.index]))
        value = value if value.type == _FLOAT else builder.sitofp(value, _FLOAT)
        lanes = builder.insert_element(vector(None), value, _LANE(0))
        lanes = builder.shuffle_vector(lanes, lanes, ir.VectorType(_LANE, vector.count)(None))
        row = builder.gep(rows, [builder.mul(loop.index, _INDEX(units))])
        for total, weights in zip(sums, _load_row(builder, row, units), strict=True):
            builder.store(builder.fadd(builder.load(total), builder.fmul(lanes, weights)), total)
    return [builder.load(total) for total in sums]


def _relu(builder: Any, vector: Any) -> Any:
    zeros = vector.type(None)
    return builder.select(builder.fcmp_ordered(">", vector, zeros), vector, zeros)


def _sum_into(_typing: Any, cells: Any, _start: Any, _inputs: Any, _count: Any, _rows: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        _store_row(builder, _layer(builder, FIRST_UNITS, *args[1:]), args[0], FIRST_UNITS)

    return types.void(cells, cells, cells, types.int64, cells), emit


def _outputs(_typing: Any, cells: Any, _inputs: Any, _count: Any, _rows: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        sums, count = _layer(builder, FIRST_UNITS, *args), args[2]
        rows = builder.bitcast(args[3], _FLOAT.as_pointer())
        active = cgutils.alloca_once(builder, _FLOAT, size=FIRST_UNITS)
        for below, units in pairwise((FIRST_UNITS, SECOND_UNITS, OUTPUTS)):
            _store_row(builder, [_relu(builder, vector) for vector in sums], active, below)
            biases = builder.gep(rows, [builder.mul(count, _INDEX(below))])
            rows, count = builder.gep(biases, [_INDEX(units)]), _INDEX(below)
            sums = _layer(builder, units, biases, active, count, rows)
        outputs = [builder.extract_element(sums[0], _LANE(lane)) for lane in range(OUTPUTS)]
        return context.make_tuple(builder, signature.return_type, outputs)

    return types.UniTuple(types.float32, OUTPUTS)(cells, cells, types.int64, cells), emit


sum_into = cast(Callable[[Cells, Cells, Cells, int, Cells], None], intrinsic(_sum_into))
outputs = cast(Callable[[Cells, Cells, int, Cells], tuple[float, float]], intrinsic(_outputs))


@compiled
def sum_shared_inputs(state: Cells, weights: int, shared: int) -> None:
    """Does the first layer's work for the first inputs, which several evaluations will share."""
    sum_into(
        span(state, SHARED_SUMS, ROW_CELLS),
        span(state, weights, ROW_CELLS),
        span(state, NETWORK_INPUTS, shared),
        shared,
        span(state, weights + ROW_CELLS, shared * ROW_CELLS),
    )


@compiled
def evaluate(state: Cells, weights: int, shared: int, inputs: int) -> tuple[float, float]:
    """The outputs for NETWORK_INPUTS, of the network whose first cell is `weights`."""
    own = inputs - shared
    return outputs(
        span(state, SHARED_SUMS, ROW_CELLS),
        span(state, NETWORK_INPUTS + shared, own),
        own,
        span(state, weights + (shared + 1) * ROW_CELLS, own * ROW_CELLS + _UPPER_CELLS),
    )
