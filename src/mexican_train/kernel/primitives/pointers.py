"""Compiled functions share their arrays as bare pointers, whose bounds nothing checks.

A Numba array would cost a reference count at each call, and a test for a negative index at each
read. The build that tests use swaps in the checked pointers of `bounds.py`.
"""

from collections.abc import Callable
from typing import Any, Protocol, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.arrays import CHECK_BOUNDS, GUARD, FloatArray, IntArray
from mexican_train.kernel.layout.state import POSITION_SIZE
from mexican_train.kernel.primitives import bounds


class Cells(Protocol):
    """A pointer to 64-bit integers."""

    def __getitem__(self, index: int) -> int: ...
    def __setitem__(self, index: int, value: int) -> None: ...


class FloatCells(Protocol):
    """A pointer to 64-bit floats."""

    def __getitem__(self, index: int) -> float: ...
    def __setitem__(self, index: int, value: float) -> None: ...


def _pointer_to(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return context.make_array(array)(context, builder, args[0]).data

    return (types.CPointer(array.dtype)(array), emit) if array.layout == "C" else None


def _advanced(_typing: Any, pointer: Any, _count: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.gep(args[0], [args[1]])

    return pointer(pointer, types.int64), emit


def _copied(_typing: Any, pointer: Any, _source: Any, _size: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, *args, itemsize=pointer.dtype.bitwidth // 8)

    return types.void(pointer, pointer, types.int64), emit


@inlined
def _unchecked(cells: Cells, _start: int, _size: int) -> Cells:
    return cells


# The array must outlive the pointer, so take one only from an entry point's argument.
cells_of = cast(
    Callable[[IntArray], Cells], intrinsic(bounds.pointer_to if CHECK_BOUNDS else _pointer_to)
)
float_cells_of = cast(Callable[[FloatArray], FloatCells], cells_of)
_advance = cast(Callable[[Cells, int], Cells], intrinsic(_advanced))
_copy = cast(Callable[[Cells, Cells, int], None], intrinsic(_copied))
_check_span = bounds.check_span if CHECK_BOUNDS else _unchecked


@inlined
def span(cells: Cells, start: int, size: int) -> Cells:
    """A bare pointer to a run of cells, which may cross from one field into the next."""
    return _advance(_check_span(cells, start, size), start)


@inlined
def copy_cells(source: Cells, start: int, target: Cells, to: int, size: int) -> None:
    _copy(span(target, to, size), span(source, start, size), size)


@inlined
def clear_cells(cells: Cells, start: int, size: int) -> None:
    run = span(cells, start, size)
    for cell in range(size):
        run[cell] = GUARD if CHECK_BOUNDS and run[cell] == GUARD else 0


@inlined
def copy_position(source: Cells, target: Cells) -> None:
    copy_cells(source, 0, target, 0, POSITION_SIZE)
