"""A server's background work for its tables.

It hands other servers' notices to the tables that they are about. Every few seconds it checks each
watched table: it sends heartbeats, wakes stalled bots, replaces a host who has gone, and reads any
change whose notice was lost. It also drops idle tables from memory, and removes old games.
"""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Awaitable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from mexican_train.rules.messages import Message
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError, reason_for
from mexican_train.storage.notices import Notice
from mexican_train.tables.errors import NoSuchTableError
from mexican_train.tables.live import LiveTable
from mexican_train.tables.registry import TableRegistry

# A heartbeat is sent at the second check that finds a socket quiet, and docs/http.md promises one
# within ten seconds.
CHECK_SECONDS = 5
# The rest were chosen by judgment. The tables are checked in this many groups, one after another,
# so that no move waits behind a thousand heartbeats.
CHECK_GROUPS = 25
# An idle table stays in memory through a short break. Loading it again costs only a replay.
IDLE_SECONDS = 300
# Games are kept for days, so it is enough to look for old ones every hour.
REMOVAL_SECONDS = 3600

log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, registry: TableRegistry, keep_days: float | None = None) -> None:
        self._registry = registry
        self._keep_days = keep_days
        self._tasks: set[asyncio.Task[None]] = set()
        self._checking: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        notices = self._registry.store.notices
        loop = asyncio.get_running_loop()
        notices.listen(
            lambda server, heard: loop.call_soon_threadsafe(self._on_notices, server, heard)
        )
        self._run(self._keep_checking())
        self._run(asyncio.to_thread(self._registry.store.look_for_damage))
        if self._keep_days:
            self._run(self._keep_removing(self._keep_days))
        try:
            yield
        finally:
            notices.close()
            for task in self._tasks:
                task.cancel()

    def check_tables(self, tables: Sequence[LiveTable]) -> None:
        for table in tables:
            table.broadcaster.heartbeat()
            table.wake_bots()  # The server whose bot was thinking may have stopped.
            if table.needs_new_host():
                self._run(table.pass_host_on())

    def check_logs(self, tables: Sequence[LiveTable]) -> None:
        """Finds changes whose notice was lost, or was never sent because the database is SQLite."""
        if tables and (self._checking is None or self._checking.done()):
            self._checking = self._run(self._catch_up(tables))

    def _on_notices(self, server: str, notices: list[Notice]) -> None:
        for notice in notices:
            table = self._registry.in_memory.get(notice.table_id)
            if table and notice.kind == "added":
                self._run(table.catch_up(*notice.detail))
            elif table and notice.kind == "logged":
                self._run(table.catch_up(notice.detail))
            elif table:
                table.broadcaster.on_notice(server, notice)

    async def _keep_checking(self) -> None:
        while True:
            self._registry.drop_idle(IDLE_SECONDS)
            ids = list(self._registry.in_memory)
            watched = self._watched(ids)
            self._registry.pools.note_watched(len(watched))
            self.check_logs(watched)
            for group in range(CHECK_GROUPS):
                await asyncio.sleep(CHECK_SECONDS / CHECK_GROUPS)
                if self._registry.pools.is_busy:
                    # Python counts only net growth, so by itself it would let every socket's
                    # newest objects pile up, and then stop all tables for a tenth of a second.
                    gc.collect(1)
                self.check_tables(self._watched(ids[group::CHECK_GROUPS]))

    def _watched(self, ids: Sequence[str]) -> list[LiveTable]:
        tables = map(self._registry.in_memory.get, ids)
        return [table for table in tables if table and table.broadcaster.watchers]

    async def _catch_up(self, tables: Sequence[LiveTable]) -> None:
        with suppress(StorageError):
            seqs = await asyncio.to_thread(self._registry.store.latest_seqs, [t.id for t in tables])
            for table in tables:
                if seqs.get(table.id, 0) > table.seq:
                    self._run(table.catch_up(seqs[table.id]))

    async def _keep_removing(self, days: float) -> None:
        while True:
            await _logging_failure(self.remove_old_games(days))
            await asyncio.sleep(REMOVAL_SECONDS)

    async def remove_old_games(self, days: float) -> None:
        while removed := await asyncio.to_thread(self._registry.store.remove_idle, days):
            for table_id in removed:
                table = self._registry.in_memory.pop(table_id, None)
                for watcher in table.broadcaster.watchers if table else ():
                    watcher.close(
                        NoSuchTableError(
                            Message("table.too_old", "This game is too old to be kept.")
                        )
                    )

    def _run(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(_logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _logging_failure(work: Awaitable[None]) -> None:
    try:
        await work
    except DamagedError:
        pass  # It has been logged, and the table's watchers have been told.
    except StorageError as error:
        log.warning("The database failed: %s.", reason_for(error))
    except Exception:
        log.exception("A table's background work failed.")
