"""A short queue of small numbers, packed into one cell.

The oldest is in the lowest bits. Each is stored plus one, so that an empty queue is 0.
"""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.codes import QUEUE_BITS

_MASK = (1 << QUEUE_BITS) - 1


@inlined
def first(queue: int) -> int:
    return (queue & _MASK) - 1


@inlined
def rest(queue: int) -> int:
    return queue >> QUEUE_BITS


@inlined
def only(item: int) -> int:
    """A queue that holds just this item."""
    return item + 1


@inlined
def joined(queue: int, later: int) -> int:
    shift = 0
    while queue >> shift:
        shift += QUEUE_BITS
    return queue | later << shift
