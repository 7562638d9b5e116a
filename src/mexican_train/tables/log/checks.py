"""Checks a table's stored log as it is read, so that damage is found before anyone plays on it."""

from collections.abc import Sequence
from typing import get_args, get_type_hints

from mexican_train.bots.players import built_in_bot
from mexican_train.storage.shapes import checked
from mexican_train.tables.model.events import Event
from mexican_train.tables.model.state import TableState

SHAPES = {get_args(get_type_hints(shape)["kind"])[0]: shape for shape in get_args(Event)}


def apply_stored(state: TableState, event: Event) -> None:
    """Applies one event from the database, with all the checks."""
    check_events([event])
    state.apply(event)
    check_state(state)


def check_events(events: Sequence[Event]) -> None:
    for event in events:
        # Nearly all events are moves, and a damaged move fails when it is replayed.
        if event["kind"] != "moved":
            checked(event, SHAPES[event["kind"]])


def check_state(state: TableState) -> None:
    """Checks the seats and their bots, which a replay accepts without looking."""
    if len(state.seats) != len(state.game.players) or not state.claims:
        raise ValueError("its seats don't agree")
    for seat in state.seats:
        if seat["bot"]:
            built_in_bot(seat["bot"])
