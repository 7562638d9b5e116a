"""A token that a device was given ends when that device is signed out."""

from unittest.mock import Mock

import pytest

from mexican_train.rules.viewing import seat_view
from mexican_train.storage.device_store import device_id
from mexican_train.storage.visitor import Visitor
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
def sign_ben_out(registry):
    async def sign_ben_out():
        registry.devices.store.note_first("ben", "other")
        await registry.devices.sign_out(BEN.player, BEN.device)

    return sign_ben_out


def refused():
    return pytest.raises(NotYourSeatError, match="signed out")


async def test_it_costs_one_query_and_not_one_for_each_request(registry, game, monkeypatch):
    table, _, bens = game
    asked = Mock(wraps=registry.store.devices.is_signed_out)
    monkeypatch.setattr(registry.store.devices, "is_signed_out", asked)
    for _ in range(3):
        await table.check_seated(bens)
    assert asked.call_count == 1


async def test_it_is_refused_though_it_has_just_worked(game, sign_ben_out):
    table, adas, bens = game
    await table.check_seated(bens)
    await sign_ben_out()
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
    await sign_ben_out()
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
    await sign_ben_out()
    with refused():
        await table.check_token(bens)
