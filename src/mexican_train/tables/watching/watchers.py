"""A watcher is one connection that follows a table, for a player or a spectator.

Each has a bounded queue of frames. So a slow connection delays nobody: it loses its oldest frames.
A step makes no sense without those before it, so a watcher that takes steps is closed instead.
"""

import asyncio
from collections import deque
from collections.abc import Callable

from mexican_train.storage.visitor import Visitor
from mexican_train.tables.watching.frames import Company, StepFrame, TableFrame

# The frames that a queue holds. By judgment it is about two for each domino of a double-12 set, so
# that a page which reconnects can usually be shown all that it missed of a round.
BACKLOG = 200


class FellBehindError(Exception):
    """A step was dropped, so the page must connect again."""


def shown_seat(held: list[int], asked: int | None) -> int | None:
    """A device that holds several seats is shown no hand until it asks for one."""
    if asked in held:
        return asked
    return held[0] if len(held) == 1 else None


class Watcher:
    def __init__(
        self,
        visitor: Visitor | None = None,
        asked_seat: int | None = None,
        *,
        takes_steps: bool = False,
    ) -> None:
        self.takes_steps = takes_steps
        self.visitor = visitor  # None for a spectator.
        self.asked_seat = asked_seat
        self.seats: list[int] = []
        self.hidden = False  # Whether its page has said that it is out of sight.
        # The latest `company` frame that was queued, so that only changes to it are sent.
        self.company: Company | None = None
        # Tried for a frame that would be next anyway. It returns whether it could send it.
        self.shortcut: Callable[[TableFrame | StepFrame], bool] | None = None
        self._frames: deque[TableFrame | StepFrame] = deque(maxlen=BACKLOG)
        self._wake = asyncio.Event()
        self._waiting = False  # Whether every frame that has left the queue has been sent.
        self._quiet = False
        self._close_reasons: list[Exception] = []

    def send(self, frame: TableFrame | StepFrame) -> None:
        self._quiet = False
        is_next = self._waiting and not (self._frames or self._close_reasons)
        if is_next and self.shortcut and self.shortcut(frame):
            return
        if len(self._frames) == BACKLOG:
            if self.takes_steps and not self._close_reasons:
                self.close(FellBehindError())
            self.company = None  # Its frame may be the one that is dropped, so send it again.
        self._frames.append(frame)
        self._wake.set()

    def heartbeat(self) -> None:
        """Sends a heartbeat, if nothing else has been sent since the last call."""
        if self._quiet:
            self.send({"heartbeat": True})
        self._quiet = True

    def close(self, why: Exception) -> None:
        """Makes `next_frame` raise `why`, ahead of any frames that are still queued."""
        self._close_reasons.append(why)
        self._wake.set()

    async def next_frame(self) -> TableFrame | StepFrame:
        """Call it only once the frame before has been sent."""
        self._waiting = True
        while not (self._frames or self._close_reasons):
            self._wake.clear()
            await self._wake.wait()
        self._waiting = False
        if self._close_reasons:
            # An error that was kept would hold its traceback, and so the whole table, in a cycle.
            raise self._close_reasons.pop()
        return self._frames.popleft()
