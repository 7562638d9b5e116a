"""Which doubles need a cover, under house rules."""

from mexican_train.kernel.compiling.decorators import inlined
from mexican_train.kernel.layout.codes import DEAD_DOUBLE_BLOCKS, DOUBLES_FREE
from mexican_train.kernel.layout.state import (
    ENDS,
    OPEN_DOUBLES,
    OPTIONS,
    PENDING_DOUBLES,
    UNPLAYED,
    WILDS_UNPLAYED,
)
from mexican_train.kernel.primitives import queues
from mexican_train.kernel.primitives.pointers import Cells


@inlined
def needs_cover(state: Cells, number: int) -> bool:
    """A double is *dead* when nothing is left that could cover it, and that may waive its cover."""
    options = state[OPTIONS]
    alive = state[UNPLAYED + number] | state[WILDS_UNPLAYED] | options & DEAD_DOUBLE_BLOCKS
    return alive != 0 and not options & DOUBLES_FREE


@inlined
def note_play(state: Cells, train: int, uncovered_double: bool) -> None:
    """A play covers its train's double, and may leave another double dead."""
    if state[OPEN_DOUBLES] | state[PENDING_DOUBLES]:
        state[OPEN_DOUBLES] = _still_uncovered(state, state[OPEN_DOUBLES], train)
        state[PENDING_DOUBLES] = _still_uncovered(state, state[PENDING_DOUBLES], train)
    if uncovered_double:
        state[PENDING_DOUBLES] = queues.joined(state[PENDING_DOUBLES], queues.only(train))


@inlined
def open_pending(state: Cells) -> None:
    state[OPEN_DOUBLES] = queues.joined(state[OPEN_DOUBLES], state[PENDING_DOUBLES])
    state[PENDING_DOUBLES] = 0


@inlined
def _still_uncovered(state: Cells, queue: int, played_on: int) -> int:
    kept = 0
    while queue:
        train, queue = queues.first(queue), queues.rest(queue)
        if train != played_on and needs_cover(state, state[ENDS + train]):
            kept = queues.joined(kept, queues.only(train))
    return kept
