"""A kernel that touches any cell that it is told to."""

from mexican_train.kernel.compiling.library import Library
from mexican_train.kernel.primitives.pointers import cells_of, span

library = Library(__name__)


@library.entry_point("i8[::1], i8")
def read(array, index):
    return cells_of(array)[index]


@library.entry_point("i8[::1], i8")
def write(array, index):
    cells_of(array)[index] = 1


@library.entry_point("i8[::1], i8")
def read_two(array, index):
    both = span(cells_of(array), index, 2)
    return both[0] + both[1]
