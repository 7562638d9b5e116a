import asyncio

import pytest

from mexican_train.tables import warm_up
from mexican_train.tables.warm_up import OracleUnavailableError, WarmUp
from mexican_train.tables.worker_pools import WorkerPools
from tests.support import game_of
from tests.tables.playing import compiling

pytestmark = pytest.mark.anyio

HEAVIEST, PLANNED = "1 plays 6-5 on 1", "1 plays 6-1 on 1"


def a_choice():
    return game_of("6-6 6-0 4-4 5-5", "6-5 6-1 1-2 2-3", moves="0 plays 6-0 on mexican").view()


async def test_while_the_kernel_compiles_the_planner_plays_its_heaviest_domino():
    pools = WorkerPools(compiling())
    assert await pools.bot_move("planner", a_choice()) == HEAVIEST
    pools.warm_up.status = "ready"
    assert await pools.bot_move("planner", a_choice()) == PLANNED


async def test_while_the_kernel_merely_loads_the_planner_waits_for_it():
    pools = WorkerPools(WarmUp())
    move = asyncio.create_task(pools.bot_move("planner", a_choice()))
    assert await pools.bot_move("greedy", a_choice()) == HEAVIEST
    pools.warm_up.status = "ready"
    assert await move == PLANNED


async def test_if_the_kernel_fails_bots_play_on_and_the_oracle_says_so(monkeypatch, caplog):
    def fail(on_progress, in_worker):
        on_progress(0.3)
        raise ImportError("Numba needs another NumPy")

    monkeypatch.setattr(warm_up, "load_kernel", fail)
    pools = WorkerPools(WarmUp())
    pools.warm_up.start()
    with pytest.raises(OracleUnavailableError, match="couldn't start"):
        await anext(pools.advise(a_choice(), 1, lambda: True))
    assert await pools.bot_move("oracle", a_choice()) == HEAVIEST
    assert "Numba needs another NumPy" in caplog.text


async def test_a_search_ends_when_its_turn_does(monkeypatch):
    for limit in ("ADVICE_SECONDS", "MAX_ADVICE_SECONDS"):
        monkeypatch.setattr(f"mexican_train.tables.worker_pools.{limit}", 3600)
    pools, reports = WorkerPools(WarmUp()), []
    pools.warm_up.start()
    view = game_of("6-6 6-1 1-2", "6-5 3-2 4-4").view()
    async for _, final in pools.advise(view, 1, still_wanted=lambda: not reports):
        reports.append(final)
    assert reports == [False]
