"""Group commit: the changes of many tables share one transaction, and one wait for the disk.

Changes queue up while a commit is being written, and the next commit takes all that are queued.
Each caller waits until its own change is on disk. If one change conflicts or meets damage, the
whole commit fails, so the batch is halved and tried again until that change fails alone.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from mexican_train.storage.damage import DamagedError
from mexican_train.storage.notices import Notice
from mexican_train.storage.table_store import Change, TableStore, WriteConflictError

# A commit costs far more than a change, so a busy server gathers changes for this long, or until it
# has this many. Both are judgments: the time is half of what `benchmarks/load.py` allows a move.
BATCH_SECONDS, FULL_BATCH = 0.05, 16
# Up to this many changes and notices, written or waiting, the server counts as quiet and doesn't
# pause. It is low by judgment, so that only a table or two are spared the wait.
QUIET_WRITES = 2


class BatchWriter:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "writer")
        self._changes: list[tuple[Change, asyncio.Future[None]]] = []
        self._notices: list[Notice] = []
        self._writing: asyncio.Task[None] | None = None
        self._batch_due = asyncio.Event()  # It is clear only while a batch is being gathered.
        self._batch_due.set()
        self._on_their_way = 0

    async def until_batch_is_due(self) -> None:
        """Call it before working out a change. That stores it no later, and costs far less, since
        a whole batch is then worked out in one go, while the processor's caches are warm."""
        self._on_their_way += 1
        if self._on_their_way >= FULL_BATCH:
            self._batch_due.set()
        await self._batch_due.wait()

    async def write(self, change: Change) -> None:
        """Returns once the change is on disk."""
        stored = asyncio.get_running_loop().create_future()
        self._changes.append((change, stored))
        if _is_urgent(change):
            self._batch_due.set()
        self._wake()
        await stored

    def relay(self, notice: Notice) -> None:
        """Sends a notice to the other servers with the next commit, if there can be others."""
        if self._store.notices.enabled:
            self._notices.append(notice)
            self._wake()

    def _wake(self) -> None:
        self._writing = self._writing or asyncio.create_task(self._write_all())

    async def _write_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._changes or self._notices:
                waiting, notices, began = self._changes, self._notices, loop.time()
                self._changes, self._notices, self._on_their_way = [], [], 0
                changes = [change for change, _ in waiting]
                faults = await loop.run_in_executor(self._thread, self._write, changes, notices)
                for (_, stored), fault in zip(waiting, faults, strict=True):
                    if not stored.cancelled():
                        stored.set_exception(fault) if fault else stored.set_result(None)
                written = len(changes) + len(notices)
                queued = len(self._changes) + len(self._notices)
                is_urgent = any(_is_urgent(change) for change, _ in self._changes)
                if written + queued > QUIET_WRITES and not is_urgent:
                    await self._gather(until=began + BATCH_SECONDS)
        finally:
            self._writing = None

    async def _gather(self, until: float) -> None:
        self._batch_due.clear()
        timer = asyncio.get_running_loop().call_at(until, self._batch_due.set)
        await self._batch_due.wait()
        timer.cancel()
        await asyncio.sleep(0)  # The others who waited now add their changes.

    def _write(
        self, changes: Sequence[Change], notices: Sequence[Notice] = ()
    ) -> list[Exception | None]:
        """Returns each change's error, or None for one that was stored."""
        try:
            self._store.write(changes, notices)
        except Exception as fault:
            if isinstance(fault, WriteConflictError | DamagedError) and len(changes) > 1:
                half = len(changes) // 2
                return self._write(changes[:half], notices) + self._write(changes[half:])
            return [fault] * len(changes)
        return [None] * len(changes)


def _is_urgent(change: Change) -> bool:
    """Only moves in mid-round wait. The rest are few, and come in runs, as when all get ready."""
    return change.index_entry is not None
