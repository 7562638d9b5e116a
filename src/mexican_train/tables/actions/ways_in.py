"""Notes by which way each guest last came, so that the host can be told when that way is closed."""

from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions.seating import reseated
from mexican_train.tables.model.events import Event
from mexican_train.tables.model.state import TableState


def note_way_in(state: TableState, visitor: Visitor) -> list[Event]:
    way = visitor.came_by
    # A program's `seq` shouldn't move merely because it has looked.
    if way is None or visitor.token or not state.is_live_among_friends:
        return []
    return [
        reseated(seat, {**state.seats[seat], "claim": {**claim, "came_by": way}})
        for seat in state.seats_of(visitor)
        if (claim := state.claims[seat]).get("came_by") != way
    ]
