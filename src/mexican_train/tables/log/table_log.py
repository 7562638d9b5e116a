"""Event sourcing with optimistic concurrency: a table's state is a replay of its stored log.

A change goes like this, with the table locked on this server:

1. Read any events that another server has added, and apply them.
2. Run the action, which looks at the state and returns events, or raises to refuse.
3. Apply those events, and store them at the next places (`seq`) in the log.
4. Only once they are on disk, call `on_change`, which sends the watchers their views.

Servers don't lock each other out. The database accepts each `(table, seq)` once, so the slower of
two servers gets a conflict, and starts again from step 1. After any failure in step 3, the state is
rebuilt from the events that are known to be stored.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from mexican_train.rules.messages import Message
from mexican_train.rules.moves import has_picks
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.table_store import Change, TableStore, WriteConflictError
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.log.batch_writer import BatchWriter
from mexican_train.tables.log.checks import apply_stored, check_events, check_state
from mexican_train.tables.model.events import Event, moved
from mexican_train.tables.model.seals import sealed_deal
from mexican_train.tables.model.state import TableState
from mexican_train.tables.model.views import LiveView, Views, index_entry_of

# An attempt fails only when somebody else's succeeds. A table has at most eight people, so this is
# enough even if they all act at once through different servers.
MAX_ATTEMPTS = 10

# Returns the events to add to the log, or raises to refuse. It must not change the state, and it
# may be run more than once.
Action = Callable[[TableState], Sequence[Event]]


class TableLog:
    def __init__(
        self, table_id: str, log: list[Event], store: TableStore, writer: BatchWriter
    ) -> None:
        with store.catch_damage(table_id):
            check_events(log)
            # Outside the lock, this may be one change ahead of what is stored.
            self.state = TableState.replayed(table_id, log)
            check_state(self.state)
        self.on_change: Callable[[Views], None] = lambda _: None
        self.on_damage: Callable[[], None] = lambda: None
        self._log = list(map(_interned, log))
        self._store = store
        self._writer = writer
        self._lock = asyncio.Lock()

    @property
    def seq(self) -> int:
        return len(self._log) - 1

    @asynccontextmanager
    async def current(self, seen: int | None = None) -> AsyncIterator[TableState]:
        """Locks the table, and reads whatever another server has added to its log.

        If the caller has `seen` the seq that is in memory, the read is skipped. That saves a query
        for nearly every move, and is safe because a write from a stale state will conflict.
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

    async def change(self, action: Action, seen: int | None = None) -> Views:
        """Runs the action and stores its events. If another server writes first, it runs again."""
        if seen == self.seq:  # Any other must read the log first, and would miss the batch.
            await self._writer.until_batch_is_due()
        for attempt in range(MAX_ATTEMPTS):
            async with self.current(None if attempt else seen) as state:
                events = action(state)
                if not events:
                    return Views(state)
                if views := await self._commit(events):
                    return views
        raise OutOfDateError(
            Message("table.just_moved_on", "The table has just moved on. Try again.")
        )

    async def catch_up_to(self, seq: int, event: Event | None) -> None:
        """`event` is the one stored at `seq`, if it is known. It may save reading the log."""
        async with self.current(self.seq):
            if event and seq == self.seq + 1:
                self._add_stored(event)
            elif seq > self.seq:
                await self._catch_up()

    def views_since(self, seq: int, seat: int | None) -> list[LiveView]:
        """The seat's views from `seq` up to the present one, which is left out.

        So are those from before the first deal, when the seat may have been somebody else's.
        """
        past, views = TableState.replayed(self.state.id, self._log[: seq + 1]), []
        for event in self._log[seq + 1 :]:
            if past.started:
                views.append(Views(past).live(seat))
            past.apply(event)
        return views

    async def _catch_up(self) -> None:
        for event in await asyncio.to_thread(self._store.events_after, self.state.id, self.seq):
            self._add_stored(event)

    def _add_stored(self, event: Event) -> None:
        with self._store.catch_damage(self.state.id):
            apply_stored(self.state, event)
        self._record([event])

    async def _commit(self, events: Sequence[Event]) -> Views | None:
        """Returns None if another server wrote first."""
        try:
            change, added = apply_events(self.state, events)
            await self._writer.write(change)
        except BaseException as error:
            self.state = TableState.replayed(self.state.id, self._log)
            if isinstance(error, WriteConflictError):
                return None
            raise
        return self._record(added)

    def _record(self, events: Sequence[Event]) -> Views:
        self._log += map(_interned, events)
        self.on_change(views := Views(self.state, events))
        return views


def apply_events(state: TableState, events: Sequence[Event]) -> tuple[Change, list[Event]]:
    """Applies the events to the state, and returns the change to store and all its events.

    If they make a deal due, it is added, so that no crash can leave a table waiting for one.
    """
    first, added = state.seq + 1, list(events)
    for event in events:
        state.apply(event)
    if state.deal_is_due:
        added.append(sealed_deal(state.game, state.daily))
        state.apply(added[-1])
    # Lists of games show nothing that a move in mid-round changes, so that write is saved.
    only_moves = state.game.to_move is not None and all(e["kind"] == "moved" for e in added)
    if not only_moves:
        return Change(state.id, first, added, index_entry_of(state)), added
    is_open = len(added) == 1 and not has_picks(state.game.rounds[-1].public.moves[-1])
    return Change(state.id, first, added, is_one_open_move=is_open), added


def _interned(event: Event) -> Event:
    """An equal event whose strings are shared with the other tables, to save memory."""
    if event["kind"] == "dealt":
        *hands, boneyard = (list(map(sys.intern, p)) for p in (*event["hands"], event["boneyard"]))
        return {**event, "hands": hands, "boneyard": boneyard}
    return moved(event["move"]) if event["kind"] == "moved" else event
