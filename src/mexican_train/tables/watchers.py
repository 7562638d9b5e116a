"""The connections that follow a table. A slow one delays nobody: it just skips ahead."""

import asyncio
from collections import deque

from mexican_train.storage.visitor import Visitor
from mexican_train.tables.frames import Company, TableFrame

BACKLOG = 200


def shown_seat(held: list[int], asked: int | None) -> int | None:
    """A device that holds several seats is shown no hand until it asks for one."""
    if asked in held:
        return asked
    return held[0] if len(held) == 1 else None


class Watcher:
    def __init__(self, visitor: Visitor | None = None, asked_seat: int | None = None) -> None:
        self.visitor = visitor  # None for a spectator
        self.asked_seat = asked_seat
        self.seats: list[int] = []
        self.company: Company | None = None
        # Each view is whole, so old ones can go.
        self._frames: deque[TableFrame] = deque(maxlen=BACKLOG)
        self._news = asyncio.Event()
        self._quiet = False
        self._farewells: list[Exception] = []

    def tell(self, frame: TableFrame) -> None:
        if len(self._frames) == BACKLOG:
            self.company = None  # It may be the frame that is dropped.
        self._frames.append(frame)
        self._quiet = False
        self._news.set()

    def beat(self) -> None:
        """Sends a heartbeat, if nothing else has been sent since the last call."""
        if self._quiet:
            self.tell({"heartbeat": True})
        self._quiet = True

    def hang_up(self, why: Exception) -> None:
        """`next_frame` raises it, and what was still to be sent is dropped."""
        self._farewells.append(why)
        self._news.set()

    async def next_frame(self) -> TableFrame:
        while not (self._frames or self._farewells):
            self._news.clear()
            await self._news.wait()
        if self._farewells:
            # One that was kept would hold its traceback, and so the whole table, in a cycle.
            raise self._farewells.pop()
        return self._frames.popleft()
