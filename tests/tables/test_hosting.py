import asyncio
import hashlib

import pytest

from mexican_train import Game
from mexican_train.storage.notices import Notice
from mexican_train.storage.schema import claims
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import hosting, lobby
from mexican_train.tables.errors import NotAllowedError, NotYourSeatError, OutOfDateError
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.model.views import sealed_record
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching import presence
from mexican_train.tables.watching.watchers import Watcher
from tests.support import record_of
from tests.tables.playing import ADAS_TURN, FIRST_ROUND_OVER, next_frame, once, play

pytestmark = pytest.mark.anyio


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock that tells how long somebody has been gone."""
    now = [0]
    monkeypatch.setattr(presence, "monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


async def test_a_phone_that_sleeps_keeps_its_seat_and_no_bot_moves_for_it(registry, seated, wait):
    ada, ben = await seated(ADAS_TURN)
    before = await play(ada, "0 plays 6-1 on 0")
    async with ada.table.watched(watcher := Watcher(ada.visitor)):
        for seconds in (30, 7 * 24 * 3600):
            wait(seconds)
            Maintenance(registry).check_tables([ada.table])
            assert await ada.view() == before
        assert (await next_frame(watcher, "company"))["away"] == [1]
    assert (await play(ben, "1 plays 6-5 on 1"))["to_move"] == 0


async def test_a_bot_stands_in_when_the_host_says_and_the_player_takes_the_seat_back(seated):
    ada, ben = await seated(ADAS_TURN)
    with pytest.raises(NotYourSeatError, match="Only the host"):
        await ben.set_stand_in(0, True)
    await play(ada, "0 plays 6-1 on 0")
    await ada.set_stand_in(1, True)
    await once(ada, lambda view: view["to_move"] == 0)
    with pytest.raises(NotYourSeatError, match="Take your seat back"):
        await play(ben, "1 draws")
    await ben.set_stand_in(1, False)
    await play(ada, "0 plays 1-2 on 0")
    assert (await ben.view())["legal"]


async def test_a_bot_that_was_thinking_does_not_move_once_the_seat_is_taken_back(seated):
    ada, _ = await seated(ADAS_TURN)
    thinking, may_answer = asyncio.Event(), asyncio.Event()

    async def slow_bot(_bot, view):
        thinking.set()
        await may_answer.wait()
        return view["legal"][0]

    ada.table.pools.bot_move = slow_bot
    await ada.set_stand_in(0, True)
    await thinking.wait()
    await ada.set_stand_in(0, False)
    may_answer.set()
    await asyncio.sleep(0)
    assert (await ada.view())["moves"] == []


async def test_a_host_who_has_gone_is_replaced_until_they_are_back(seated, wait):
    ada, ben = await seated(ADAS_TURN)
    table, seq = ada.table, (await ada.view())["seq"]
    async with table.watched(Watcher(ben.visitor)):
        wait(presence.GONE_SECONDS - 1)
        assert not table.needs_new_host()
        wait(1)
        await table.pass_host_on()
        assert (await ben.view())["host"] == 1
        async with table.watched(Watcher(ada.visitor)):
            await table.pass_host_on()
    # None of that has spoiled the view that she was choosing from.
    assert (await ada.move(seq, "0 plays 6-1 on 0"))["host"] == 0


async def test_somebody_at_another_server_is_away_only_once_that_has_fallen_silent(seated, wait):
    ada, _ = await seated(ADAS_TURN)
    async with ada.table.watched(watcher := Watcher(ada.visitor)):
        ada.table.broadcaster.on_notice("other", Notice("here", ada.table.id, [1]))
        wait(presence.SILENT_SERVER_SECONDS)
        ada.table.broadcaster.heartbeat()
        assert [(await next_frame(watcher, "company"))["away"] for _ in range(3)] == [[1], [], [1]]


async def test_a_seat_moves_to_another_device_by_a_link_that_works_once(registry, seated):
    ada, ben = await seated(ADAS_TURN)
    hand, tablet = (await ben.view())["hand"], SeatSession(ben.table, Visitor(player="tablet"))
    with pytest.raises(NotYourSeatError, match="Only the host"):
        await ben.offer_seat(0)
    async with ben.table.watched(watcher := Watcher(ben.visitor)):
        with pytest.raises(NotYourSeatError, match="only they can"):
            await ada.offer_seat(1)
        offer = await ben.offer_seat(1)
        await registry.take_offered_seat(ben.table.id, offer, tablet.visitor)
        assert (await tablet.view())["hand"] == hand
        again = registry.take_offered_seat(ben.table.id, offer, Visitor(player="stranger"))
        for refused in (watcher.next_frame(), ben.view(), again):
            with pytest.raises(NotYourSeatError):
                await refused
    await registry.take_offered_seat(ben.table.id, await ada.offer_seat(1), ben.visitor)
    assert (await ben.view())["hand"] == hand


async def test_the_host_deals_without_waiting_and_a_second_tap_does_nothing(seated):
    ada, ben = await seated(FIRST_ROUND_OVER)
    assert (await ada.ready())["round"] == 0
    with pytest.raises(NotYourSeatError):
        await ben.as_host(lambda state: hosting.deal_now(state, 0))
    views = [await ada.as_host(lambda state: hosting.deal_now(state, 0)) for _ in range(2)]
    assert (views[0]["round"], views[1]) == (1, views[0])
    with pytest.raises(OutOfDateError, match="between two rounds"):
        await ada.as_host(lambda state: hosting.end_game(state, 0))


async def test_a_game_ended_early_has_a_winner_and_a_record_that_agrees(seated):
    ada, _ = await seated(FIRST_ROUND_OVER)
    view = await ada.as_host(lambda state: hosting.end_game(state, 0))
    assert (view["finished"], view["winners"], view["round_count"]) == (True, [0], 1)
    assert Game.from_record(sealed_record(await ada.table.current())).finished


async def test_everyone_who_asks_for_a_rematch_gets_the_same_table_and_seat(registry, seated):
    ada, ben = await seated(FIRST_ROUND_OVER, oracle=False)
    with pytest.raises(OutOfDateError):
        await registry.rematch(ada)
    await ada.set_stand_in(1, True)
    await ada.as_host(lambda state: hosting.end_game(state, 0))
    (table_id,) = set(await asyncio.gather(registry.rematch(ada), registry.rematch(ben)))
    assert (await ben.view())["rematch"] == table_id
    table = await registry.table(table_id)
    await SeatSession(table, ada.visitor).as_host(lobby.start)
    view = await SeatSession(table, ben.visitor).view()
    assert (view["seat"], view["round_count"], view["seats"][1]["bot"]) == (1, 3, None)
    assert not view["allowed"]["oracle"]


async def test_what_the_host_forbids_is_refused_until_it_is_allowed(engine, registry, seated):
    chains = record_of("6-1 1-2 3-3", "6-5 5-4 4-2", preset="traditional")
    ada, _ = await seated(chains, oracle=False, aids=False)
    asks = [lambda: registry.oracle_view(ada), ada.aided_view, lambda: ada.best_draft(1, [])]
    for ask in asks:
        with pytest.raises(NotAllowedError):
            await ask()
    await ada.as_host(lambda s: hosting.allow(s, s.allowed | {"oracle": True, "aids": True}))
    for ask in asks:
        await ask()
    with engine.connect() as connection:
        rows = connection.execute(claims.select().order_by(claims.c.seat))
        assert [row.asked_oracle for row in rows] == [True, False]


async def test_the_seal_shown_before_play_is_the_hash_of_what_is_revealed_after(seated):
    (ada,) = await seated(FIRST_ROUND_OVER, bots=1)
    view = dealt = await ada.ready()
    while view["to_move"] is not None:
        if view["legal"]:
            await ada.move(view["seq"], view["legal"][0])
        view = await once(ada, lambda view: view["to_move"] != 1)
    played = sealed_record(await ada.table.current())["rounds"][1]
    piles = [" ".join(pile) for pile in (*played["hands"], played["boneyard"])]
    assert hashlib.sha256("\n".join([played["salt"], *piles]).encode()).hexdigest() == dealt["seal"]


async def test_the_next_round_does_not_wait_for_somebody_whom_a_bot_stands_in_for(seated):
    ada, _ = await seated(FIRST_ROUND_OVER)
    await ada.set_stand_in(1, True)
    assert (await ada.ready())["round"] == 1
