"""A kernel that compiles in a moment, by the same means as the real one."""

from mexican_train.kernel.compiling.decorators import compiled
from mexican_train.kernel.compiling.library import Library

library = Library(__name__)


@compiled
def twice(number):
    return 2 * number


@library.entry_point("i8, i8")
def twice_the_sum(one, other):
    return twice(one + other)
