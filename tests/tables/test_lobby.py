import asyncio

import pytest

from mexican_train import BadInputError
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import lobby
from mexican_train.tables.actions.seating import SeatSpec
from mexican_train.tables.errors import NotYourSeatError, OutOfDateError
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.watchers import Watcher
from tests.tables.playing import next_frame

pytestmark = pytest.mark.anyio


@pytest.fixture
async def ada(registry):
    visitor = Visitor(player="ada")
    table_id, _ = await registry.open_table(
        {}, [SeatSpec("Ada"), SeatSpec()], visitor, host_starts=True
    )
    return SeatSession(await registry.table(table_id), visitor)


@pytest.fixture
def join(registry, ada):
    async def join(name, player=None):
        visitor = Visitor(player=player or name)
        await registry.sit(ada.table.id, name, visitor)
        return SeatSession(ada.table, visitor)

    return join


async def names(session):
    return [seat["name"] for seat in (await session.view())["seats"]]


async def arrange(host, *order, seq=None):
    seq = (await host.view())["seq"] if seq is None else seq
    return await host.as_host(lambda state: lobby.arrange(state, seq, order, host.visitor))


async def test_join_pressed_twice_gives_one_seat(ada, join):
    await asyncio.gather(join("Ben"), join(" ben", player="Ben"))
    with pytest.raises(OutOfDateError, match="Ben already has a seat"):
        await join("Ben", player="a stranger")
    assert await names(ada) == ["Ada", "Ben"]


async def test_the_table_grows_to_eight_and_waits_for_its_host(ada, join):
    guests = [await join(f"Guest {number}") for number in range(7)]
    with pytest.raises(OutOfDateError, match="Every seat"):
        await join("One more")
    with pytest.raises(NotYourSeatError, match="Only the host"):
        await guests[0].as_host(lobby.start)
    assert (await ada.view())["hand"] == []
    assert (await ada.as_host(lobby.start))["hand"]


async def test_a_person_keeps_their_own_hand_wherever_the_host_seats_them(ada, join):
    ben = await join("Ben")
    async with ben.table.watched(watcher := Watcher(ben.visitor)):
        await arrange(ada, 1, SeatSpec(bot="greedy"), 0, SeatSpec())
        hosts = await ada.as_host(lobby.start)
        while not (told := await next_frame(watcher, "view"))["hand"]:
            pass
    assert (hosts["seat"], hosts["host"], told["seat"]) == (2, 2, 0)
    assert hosts["players"] == ["Ben", "Rosa", "Ada", "Otto"]
    assert set(told["hand"]).isdisjoint(hosts["hand"])


async def test_one_who_reconnects_is_sent_nothing_from_before_the_seats_were_fixed(ada, join):
    await join("Ben")
    await arrange(ada, 1, 0)
    await ada.as_host(lobby.start)
    async with ada.table.watched(watcher := Watcher(ada.visitor), since=0):
        assert (await next_frame(watcher, "view"))["players"] == ["Ben", "Ada"]


async def test_a_guest_who_has_just_sat_down_is_not_lost_to_an_older_arrangement(ada, join):
    await join("Ben")
    with pytest.raises(OutOfDateError, match="just come or gone"):
        await arrange(ada, 0, SeatSpec(bot="greedy"), seq=0)


async def test_a_guest_whom_the_host_removes_is_told_and_has_no_seat(ada, join):
    ben = await join("Ben")
    async with ben.table.watched(watcher := Watcher(ben.visitor)):
        await arrange(ada, 0, SeatSpec())
        for asking in (watcher.next_frame(), ben.view()):
            with pytest.raises(NotYourSeatError):
                await asking


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ([0, 0], "named once"),
        ([0, -1], "named once"),
        ([1, SeatSpec()], "host must keep"),
        ([0], "2 to 8"),
        ([0, SeatSpec(bot="exec:true")], "no bot"),
        ([0, SeatSpec("ada")], "already"),
    ],
)
async def test_an_arrangement_that_cannot_be_is_refused(ada, order, cause):
    with pytest.raises(BadInputError, match=cause):
        await arrange(ada, *order)


async def test_the_rules_must_fit_the_table_and_are_fixed_once_it_starts(ada, join):
    await ada.as_host(lambda state: lobby.change_rules(state, {"set": 6, "hand_size": 10}))
    await join("Ben")
    with pytest.raises(BadInputError, match="3 hands of 10"):
        await join("Cy")
    assert (await ada.as_host(lobby.start))["rules"]["set"] == 6
    with pytest.raises(OutOfDateError, match="fixed"):
        await ada.as_host(lambda state: lobby.change_rules(state, {}))


async def test_a_host_who_gives_up_their_seat_hands_the_table_on(ada, join):
    ben = await join("Ben")
    await ada.as_player(lobby.leave)
    assert (await names(ben), (await ben.view())["host"]) == ([None, "Ben"], 1)
    with pytest.raises(BadInputError, match="Nobody else"):
        await ben.as_player(lobby.leave)


async def test_a_bot_gives_up_its_name_to_a_guest_who_has_it(ada, join):
    await arrange(ada, 0, SeatSpec(bot="greedy"))
    await join("rosa")
    assert await names(ada) == ["Ada", "Otto", "rosa"]


async def test_a_device_with_two_seats_is_shown_a_hand_only_when_it_asks_for_one(ada):
    await arrange(ada, 0, SeatSpec("Ben"))
    assert (await ada.as_host(lobby.start))["hand"] == []
    hands = [(await SeatSession(ada.table, ada.visitor, seat).view())["hand"] for seat in (0, 1, 5)]
    assert [bool(hand) for hand in hands] == [True, True, False]
    assert set(hands[0]).isdisjoint(hands[1])


async def test_a_code_is_read_however_it_is_typed(registry, ada):
    code = (await ada.view())["code"]
    for typed in (code, f" {code[:3].lower()} {code[3:]} ", f"{code[:3]}–{code[3:]}"):
        assert await registry.table_with_code(typed) == ada.table.id
    assert await registry.table_with_code(code[:5]) is None
