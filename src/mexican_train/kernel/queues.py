"""A short queue of small numbers, packed into one cell. The oldest is lowest, and 0 is empty."""

from mexican_train.kernel.compiling import inlined

WIDTH = 4
MASK = (1 << WIDTH) - 1


@inlined
def first(queue: int) -> int:
    return (queue & MASK) - 1


@inlined
def rest(queue: int) -> int:
    return queue >> WIDTH


@inlined
def only(item: int) -> int:
    return item + 1


@inlined
def joined(queue: int, later: int) -> int:
    shift = 0
    while queue >> shift:
        shift += WIDTH
    return queue | later << shift
