"""A table's state, kept in step with its stored log. Changes are stored, and only then told."""

import asyncio
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from mexican_train.storage.store import Change, Claim, LogMovedOnError, Store
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.events import Event
from mexican_train.tables.state import TableState
from mexican_train.tables.watchers import BACKLOG, Watcher


class Journal:
    def __init__(self, table_id: str, log: list[Event], store: Store) -> None:
        self.watchers: set[Watcher] = set()
        self._log = log
        self._state = TableState.replayed(table_id, log)
        self._store = store
        self._lock = asyncio.Lock()

    @property
    def seq(self) -> int:
        return len(self._log) - 1

    @asynccontextmanager
    async def current(self) -> AsyncIterator[TableState]:
        """Locks the table, and reads anything that a second server has added to its log."""
        async with self._lock:
            for event in await asyncio.to_thread(
                self._store.events_after, self._state.id, self.seq
            ):
                self._state.apply(event)
                self._log.append(event)
                for watcher in self.watchers:
                    watcher.tell(self._state.view(watcher.seat))
            yield self._state

    async def commit(self, events: Sequence[Event], claims: Sequence[Claim] = ()) -> None:
        """Call it inside `current`, with events that have been checked."""
        state = self._state
        try:
            change = applied(state, events, claims)
            await asyncio.to_thread(self._store.append, state.id, change)
        except BaseException as error:
            self._state = TableState.replayed(state.id, self._log)
            if isinstance(error, LogMovedOnError):
                raise OutOfDateError("The table has just moved on. Try again.") from error
            raise
        self._log += change.events
        for watcher in self.watchers:
            watcher.tell(state.view(watcher.seat))

    def retell(self, watcher: Watcher, since: int) -> None:
        """Tells the views from seq `since` up to, but not including, the present one."""
        if max(0, self.seq - BACKLOG) <= since < self.seq:
            past = TableState.replayed(self._state.id, self._log[: since + 1])
            for event in self._log[since + 1 :]:
                watcher.tell(past.view(watcher.seat))
                past.apply(event)


def applied(state: TableState, events: Sequence[Event], claims: Sequence[Claim]) -> Change[Event]:
    """Applies the events, and a deal if they make one due, so that both are stored together."""
    first, added = state.seq + 1, list(events)
    for event in events:
        state.apply(event)
    if state.deal_is_due:
        deal = state.game.shuffled(random.SystemRandom())
        added.append({"kind": "dealt", **deal.to_json()})
        state.apply(added[-1])
    return Change(first, added, state.summary(), state.game.finished, claims)
