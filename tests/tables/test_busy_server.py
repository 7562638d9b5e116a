"""A busy server thinks in other processes."""

import asyncio
import multiprocessing
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import pytest

from mexican_train.archive.reviewer import _on_new_threads
from mexican_train.review.results import USUAL_SEED
from mexican_train.review.rounds import review_round
from mexican_train.tables import worker_pools
from mexican_train.tables.side_process import SideProcess
from mexican_train.tables.warm_up import OracleUnavailableError, WarmUp
from mexican_train.tables.worker_pools import BUSY_TABLES, WorkerPools
from tests.support import game_of, random_turns

pytestmark = pytest.mark.anyio

VIEW = game_of("6-6 6-1 6-2 1-2 3-3", "6-5 3-2 4-4 5-1 4-0").view()
KILLED_SERVER = """
import os
from mexican_train.tables import side_process
side_process.load_kernel = int
side_process.SideProcess(0).submit(print, "started", flush=True).result()
os._exit(0)"""


@pytest.fixture
async def pools(monkeypatch):
    for niceness in ("NICENESS", "LOWEST_PRIORITY"):  # Or other tests would starve its start.
        monkeypatch.setattr(worker_pools, niceness, 0)
    pools = WorkerPools(WarmUp())
    pools.warm_up.start()
    await pools.warm_up.ready()
    yield pools
    pools.close()


async def first_advice(pools):
    advice, _ = await anext(reports := pools.advise(VIEW, 1, lambda: True))
    await reports.aclose()
    return replace(advice, seconds=0)


async def test_advice_is_the_same_and_outlasts_the_death_of_its_process(pools, monkeypatch):
    monkeypatch.setattr(worker_pools, "ADVICE_SECONDS", 3600)
    others = set(multiprocessing.active_children())
    pools.note_watched(BUSY_TABLES)
    usual = await first_advice(pools)
    assert set(multiprocessing.active_children()) == others

    pools.note_watched(BUSY_TABLES + 1)
    assert pools.is_warming
    await anext(cut_short := pools.advise(VIEW, 1, lambda: True))
    assert not pools.is_warming
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    with pytest.raises(OracleUnavailableError, match="interrupted"):
        await anext(cut_short)
    assert await first_advice(pools) == usual
    assert await pools.bot_move("oracle:20", VIEW) in VIEW["legal"]

    (process,) = set(multiprocessing.active_children()) - others - {process}
    monkeypatch.setattr(worker_pools, "BUSY_SECONDS", 0)
    pools.note_watched(0)
    await asyncio.to_thread(process.join, 60)
    assert set(multiprocessing.active_children()) == others
    assert not pools.is_busy


async def test_a_process_that_dies_while_it_lays_an_opening_is_reported(pools, monkeypatch):
    monkeypatch.setattr(SideProcess, "submit", Mock(side_effect=BrokenExecutor))
    pools.note_watched(BUSY_TABLES + 1)
    with pytest.raises(OracleUnavailableError, match="interrupted"):
        await pools.opening(VIEW | {"phase": "opening"}, VIEW["legal"][0], 1)


async def test_a_review_is_the_same_in_another_process(pools):
    *_, game = random_turns(2, {"set": 6, "hand_size": 3, "rounds": 1}, seed=3)
    review = partial(review_round, game._state, 0, 0, USUAL_SEED)
    aside = pools.review_process.submit(_on_new_threads, review)
    assert await asyncio.wrap_future(aside) == _on_new_threads(review)


def test_the_process_ends_when_its_server_is_killed():
    """The output stays open for as long as any process has it."""
    ran = subprocess.run([sys.executable, "-c", KILLED_SERVER], capture_output=True, timeout=120)
    assert ran.stdout.strip() == b"started"
