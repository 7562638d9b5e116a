"""A token that a device was given ends when that device is signed out."""

import asyncio

import pytest

from mexican_train.rules.viewing import seat_view
from mexican_train.storage.device_store import DeviceStore, device_id
from mexican_train.storage.visitor import Visitor
from mexican_train.tables import tokens
from mexican_train.tables.actions.seating import SeatSpec
from mexican_train.tables.errors import NotYourSeatError
from mexican_train.tables.live import move_events
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.watchers import Watcher

pytestmark = pytest.mark.anyio

RULES = {"set": 6, "hand_size": 3, "rounds": 1}
ADA = Visitor(player="ada", device=device_id("ada"))
BEN = Visitor(player="ben", device=device_id("ben"))


@pytest.fixture
async def game(registry):
    """A table, and a program for each seat that has the token which its browser was given."""
    table_id, adas = await registry.open_table(RULES, [SeatSpec("Ada"), SeatSpec()], ADA)
    _, bens = await registry.sit(table_id, "Ben", BEN)
    return await registry.table(table_id), Visitor(adas[0]), Visitor(bens)


@pytest.fixture
def sign_ben_out(engine):
    def sign_ben_out():
        store = DeviceStore(engine)
        store.note_first("ben", "other")
        store.sign_out(BEN.player, BEN.device)

    return sign_ben_out


def refused():
    return pytest.raises(NotYourSeatError, match="signed out")


async def test_it_is_refused_and_its_socket_is_closed(game, sign_ben_out, monkeypatch):
    monkeypatch.setattr(tokens, "RECHECK_SECONDS", 0.01)
    table, adas, bens = game

    async def follow(watcher):
        while True:
            await watcher.next_frame()

    async with table.watched(watcher := Watcher(bens)), asyncio.timeout(60):
        sign_ben_out()
        with refused():
            await follow(watcher)
    with refused():
        await table.check_seated(bens)
    with refused():
        async with table.watched(Watcher(bens)):
            pass
    await table.check_seated(adas)


async def test_it_does_not_work_again_at_a_rematch_or_for_a_kept_seat(
    registry, game, sign_ben_out, wait_days
):
    table, adas, bens = game
    while (state := await table.current()).game.to_move is not None:
        move = seat_view(state.game, state.game.to_move)["legal"][0]
        await table.change(lambda now, move=move: move_events(now, move))
    sign_ben_out()
    rematch = await registry.table(await registry.rematch(SeatSession(table, ADA)))
    for _ in range(2):
        with refused():
            await rematch.check_seated(bens, arriving=True)
        wait_days(7)
        await rematch.check_seated(adas, arriving=True)
    assert (await rematch.current()).vacant_seats == [1]


async def test_it_takes_no_seat_back(registry, game, sign_ben_out):
    table, _, bens = game
    phone = Visitor(player="phone")
    await registry.take_offered_seat(table.id, await SeatSession(table, BEN).offer_seat(1), phone)
    sign_ben_out()
    with refused():
        await table.check_token(bens)
