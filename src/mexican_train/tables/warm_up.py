"""Loads the kernel in the background, while a server's games go on."""

import asyncio
import logging
import threading
from typing import Literal

from mexican_train.kernel import OnProgress
from mexican_train.oracle.loading import load_kernel
from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.messages import Message

POLL_SECONDS = 0.05  # By judgment, too short a delay to notice.
UNAVAILABLE = Message(
    "oracle.could_not_start",
    "The Oracle couldn't start. Whoever runs this game will find the reason in its log.",
)

WarmUpStatus = Literal["warming", "ready", "failed"]

log = logging.getLogger(__name__)


class OracleUnavailableError(MexicanTrainError):
    pass


class WarmUp:
    def __init__(self, on_progress: OnProgress = lambda _: None) -> None:
        self.status: WarmUpStatus = "warming"
        self.progress: float | None = None  # From 0 to 1 during a compile, and else None.
        self._on_progress = on_progress

    def start(self) -> None:
        threading.Thread(target=self._load, name="warm-up", daemon=True).start()

    async def finished(self) -> None:
        """Waits until the kernel has loaded or has failed to."""
        while self.status == "warming":
            await asyncio.sleep(POLL_SECONDS)

    async def ready(self) -> None:
        """Waits for the kernel, and raises if it failed to load."""
        await self.finished()
        if self.status == "failed":
            raise OracleUnavailableError(UNAVAILABLE)

    async def ready_soon(self) -> bool:
        """Whether the kernel is ready, after waiting for a load but not for a compile."""
        while self.status == "warming" and self.progress is None:
            await asyncio.sleep(POLL_SECONDS)
        return self.status == "ready"

    def _load(self) -> None:
        try:
            load_kernel(self._note_progress, in_worker=True)
        except Exception as error:
            log.error(
                "Games go on with no Oracle, and bots play their heaviest domino. %s",
                error,
                exc_info=not isinstance(error, MexicanTrainError),
            )
            self.status, self.progress = "failed", None
        else:
            self.status, self.progress = "ready", None

    def _note_progress(self, done: float) -> None:
        self.progress = done
        self._on_progress(done)
