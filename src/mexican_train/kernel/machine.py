"""Machine operations that Numba doesn't offer by name.

Kernel functions share their state through a bare pointer. An array would cost a reference count
at each call and a test for a negative index at each read.
"""

from collections.abc import Callable
from typing import Any, Protocol, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[np.int64]


class Cells(Protocol):
    """A pointer to 64-bit integers. Nothing checks its bounds."""

    def __getitem__(self, index: int) -> int: ...
    def __setitem__(self, index: int, value: int) -> None: ...


class Reals(Protocol):
    """The same, to 64-bit floats."""

    def __getitem__(self, index: int) -> float: ...
    def __setitem__(self, index: int, value: float) -> None: ...


def _pointer_to(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return (types.CPointer(array.dtype)(array), emit) if array.layout == "C" else None


def _count_bits(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), emit


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], ir.Constant(ir.IntType(1), 0))

    return types.int64(types.int64), emit


def _highest_bit(_typing: Any, _mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], ir.IntType(1)(0)))

    return types.int64(types.int64), emit


def _folded_product(_typing: Any, _one: Any, _other: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        wide, narrow = ir.IntType(128), ir.IntType(64)
        product = builder.mul(*(builder.zext(factor, wide) for factor in args))
        return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), narrow)

    return types.int64(types.int64, types.int64), emit


# The array must outlive the pointer, so take one only from an entry point's argument.
cells_of = cast(Callable[[Array], Cells], intrinsic(_pointer_to))
reals_of = cast(Callable[[NDArray[np.float64]], Reals], cells_of)
count_bits = cast(Callable[[int], int], intrinsic(_count_bits))
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
highest_bit = cast(Callable[[int], int], intrinsic(_highest_bit))  # -1 if there is none
# The two halves of the 128-bit product, one over the other.
folded_product = cast(Callable[[int, int], int], intrinsic(_folded_product))
