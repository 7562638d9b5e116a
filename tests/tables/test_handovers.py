import asyncio

import pytest

from mexican_train.rules.errors import BadInputError
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import handovers, hosting, lobby
from mexican_train.tables.actions.seating import SeatSpec
from mexican_train.tables.errors import NotYourSeatError, OutOfDateError
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching import presence
from mexican_train.tables.watching.watchers import Watcher
from tests.support import record_of
from tests.tables.playing import ADAS_TURN, FIRST_ROUND_OVER, next_frame

pytestmark = pytest.mark.anyio

THREE = record_of("6-6 6-1 1-2", "6-5 5-4 4-2", "6-3 3-2 2-0")


@pytest.fixture
def wait(monkeypatch):
    now = [0]
    monkeypatch.setattr(presence, "monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


async def visit(table, visitor, seat=None):
    """As a request does."""
    await table.check_seated(visitor)
    return await SeatSession(table, visitor, seat).view()


async def test_a_stand_in_host_keeps_the_game_moving_and_nothing_more(seated, wait):
    ada, ben, cy = await seated(THREE, oracle=False)
    table = ada.table
    async with table.watched(Watcher(ben.visitor)), table.watched(Watcher(cy.visitor)):
        table.needs_new_host()
        wait(presence.GONE_SECONDS)
        await table.pass_host_on()
        view = await ben.view()
        assert view["host"] == 1
        oracle_on = view["allowed"] | {"oracle": True}
        for refused in (
            ben.offer_seat(0),
            ben.set_stand_in(2, True),
            ben.as_founder(lambda state: hosting.allow(state, oracle_on)),
        ):
            with pytest.raises(NotYourSeatError, match="Only Ada can do that"):
                await refused
        assert (await ben.set_stand_in(0, True))["seats"][0]["stand_in"]


async def test_one_whose_seat_the_host_moved_has_it_back_on_returning(registry, seated):
    ada, ben = await seated(ADAS_TURN)
    table, hand, other = ada.table, (await ben.view())["hand"], Visitor(player="another phone")
    async with table.watched(watcher := Watcher(ada.visitor)):
        assert (await next_frame(watcher, "company"))["handovers"] == [0, 0]
        await registry.take_offered_seat(table.id, await ada.offer_seat(1), other)
        assert (await next_frame(watcher, "company"))["handovers"] == [0, 1]
        # A server that has just started knows only what was stored.
        restarted = await TableRegistry(registry.store, registry.pools).table(table.id)
        assert (await visit(restarted, ben.visitor))["hand"] == hand
        with pytest.raises(NotYourSeatError, match="no seat"):
            await visit(table, other)
        assert (await next_frame(watcher, "company"))["handovers"] == [0, 2]


async def test_a_stand_in_host_cannot_remove_the_host_from_the_lobby(registry, wait):
    ada, ben = Visitor(player="ada"), Visitor(player="ben")
    specs = [SeatSpec("Ada"), SeatSpec()]
    table_id, _ = await registry.open_table({}, specs, ada, host_starts=True)
    await registry.sit(table_id, "Ben", ben)
    table = await registry.table(table_id)
    async with table.watched(Watcher(ben)):
        table.needs_new_host()
        wait(presence.GONE_SECONDS)
        await table.pass_host_on()
        with pytest.raises(BadInputError, match="must keep a seat"):
            await SeatSession(table, ben).as_host(
                lambda state: lobby.arrange(state, state.seq, [1, SeatSpec()], ben)
            )


async def test_a_stand_in_host_removes_only_a_guest_who_is_away(registry, wait):
    ada, ben, cy = (Visitor(player=name) for name in ("ada", "ben", "cy"))
    specs = [SeatSpec("Ada"), SeatSpec()]
    table = await registry.table((await registry.open_table({}, specs, ada, host_starts=True))[0])
    for name, guest in [("Ben", ben), ("Cy", cy)]:
        await registry.sit(table.id, name, guest)
    async with table.watched(Watcher(ben)):
        table.needs_new_host()
        wait(presence.GONE_SECONDS)
        await table.pass_host_on()
        async with table.watched(Watcher(cy)):
            with pytest.raises(NotYourSeatError, match="Only Ada can do that"):
                await SeatSession(table, ben).arrange(table.seq, [0, 1])
        assert (await SeatSession(table, ben).arrange(table.seq, [0, 1]))["players"] == [
            "Ada",
            "Ben",
        ]


async def test_an_old_device_that_wakes_in_a_rematch_must_ask_for_the_seat(registry, seated):
    ada, ben = await seated(FIRST_ROUND_OVER)
    phone = Visitor(player="Ben's phone")
    await registry.take_offered_seat(ada.table.id, await ada.offer_seat(1), phone)
    await ada.as_host(lambda state: hosting.end_game(state, 0))
    rematch = await registry.table(await registry.rematch(ada))
    with pytest.raises(NotYourSeatError, match="moved to another device"):
        await visit(rematch, ben.visitor)
    async with rematch.watched(watcher := Watcher(phone)):
        assert (await next_frame(watcher, "company"))["handovers"] == [0, 1]


async def test_a_seat_stays_its_players_on_a_tablet_that_is_somebody_else_too(registry, seated):
    ada, ben = await seated(ADAS_TURN)
    tablet = Visitor(player="joe", earlier_players=(ben.visitor.player,))
    await registry.take_offered_seat(ada.table.id, await ben.offer_seat(1), tablet)
    await registry.sit(ada.table.id, "Rosa", tablet)
    assert await ben.seats() == [1]


async def test_the_first_holder_is_never_forgotten(registry, seated):
    _, ben = await seated(ADAS_TURN)
    holder = ben
    for number in range(2 * handovers.MAX_EARLIER_HOLDERS):
        offer = await holder.offer_seat(1)
        holder = SeatSession(ben.table, Visitor(player=f"phone {number}"))
        await registry.take_offered_seat(ben.table.id, offer, holder.visitor)
    state = await ben.table.current()
    assert len(state.claims[1]["earlier"]) == handovers.MAX_EARLIER_HOLDERS
    await registry.reclaim_seat(ben.table.id, 1, ben.visitor)
    assert await ben.seats() == [1]


async def test_a_seat_that_comes_back_by_a_link_is_its_owners_on_a_tablet_that_is_joes_too(
    registry, seated
):
    _, ben = await seated(ADAS_TURN)
    phone = SeatSession(ben.table, Visitor(player="phone"))
    tablet = Visitor(player="joe", earlier_players=(ben.visitor.player,))
    await registry.take_offered_seat(ben.table.id, await ben.offer_seat(1), phone.visitor)
    await registry.take_offered_seat(ben.table.id, await phone.offer_seat(1), tablet)
    assert await ben.seats() == [1]


async def test_a_return_at_one_server_voids_the_link_that_the_host_made_at_another(
    registry, seated
):
    ada, ben = await seated(ADAS_TURN)
    there = await TableRegistry(registry.store, registry.pools).table(ada.table.id)
    offer = await ada.offer_seat(1)
    async with there.watched(Watcher(ben.visitor)):
        with pytest.raises(NotYourSeatError, match="no longer works"):
            await registry.take_offered_seat(there.id, offer, ada.visitor)


async def test_only_the_device_that_sat_down_gets_a_token(registry):
    phone, borrowed = Visitor(player="ben", device="phone"), Visitor(player="ben", device="other")
    specs = [SeatSpec("Ada"), SeatSpec()]
    table_id, _ = await registry.open_table({}, specs, Visitor(player="ada"))
    for _ in range(2):
        seat, token = await registry.sit(table_id, "Ben", phone)
    with pytest.raises(OutOfDateError, match="yours already"):
        await registry.sit(table_id, "Ben", borrowed)
    assert await SeatSession(await registry.table(table_id), Visitor(token)).seats() == [seat]


async def test_the_table_is_told_when_a_player_comes_to_a_seat_that_moved_to_a_vouched_device(
    registry, seated
):
    ada, ben = await seated(ADAS_TURN)
    vouched = Visitor(player="hazel", device="borrowed", vouched_as=("hazel",))
    await registry.take_offered_seat(ada.table.id, await ben.offer_seat(1), vouched)
    for visitor, told in [(vouched, 1), (Visitor(player="hazel", device="own"), 2)]:
        assert (await visit(ada.table, visitor))["hand"]
        assert (await ada.table.current()).handovers[1] == told


async def test_a_vouched_tablet_that_has_every_seat_opens_one_rematch(registry, seated):
    ada, rosa = await seated(FIRST_ROUND_OVER)
    await ada.as_host(lambda state: hosting.end_game(state, 0))
    players = ada.visitor.player, rosa.visitor.player
    tablet = Visitor(None, players[0], players[1:], device="tablet", vouched_as=players)
    async with asyncio.timeout(60):
        rematch = await registry.table(await registry.rematch(SeatSession(ada.table, tablet)))
    assert (await visit(rematch, tablet, 1))["hand"]
    assert list((await rematch.current()).handovers.values()) == [1, 1]
