import asyncio

import pytest

from mexican_train.storage.database import StorageError, open_database
from mexican_train.storage.store import Store, Visitor
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.house import House
from mexican_train.tables.thinking import Thinkers
from mexican_train.tables.watchers import BACKLOG, Watcher
from tests.support import game_of

TWO_PEOPLE = [{"name": "Ada", "bot": None}, {"name": "Ben", "bot": None}]


@pytest.fixture
def store(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/games.db")
    yield Store(engine)
    engine.dispose()


async def first_turn(store):
    house = House(store, Thinkers())
    table_id, _ = await house.open_table({}, TWO_PEOPLE, Visitor())
    table = await house.table(table_id)
    view = await table.view((await table.view(0))["to_move"])
    return table, view, (view["seat"], view["seq"], view["legal"][0])


def test_a_move_that_cannot_be_stored_is_neither_made_nor_told(store, monkeypatch):
    def full_disk(*_):
        raise StorageError("The disk is full.")

    async def scenario():
        table, view, move = await first_turn(store)
        async with table.watched(view["seat"], None) as watcher:
            assert await watcher.next_view() == view
            with monkeypatch.context() as broken:
                broken.setattr(store, "append", full_disk)
                with pytest.raises(StorageError):
                    await table.move(*move)
            assert await table.view(view["seat"]) == view
            assert await table.move(*move) == await watcher.next_view()

    asyncio.run(scenario())


def test_two_servers_on_one_database_make_a_move_once_and_both_see_it(store):
    async def scenario():
        table, view, move = await first_turn(store)
        twin = await House(store, Thinkers()).table(view["id"])
        outcomes = await asyncio.gather(table.move(*move), twin.move(*move), return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {dict, OutOfDateError}
        assert (await table.view(0))["moves"] == (await twin.view(0))["moves"] == [move[2]]

    asyncio.run(scenario())


def test_a_watcher_that_falls_behind_loses_only_the_oldest_views():
    watcher = Watcher(0)
    for seq in range(BACKLOG + 5):
        watcher.tell({"seq": seq})
    assert asyncio.run(watcher.next_view()) == {"seq": 5}


def test_until_the_kernel_is_ready_the_planner_plays_its_heaviest_domino():
    view = game_of("6-6 6-0 4-4 5-5", "6-5 6-1 1-2 2-3", moves="0 plays 6-0 on mexican").view()
    thinkers = Thinkers()
    assert asyncio.run(thinkers.bot_move("planner", view)) == "1 plays 6-5 on 1"
    thinkers.kernel_ready = True
    assert asyncio.run(thinkers.bot_move("planner", view)) == "1 plays 6-1 on 1"


def test_a_search_ends_when_its_turn_does():
    async def scenario():
        thinkers, reports = Thinkers(), []
        thinkers.warm_up()
        view = game_of("6-6 6-1 1-2", "6-5 3-2 4-4").view()
        async for _, final in thinkers.advise(view, 1, still_wanted=lambda: not reports):
            reports.append(final)
        return reports

    assert len(asyncio.run(scenario())) == 1
