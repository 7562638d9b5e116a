"""Reviews games and works out the daily deal's par in the background, at the lowest priority.

Reviews are scheduled round-robin. A job is one seat of one game, and a turn reviews one of its
rounds. A new job goes first, so that whoever has just asked soon has something to read.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Protocol, TypeVar

from mexican_train.archive.games import PastGame
from mexican_train.oracle.asking import core_count
from mexican_train.review.daily import par_for
from mexican_train.review.moments import first_rounds
from mexican_train.review.older_reviews import brought_up_to_date
from mexican_train.review.results import USUAL_SEED, Choice, RoundReview, totals_of
from mexican_train.rules.messages import Message
from mexican_train.storage.archive_store import ArchiveStore
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.tables.errors import TooManyError
from mexican_train.tables.open_searches import lower_priority
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.warm_up import OracleUnavailableError
from mexican_train.tables.worker_pools import LOWEST_PRIORITY

# The jobs that may wait, in all and for one address. By judgment, one address has room for all
# eight seats of a game, but can fill only a third of the queue.
MAX_WAITING, MAX_WAITING_EACH = 30, 10
# The page keeps asking for a missing par, so a failure waits this long (by judgment) to be retried.
PAR_RETRY_SECONDS = 30
FAILED = Message("archive.review_failed", "The Oracle couldn't finish. The server's log says why.")

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class Allowance(Protocol):
    """The share of the Oracle's time that belongs to whoever asked for a review."""

    asker: str | None  # Their address, or None for the server's own machine.

    def take(self) -> None:
        """Counts one request, or raises if the share has been used up."""

    def charge(self, seconds: float) -> None:
        """Counts the time that the work took."""


@dataclass
class _Job:
    steps: list[Callable[[], None]]
    allowance: Allowance


class Reviewer:
    def __init__(self, archive_store: ArchiveStore, registry: TableRegistry) -> None:
        self._archive_store = archive_store
        self._pools = registry.pools
        self._warm_up = registry.pools.warm_up
        # A driver waits for the threads, so the two can't be one pool.
        self._drivers, self._threads = _review_threads(), _review_threads()
        # At the lowest priority, a busy server would keep the asker waiting.
        self._choices = ThreadPoolExecutor(1, "choice", lower_priority)
        self._jobs: OrderedDict[tuple[str, int], _Job] = OrderedDict()
        self._failures: dict[tuple[str, int], str] = {}
        self._working: asyncio.Task[None] | None = None
        self._pars: dict[str, asyncio.Task[None]] = {}

    def close(self) -> None:
        for task in filter(None, [self._working, *self._pars.values()]):
            task.cancel()
        for pool in (self._drivers, self._threads, self._choices):
            pool.shutdown(wait=False, cancel_futures=True)

    async def reviews(
        self, past: PastGame, seat: int, first: int, allowance: Allowance
    ) -> list[RoundReview | None]:
        """Each round's review, or None if it isn't ready. Those are queued, from `first` on."""
        kept = await asyncio.to_thread(self._archive_store.reviews_of, past.id, seat, RoundReview)
        rounds = range(len(past.game.rounds))
        missing = sorted(set(rounds) - kept.keys(), key=lambda index: (index < first, index))
        steps = [partial(self._review, past, seat, index) for index in missing]
        self._enqueue((past.id, seat), _Job(list(steps), allowance))
        return [brought_up_to_date(kept[index]) if index in kept else None for index in rounds]

    async def choice(
        self, past: PastGame, seat: int, index: int, number: int, allowance: Allowance
    ) -> Choice:
        """Explains one choice. That is quick and somebody is waiting, so it skips the queue."""
        allowance.take()
        await self._warm_up.ready()
        from mexican_train.review.rounds import explain_choice

        def explain() -> Choice:
            began = monotonic()
            choice = explain_choice(past.game, index, seat, number, USUAL_SEED)
            loop.call_soon_threadsafe(allowance.charge, monotonic() - began)
            return choice

        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._choices, explain)

    async def par(self, day: str) -> list[int] | None:
        """None until it is worked out. Everyone shares it, so it skips the queue and the limits."""
        kept = await asyncio.to_thread(self._archive_store.pars_of, [day])
        if day not in kept and day not in self._pars:
            self._pars[day] = asyncio.create_task(self._find_par(day))
        return kept.get(day)

    def _enqueue(self, name: tuple[str, int], job: _Job) -> None:
        if failure := self._failures.pop(name, None):
            raise OracleUnavailableError(failure)
        if name in self._jobs:
            self._jobs[name].steps = job.steps
        elif job.steps:
            asker = job.allowance.asker
            theirs = sum(other.allowance.asker == asker for other in self._jobs.values())
            if len(self._jobs) >= MAX_WAITING or (asker and theirs >= MAX_WAITING_EACH):
                raise TooManyError(
                    Message(
                        "archive.queue_full",
                        "Many games are being reviewed. Wait a minute, and try again.",
                    )
                )
            job.allowance.take()
            self._jobs[name] = job
            self._jobs.move_to_end(name, last=False)
            self._working = self._working or asyncio.create_task(self._work())

    async def _work(self) -> None:
        await self._warm_up.finished()
        while self._jobs:
            name, job = next(iter(self._jobs.items()))
            self._jobs.move_to_end(name)
            began = monotonic()
            try:
                if job.steps:
                    await self._warm_up.ready()
                    await asyncio.to_thread(job.steps.pop(0))
            except (OracleUnavailableError, DamagedError) as error:
                job.steps, self._failures[name] = [], error.message
            except Exception as error:
                log.exception("A review failed.")
                self._failures[name] = error.message if isinstance(error, StorageError) else FAILED
            job.allowance.charge(monotonic() - began)
            if not job.steps:
                del self._jobs[name]
        self._working = None

    def _review(self, past: PastGame, seat: int, index: int) -> None:
        from mexican_train.review.rounds import review_round

        # It may have been asked for again while it was being done, here or by another server.
        if index not in self._archive_store.reviews_of(past.id, seat, RoundReview):
            so_far = first_rounds(past.game, index + 1)
            review = self._submit(partial(review_round, so_far, index, seat, USUAL_SEED)).result()
            self._archive_store.add_review(
                past.id, seat, index, totals_of([review])["loss"], review
            )

    async def _find_par(self, day: str) -> None:
        try:
            await self._warm_up.ready()
            par = await asyncio.wrap_future(self._submit(partial(_par, day)))
            await asyncio.to_thread(self._archive_store.add_par, day, par)
        except Exception as error:
            # The log has the reason for these two already.
            if not isinstance(error, OracleUnavailableError | DamagedError):
                log.exception("The daily deal's par couldn't be set.")
            await asyncio.sleep(PAR_RETRY_SECONDS)
        del self._pars[day]

    def _submit(self, work: Callable[[Executor], Result]) -> Future[Result]:
        """The work is given threads to spread over. A busy server does it in another process."""
        if self._pools.is_busy:
            return self._pools.review_process.submit(_on_new_threads, work)
        return self._drivers.submit(work, self._threads)


def _review_threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(core_count(), "review", partial(lower_priority, LOWEST_PRIORITY))


def _on_new_threads(work: Callable[[Executor], Result]) -> Result:
    with _review_threads() as threads:
        return work(threads)


def _par(day: str, _threads: Executor) -> list[int]:
    return par_for(day)
