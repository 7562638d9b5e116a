"""Damage that is met at a table which is already in memory."""

import asyncio

import pytest
import sqlalchemy as sql

from mexican_train.storage.damage import DamagedError, is_damaged
from mexican_train.storage.schema import events
from mexican_train.storage.table_store import Change
from mexican_train.tables.actions.seating import reseated
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.model.events import moved
from mexican_train.tables.watching.watchers import Watcher
from tests.damaging import zero_pages
from tests.tables.playing import ADAS_TURN, MOVE

pytestmark = pytest.mark.anyio


def fail_writes(engine, table_id, after=0):
    """With an error that counts as damage, for this table's events alone."""
    trigger = (
        f"CREATE TRIGGER failing BEFORE INSERT ON events WHEN new.table_id = '{table_id}' "
        f"AND new.seq > {after} "
        "BEGIN SELECT json('damaged'); END"
    )
    with engine.begin() as connection:
        connection.execute(sql.text(trigger))


async def until_closed(watcher):
    async with asyncio.timeout(20):
        while True:
            await watcher.next_frame()


async def test_a_change_that_meets_damage_does_not_fail_those_stored_with_it(engine, seated):
    sessions = [(await seated(ADAS_TURN))[0] for _ in range(5)]
    fail_writes(engine, sessions[2].table.id)
    outcomes = await asyncio.gather(*(s.move(1, MOVE) for s in sessions), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [dict, dict, DamagedError, dict, dict]
    assert (await sessions[2].view())["moves"] == []


async def test_a_bot_whose_move_meets_damage_gives_up_and_the_table_is_told(engine, seated, caplog):
    (ada,) = await seated(ADAS_TURN, bots=1)
    async with ada.table.watched(watcher := Watcher(ada.visitor)):
        fail_writes(engine, ada.table.id, after=2)
        await ada.move(1, MOVE)
        with pytest.raises(DamagedError):
            await until_closed(watcher)
    assert [record.exc_info for record in caplog.records] == [None]


async def test_maintenance_tells_a_table_whose_new_event_is_damaged(registry, seated, caplog):
    ada, _ = await seated(ADAS_TURN)
    async with ada.table.watched(watcher := Watcher(ada.visitor)):
        registry.store.write([Change(ada.table.id, 2, [{"kind": "moved", "move": "1 passes"}])])
        Maintenance(registry).check_logs([ada.table])
        with pytest.raises(DamagedError):
            await until_closed(watcher)
    with pytest.raises(DamagedError):
        await ada.move(1, MOVE)
    assert [record.exc_info for record in caplog.records] == [None]


async def test_damage_is_logged_as_the_server_starts_before_anyone_meets_it(
    engine, registry, tmp_path, caplog
):
    registry.store.look_for_damage()
    assert not is_damaged(engine)
    engine.dispose()
    zero_pages(tmp_path / "games.db", -1)
    async with Maintenance(registry, keep_days=1).running(), asyncio.timeout(20):
        while not caplog.records:
            await asyncio.sleep(0.005)
    assert (is_damaged(engine), "games.db is damaged" in caplog.text) == (True, True)


async def test_a_damaged_event_leaves_no_trace_once_it_has_been_put_right(engine, registry, seated):
    ada, _ = await seated(ADAS_TURN)
    seats = (await ada.table.current()).seats
    registry.store.write([Change(ada.table.id, 2, [reseated(1, seats[1] | {"bot": "grexdy"})])])
    with pytest.raises(DamagedError):
        await ada.view()
    with engine.begin() as connection:
        connection.execute(events.update().where(events.c.seq == 2).values(event=moved(MOVE)))
    view = await ada.view()
    assert (view["seq"], view["moves"], view["seats"][1]["bot"]) == (2, [MOVE], None)


async def test_an_event_with_a_field_of_the_wrong_type_is_damage(registry, seated):
    ada, _ = await seated(ADAS_TURN)
    registry.store.write([Change(ada.table.id, 2, [{"kind": "readied", "seat": "0"}])])
    with pytest.raises(DamagedError):
        await ada.view()
