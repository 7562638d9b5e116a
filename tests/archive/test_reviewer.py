"""The queue of reviews, with the Oracle's part in them replaced by a note of what was asked."""

import asyncio
from types import SimpleNamespace

import pytest

from mexican_train.archive import reviewer
from mexican_train.archive.games import PastGame
from mexican_train.storage.archive_store import ArchiveStore
from mexican_train.storage.database import open_database
from mexican_train.tables.errors import TooManyError
from mexican_train.tables.warm_up import OracleUnavailableError, WarmUp

pytestmark = pytest.mark.anyio

REVIEW = {"decisions": [], "swings": []}


class Queue:
    """A reviewer whose work doesn't begin until `finish` is called."""

    def __init__(self, archive_store):
        self.done, self.broken, self.warm_up = [], set(), WarmUp()
        registry = SimpleNamespace(pools=SimpleNamespace(warm_up=self.warm_up, is_busy=False))
        self.reviewer = reviewer.Reviewer(archive_store, registry)

    def review_round(self, game, index, *_):
        if index in self.broken:
            raise RuntimeError
        self.done.append(f"{game.name}{index}")
        return REVIEW

    def ask(self, name, first=0, asker=None):
        past = PastGame(name, SimpleNamespace(name=name, rounds=range(3)))
        allowance = SimpleNamespace(asker=asker, take=lambda: None, charge=lambda _: None)
        return self.reviewer.reviews(past, 0, first, allowance)

    async def finish(self, status="ready"):
        self.warm_up.status = status
        tasks = asyncio.all_tasks()
        await asyncio.gather(*(t for t in tasks if "Reviewer." in t.get_coro().__qualname__))


@pytest.fixture
async def queue(tmp_path, monkeypatch):
    engine = open_database(f"sqlite:///{tmp_path}/games.db")
    queue = Queue(ArchiveStore(engine))
    monkeypatch.setattr("mexican_train.review.rounds.review_round", queue.review_round)
    monkeypatch.setattr(reviewer, "first_rounds", lambda game, _: game)
    monkeypatch.setattr(reviewer, "par_for", lambda _: [1, 2, 3])
    yield queue
    queue.reviewer.close()
    engine.dispose()


async def test_games_take_turns_the_newest_first_each_from_the_round_that_is_wanted(queue):
    await queue.ask("a")
    await queue.ask("b", first=2)
    await queue.ask("a")
    await queue.finish()
    assert queue.done == ["b2", "a0", "b0", "a1", "b1", "a2"]
    assert await queue.ask("a") == [REVIEW] * 3


async def test_a_round_that_fails_is_reported_and_holds_up_no_other(queue):
    queue.broken = {1}
    await queue.ask("a")
    await queue.finish()
    with pytest.raises(OracleUnavailableError, match="couldn't finish"):
        await queue.ask("a")
    queue.broken = set()
    assert await queue.ask("a") == [REVIEW, None, REVIEW]
    await queue.finish()
    assert await queue.ask("a") == [REVIEW] * 3


async def test_with_no_oracle_a_review_says_so_and_no_par_is_set(queue, monkeypatch):
    monkeypatch.setattr(reviewer, "PAR_RETRY_SECONDS", 0)
    await queue.ask("a")
    await queue.reviewer.par("2030-01-31")
    await queue.finish("failed")
    with pytest.raises(OracleUnavailableError, match="couldn't start"):
        await queue.ask("a")
    assert (queue.done, await queue.reviewer.par("2030-01-31")) == ([], None)


async def test_one_address_cannot_fill_the_queue_and_a_full_one_still_sets_par(queue):
    for number in range(reviewer.MAX_WAITING_EACH):
        await queue.ask(f"mine{number}", asker="192.0.2.1")
    with pytest.raises(TooManyError):
        await queue.ask("more", asker="192.0.2.1")
    for number in range(reviewer.MAX_WAITING - reviewer.MAX_WAITING_EACH):
        await queue.ask(f"local{number}")
    with pytest.raises(TooManyError):
        await queue.ask("more", asker="192.0.2.2")
    assert await queue.reviewer.par("2030-01-31") is None
    await queue.finish()
    assert await queue.reviewer.par("2030-01-31") == [1, 2, 3]
