"""A table's state, kept in step with its stored log. Changes are stored, and only then told."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from mexican_train.rules.messages import Message
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.store import Change, LogMovedOnError, Store
from mexican_train.tables.batch_writer import BatchWriter
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.events import Event, moved
from mexican_train.tables.logs import check_events, check_state
from mexican_train.tables.seals import sealed_deal
from mexican_train.tables.state import TableState
from mexican_train.tables.views import LiveView, Views, heading_of

# Each attempt that fails was beaten by another server's, and a table has at most eight people.
MOST_ATTEMPTS = 10

# Checks an action against the table, changing nothing, and returns the events that it comes to.
Decision = Callable[[TableState], Sequence[Event]]


class Journal:
    def __init__(self, table_id: str, log: list[Event], store: Store, writer: BatchWriter) -> None:
        with store.reading(table_id):
            check_events(log)
            # Outside the lock, this may be one change ahead of what is stored.
            self.state = TableState.replayed(table_id, log)
            check_state(self.state)
        self.on_change: Callable[[Views], None] = lambda _: None
        self.on_damage: Callable[[], None] = lambda: None
        self._log = list(map(_shared, log))
        self._store = store
        self._writer = writer
        self._lock = asyncio.Lock()

    @property
    def seq(self) -> int:
        return len(self._log) - 1

    @asynccontextmanager
    async def current(self, seen: int | None = None) -> AsyncIterator[TableState]:
        """Locks the table, and reads whatever another server has added to its log.

        One who has `seen` just this seq needs no reading: if it is old, their write will fail.
        """
        async with self._lock:
            try:
                if seen != self.seq:
                    await self._catch_up()
                yield self.state
            except DamagedError:
                self.state = TableState.replayed(self.state.id, self._log)
                self.on_damage()
                raise

    async def change(self, decide: Decision, seen: int | None = None) -> Views:
        """If another server writes first, the action is decided afresh."""
        for attempt in range(MOST_ATTEMPTS):
            async with self.current(None if attempt else seen) as state:
                events = decide(state)
                if views := await self._commit(events) if events else Views(state):
                    return views
        raise OutOfDateError(
            Message("table.just_moved_on", "The table has just moved on. Try again.")
        )

    def views_since(self, seq: int, seat: int | None) -> list[LiveView]:
        """Up to the present one, which is left out. Seats may move before the first deal."""
        past, views = TableState.replayed(self.state.id, self._log[: seq + 1]), []
        for event in self._log[seq + 1 :]:
            if past.started:
                views.append(Views(past).live(seat))
            past.apply(event)
        return views

    async def _catch_up(self) -> None:
        for event in await asyncio.to_thread(self._store.events_after, self.state.id, self.seq):
            with self._store.reading(self.state.id):
                check_events([event])
                self.state.apply(event)
                check_state(self.state)
            self._record([event])

    async def _commit(self, events: Sequence[Event]) -> Views | None:
        try:
            change, added = applied(self.state, events)
            await self._writer.write(change)
        except BaseException as error:
            self.state = TableState.replayed(self.state.id, self._log)
            if isinstance(error, LogMovedOnError):
                return None
            raise
        return self._record(added)

    def _record(self, events: Sequence[Event]) -> Views:
        self._log += map(_shared, events)
        self.on_change(views := Views(self.state))
        return views


def applied(state: TableState, events: Sequence[Event]) -> tuple[Change, list[Event]]:
    """Applies the events, and a deal if they make one due, so that both are stored together."""
    first, added = state.seq + 1, list(events)
    for event in events:
        state.apply(event)
    if state.deal_is_due:
        added.append(sealed_deal(state.game, state.daily))
        state.apply(added[-1])
    only_moves = state.game.to_move is not None and all(e["kind"] == "moved" for e in added)
    return Change(state.id, first, added, None if only_moves else heading_of(state)), added


def _shared(event: Event) -> Event:
    """The same event, made of parts that all the tables in memory have in common."""
    if event["kind"] == "dealt":
        *hands, boneyard = (list(map(sys.intern, p)) for p in (*event["hands"], event["boneyard"]))
        return {**event, "hands": hands, "boneyard": boneyard}
    return moved(event["move"]) if event["kind"] == "moved" else event
