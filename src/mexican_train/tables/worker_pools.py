"""The threads and processes where bots think and the Oracle searches, away from the event loop."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import TypeVar, TypeVarTuple

from mexican_train.bots.players import built_in_bot, needs_kernel, play_heaviest
from mexican_train.oracle.advice import Advice
from mexican_train.oracle.asking import core_count
from mexican_train.oracle.positions.entered import Asked, is_chain_opening
from mexican_train.rules.messages import Message
from mexican_train.rules.view import View
from mexican_train.tables import open_searches
from mexican_train.tables.open_searches import NICENESS, lower_priority
from mexican_train.tables.side_process import SideProcess
from mexican_train.tables.warm_up import OracleUnavailableError, WarmUp

# These were all chosen by judgment. A search stops after this long, so that a player has the answer
# within a second.
ADVICE_SECONDS = 0.8
OPENING_SECONDS = 0.45  # This leaves time to work out the rest of a chain opening.
# It runs longer until each move has the minimum of play-outs, and stops early at the maximum.
MIN_ADVICE_PLAYOUTS, MAX_ADVICE_PLAYOUTS = 1_000, 30_000
# On a crowded server it stops after this long, even with fewer than the minimum.
MAX_ADVICE_SECONDS = 4.0
# The time between reports, which lets the page show the ranking settle without being flooded.
REPORT_SECONDS, BUSY_REPORT_SECONDS = 0.12, 0.5
# A busy server takes up questions this far apart, so that moves get in between them.
QUESTION_SECONDS = 0.02
# With more tables than this being watched, far more than a home has, a server is busy.
BUSY_TABLES = 50
# It stays busy for this long afterward, so that its processes don't keep stopping and starting.
BUSY_SECONDS = 300
LOWEST_PRIORITY = 19

INTERRUPTED = Message("oracle.interrupted", "The Oracle was interrupted. Ask it again.")

Given = TypeVarTuple("Given")
Result = TypeVar("Result")


class WorkerPools:
    """Each kind of work has a pool of its own, so that a quick move never waits behind a search.

    A busy server moves its searches and reviews to other processes. A quiet one spares the memory.
    """

    def __init__(self, warm_up: WarmUp) -> None:
        self.warm_up = warm_up
        self.is_busy = False
        self.review_process = SideProcess(LOWEST_PRIORITY)
        self._search_process = SideProcess(NICENESS)
        self._busy_at = 0.0
        self._numbers = count()
        self._asking = asyncio.Lock()
        self._under_way: set[int] = set()
        self._bots = ThreadPoolExecutor(core_count(), "bot")
        self._searching_bots = ThreadPoolExecutor(core_count(), "searching-bot", lower_priority)
        # Each of these runs one wave of a search's play-outs, and waits for it. So searches take
        # turns, and on a crowded server each gets fewer play-outs in its time.
        self._search_drivers = ThreadPoolExecutor(core_count(), "search-driver")
        # This sets searches up and words their advice. That work holds the GIL, so a second thread
        # would only take time from the event loop.
        self._search_setup = ThreadPoolExecutor(1, "search-setup")

    @property
    def is_warming(self) -> bool:
        """Whether a question would have to wait for the Oracle to start."""
        starting = self.is_busy and not self._search_process.is_ready
        return starting or self.warm_up.status == "warming"

    def note_watched(self, tables: int) -> None:
        if tables > BUSY_TABLES:
            self.is_busy, self._busy_at = True, time.monotonic()
        elif time.monotonic() - self._busy_at > BUSY_SECONDS and not self._under_way:
            self.is_busy = False
            self._search_process.stop()
            self.review_process.stop()

    def close(self) -> None:
        for pool in (
            self._bots,
            self._searching_bots,
            self._search_setup,
            self._search_drivers,
            self._search_process,
            self.review_process,
        ):
            pool.shutdown(wait=False, cancel_futures=True)

    async def bot_move(self, name: str, view: View) -> str:
        """While the kernel compiles, or if it fails, bots that need it play the heaviest domino."""
        if len(view["legal"]) == 1:
            return view["legal"][0]
        run = asyncio.get_running_loop().run_in_executor
        if needs_kernel(name) and not await self.warm_up.ready_soon():
            return await run(self._bots, play_heaviest, view, random.Random())
        pool = self._aside(self._searching_bots) if name.startswith("oracle") else self._bots
        return await run(pool, _bot_move, name, view)

    async def wait_to_ask(self) -> None:
        if self.is_busy:
            async with self._asking:
                await asyncio.sleep(QUESTION_SECONDS)

    async def advise(
        self, view: Asked, seed: int, still_wanted: Callable[[], bool]
    ) -> AsyncIterator[tuple[Advice, bool]]:
        """Yields advice from more and more play-outs, each with whether it is the last."""
        await self.warm_up.ready()
        number = next(self._numbers)
        setup, driver = self._aside(self._search_setup), self._aside(self._search_drivers)
        self._under_way.add(number)
        try:
            if self.is_warming:
                await _search(setup, open_searches.end, number)  # Its start isn't counted.
            started, reported = time.monotonic(), 0.0
            opening = await _search(
                setup, open_searches.begin, number, view, seed, MAX_ADVICE_PLAYOUTS
            )
            while still_wanted():
                deals = await _search(driver, open_searches.play_wave, number)
                now, usual = time.monotonic(), OPENING_SECONDS if opening else ADVICE_SECONDS
                allowed = usual if deals >= MIN_ADVICE_PLAYOUTS else MAX_ADVICE_SECONDS
                final = deals == MAX_ADVICE_PLAYOUTS or now - started >= allowed
                between = BUSY_REPORT_SECONDS if self.is_busy else REPORT_SECONDS
                if final or now - reported >= between:
                    reported = now
                    yield await _search(setup, open_searches.advice, number), final
                if final:
                    return
        finally:
            self._under_way.remove(number)
            with suppress(RuntimeError):  # The server may be stopping.
                setup.submit(open_searches.end, number)

    async def opening(self, view: Asked, first: str, seed: int) -> list[str]:
        """The whole chain that the Oracle would lay, or none outside a chain opening."""
        if not is_chain_opening(view):
            return []
        driver = self._aside(self._search_drivers)
        return await _search(driver, open_searches.opening, view, first, seed)

    def _aside(self, threads: Executor) -> Executor:
        return self._search_process if self.is_busy else threads


async def _search(pool: Executor, step: Callable[[*Given], Result], *given: *Given) -> Result:
    """Runs one step of a search, whose process may have died."""
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, step, *given)
    except (BrokenExecutor, open_searches.LostSearchError) as error:
        raise OracleUnavailableError(INTERRUPTED) from error


def _bot_move(name: str, view: View) -> str:
    return built_in_bot(name)(view, random.Random())
