import asyncio
import gc
import weakref
from unittest.mock import Mock

import pytest

from mexican_train.storage.database import StorageError
from mexican_train.storage.table_store import TableStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions.seating import SeatSpec
from mexican_train.tables.errors import NoSuchTableError, OutOfDateError, TooManyError
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.model.events import moved
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.watchers import Watcher
from tests.support import record_of
from tests.tables.playing import ADAS_TURN, FIRST_ROUND_OVER, MOVE, next_frame, once, play

pytestmark = pytest.mark.anyio


async def elsewhere(engine, session):
    """The same person, through a second server."""
    twin = TableRegistry(TableStore(engine), session.table.pools)
    return SeatSession(await twin.table(session.table.id), session.visitor)


async def test_a_move_that_cannot_be_stored_is_neither_made_nor_told(registry, seated, monkeypatch):
    ada, _ = await seated(ADAS_TURN)
    view, watcher = await ada.view(), Watcher(ada.visitor)
    async with ada.table.watched(watcher):
        await next_frame(watcher, "view")
        with monkeypatch.context() as broken:
            broken.setattr(registry.store, "write", Mock(side_effect=StorageError("Full.")))
            with pytest.raises(StorageError):
                await play(ada, "0 plays 6-1 on mexican")
        assert await ada.view() == view
        await play(ada, MOVE)
        assert (await next_frame(watcher, "view"))["moves"] == [MOVE]


async def test_a_notice_that_holds_the_next_move_saves_a_query_and_any_other_does_no_harm(
    engine, registry, seated, monkeypatch
):
    ada, ben = await seated(ADAS_TURN)
    moves = [MOVE, "1 plays 6-5 on 1", "0 plays 1-2 on 0"]
    for session, move in zip((ada, ben, ada), moves, strict=True):
        await play(await elsewhere(engine, session), move)
    reads = Mock(side_effect=registry.store.events_after)
    monkeypatch.setattr(registry.store, "events_after", reads)
    for _ in range(2):
        await ada.table.catch_up(2, moved(MOVE))
        assert (ada.table.seq, reads.call_count) == (2, 0)
    await ada.table.catch_up(4, moved(moves[2]))
    assert (ada.table.seq, reads.call_count) == (4, 1)
    assert (await ada.view())["moves"] == moves


async def test_two_servers_on_one_database_make_a_move_once_and_both_see_it(engine, seated):
    ada, _ = await seated(ADAS_TURN)
    twin = await elsewhere(engine, ada)
    outcomes = await asyncio.gather(ada.move(1, MOVE), twin.move(1, MOVE), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {dict, OutOfDateError}
    assert (await ada.view())["moves"] == (await twin.view())["moves"] == [MOVE]


async def test_a_move_that_loses_a_race_does_not_fail_those_stored_with_it(engine, seated):
    sessions = [(await seated(ADAS_TURN))[0] for _ in range(5)]
    await (await elsewhere(engine, sessions[2])).move(1, MOVE)
    outcomes = await asyncio.gather(*(s.move(1, MOVE) for s in sessions), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [dict, dict, OutOfDateError, dict, dict]


async def test_two_who_are_ready_at_once_through_two_servers_get_one_deal(engine, seated):
    ada, ben = await seated(FIRST_ROUND_OVER)
    ben = await elsewhere(engine, ben)
    await asyncio.gather(ada.ready(), ben.ready())
    views = await ada.view(), await ben.view()
    assert [(view["round"], view["seal"]) for view in views] == [(1, views[0]["seal"])] * 2


async def test_a_change_whose_notice_never_came_is_found_by_maintenance(engine, registry, seated):
    ada, ben = await seated(ADAS_TURN)
    async with ben.table.watched(watcher := Watcher(ben.visitor)):
        await next_frame(watcher, "view")
        await play(await elsewhere(engine, ada), MOVE)
        (maintenance := Maintenance(registry)).check_logs([ben.table])
        assert (await next_frame(watcher, "view"))["moves"] == [MOVE]
        for _ in range(2):
            maintenance.check_tables([ben.table])
        assert await next_frame(watcher, "heartbeat")


async def test_a_bot_waits_out_a_full_disk(registry, seated, monkeypatch):
    monkeypatch.setattr("mexican_train.tables.live.RETRY_SECONDS", 0)
    (ada,) = await seated(ADAS_TURN, bots=1)
    faults, write = [None, StorageError("Full."), StorageError("Full.")], registry.store.write

    def failing(*arguments):
        if faults and (fault := faults.pop(0)):
            raise fault
        write(*arguments)

    monkeypatch.setattr(registry.store, "write", failing)
    await play(ada, MOVE)
    assert len((await once(ada, lambda view: view["legal"]))["moves"]) == 2


async def test_600_games_at_once_share_a_commit_and_read_nothing(registry, monkeypatch):
    async def opened():
        specs = [SeatSpec("Ada"), SeatSpec("Ben")]
        table_id, tokens = await registry.open_table({"set": 6}, specs, Visitor())
        table = await registry.table(table_id)
        state = await table.current(table.seq)
        session = SeatSession(table, Visitor(tokens[state.game.to_move]))
        return session, state.seq, str(state.game.legal_moves()[0])

    turns = await asyncio.gather(*(opened() for _ in range(600)))
    monkeypatch.setattr(registry.store, "write", writes := Mock(wraps=registry.store.write))
    monkeypatch.setattr(registry.store, "events_after", reads := Mock())
    views = await asyncio.gather(*(session.move(seq, move) for session, seq, move in turns))
    assert [view["moves"] for view in views] == [[move] for *_, move in turns]
    assert (writes.call_count, reads.call_count) == (1, 0)


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(registry, seated):
    idle, watched = [(await seated(ADAS_TURN))[0] for _ in range(2)]
    before, visitor = await idle.view(), idle.visitor
    state = weakref.ref(await idle.table.current())
    gc.disable()  # A full collection may be a long time coming.
    try:
        async with watched.table.watched(Watcher()):
            del idle
            registry.drop_idle(idle_seconds=0)
            assert (list(registry.in_memory), state()) == ([watched.table.id], None)
    finally:
        gc.enable()
    assert await SeatSession(await registry.table(before["id"]), visitor).view() == before


async def test_a_game_older_than_the_setting_is_gone_even_for_one_who_is_watching(registry, seated):
    ada, _ = await seated(ADAS_TURN)
    async with ada.table.watched(watcher := Watcher(ada.visitor)):
        await Maintenance(registry).remove_old_games(days=1)
        await next_frame(watcher, "view")
        await Maintenance(registry).remove_old_games(days=-1)
        for asking in (watcher.next_frame(), registry.table(ada.table.id)):
            with pytest.raises(NoSuchTableError):
                await asking


async def test_a_table_full_of_spectators_still_lets_its_players_in(seated, monkeypatch):
    monkeypatch.setattr("mexican_train.tables.watching.broadcaster.MAX_SPECTATORS", 1)
    ada, _ = await seated(ADAS_TURN)
    async with ada.table.watched(Watcher()), ada.table.watched(Watcher(ada.visitor)):
        with pytest.raises(TooManyError):
            await ada.table.watched(Watcher()).__aenter__()


async def test_a_watcher_that_comes_back_is_sent_every_view_from_the_one_it_names(seated):
    ada, ben = await seated(ADAS_TURN)
    await play(ada, MOVE)
    await play(ben, "1 plays 6-5 on 1")
    async with ada.table.watched(watcher := Watcher(ada.visitor), since=1):
        assert (await next_frame(watcher, "view"))["seq"] == 1
        assert [(await next_frame(watcher, "view"))["seq"] for _ in range(2)] == [2, 3]


async def test_the_move_that_ends_a_game_lists_it_as_finished_with_its_winner(registry, seated):
    ada, _ = await seated(record_of("6-6 6-1", "6-5 5-4"))
    await play(ada, MOVE)
    games = registry.store.listed(ada.visitor, finished=True)
    assert [game.summary["winners"] for game in games] == [[0]]
