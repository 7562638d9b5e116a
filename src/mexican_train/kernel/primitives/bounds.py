"""Pointers that know their bounds, for the build that tests use.

A read or a write raises IndexError if it falls outside the array, or on one of the guard cells that
`Layout` puts around each field. An index that jumps clean over a guard goes unnoticed.
"""

import operator
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import make_attribute_wrapper, models, overload, register_model

from mexican_train.kernel.compiling.decorators import compiled
from mexican_train.kernel.layout.arrays import CHECK_BOUNDS, GUARD


class CheckedPointer(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"CheckedPointer({dtype})")


class _Model(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, pointer: CheckedPointer) -> None:
        members = [("data", types.CPointer(pointer.dtype)), ("size", types.intp)]
        super().__init__(manager, pointer, members)


def pointer_to(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        whole = context.make_array(array)(context, builder, args[0])
        pointer = cgutils.create_struct_proxy(signature.return_type)(context, builder)
        pointer.data, pointer.size = whole.data, whole.nitems
        return pointer._getvalue()

    return (CheckedPointer(array.dtype)(array), emit) if array.layout == "C" else None


@compiled
def check_span(cells: Any, start: int, size: int) -> Any:
    """Returns the bare pointer."""
    if start < 0 or start + size > cells.size:
        raise IndexError("These cells are outside their array:", start, size)
    return cells.data


@compiled
def _check_cell(cells: Any, index: int) -> Any:
    data = check_span(cells, index, 1)
    if data[index] == GUARD:
        raise IndexError("This cell is outside its field:", index)
    return data


def _reader(cells: Any, index: Any) -> Any:
    def read(cells: Any, index: Any) -> Any:
        return _check_cell(cells, index)[index]

    return read if isinstance(cells, CheckedPointer) else None


def _writer(cells: Any, index: Any, value: Any) -> Any:
    def write(cells: Any, index: Any, value: Any) -> Any:
        _check_cell(cells, index)[index] = value

    return write if isinstance(cells, CheckedPointer) else None


if CHECK_BOUNDS:
    register_model(CheckedPointer)(_Model)
    make_attribute_wrapper(CheckedPointer, "data", "data")
    make_attribute_wrapper(CheckedPointer, "size", "size")
    overload(operator.getitem)(_reader)
    overload(operator.setitem)(_writer)
