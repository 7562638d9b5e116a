import asyncio
from contextlib import AsyncExitStack

import pytest

from mexican_train.rules.viewing import seat_view
from mexican_train.storage.family_store import FamilyStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import hosting, lobby
from mexican_train.tables.families import family_page
from mexican_train.tables.family_games import adopt_games, game_gone_on_to, join_next_game
from mexican_train.tables.live import move_events
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.watchers import Watcher
from tests.tables.playing import FIRST_ROUND_OVER

pytestmark = pytest.mark.anyio


@pytest.fixture
async def last_week(engine, seated):
    """Ada has beaten Rosa, at a table that became the family's."""
    FamilyStore(engine).add("garcias", "The Garcias")
    ada, _ = await seated(FIRST_ROUND_OVER, aids=False)
    await ada.as_host(lambda state: hosting.adopt(state, "garcias"))
    await ada.as_host(lambda state: hosting.end_game(state, 0))
    return ada


@pytest.fixture
def arrive(engine, registry, last_week):
    async def arrive(name, instead_of=None, phone=None):
        visitor = Visitor(player=f"{phone or name}'s new phone")
        family = FamilyStore(engine).find("garcias")
        table_id = await join_next_game(registry, family, name, visitor, instead_of)
        return SeatSession(await registry.table(table_id), visitor)

    return arrive


async def test_the_link_remembers_names_seats_rules_and_wins(engine, arrive):
    view = await (await arrive("Rosa")).view()
    assert [(seat["name"], seat["vacant"]) for seat in view["seats"]] == [
        ("Ada", True),
        ("Rosa", False),
    ]
    assert (view["rules"]["set"], view["round_count"], view["allowed"]["aids"]) == (6, 3, False)
    page = family_page(FamilyStore(engine).find("garcias"))
    assert [(row["name"], row["games"], row["wins"]) for row in page["standings"]] == [
        ("Ada", 1, 1),
        ("Rosa", 1, 0),
    ]


async def test_all_who_arrive_at_once_by_link_or_rematch_meet_at_one_table(
    registry, last_week, arrive
):
    sessions = await asyncio.gather(arrive("Rosa"), arrive("Cy"), arrive("Rosa"))
    assert {session.table.id for session in sessions} == {await registry.rematch(last_week)}
    assert (await sessions[0].view())["players"] == ["Ada", "Rosa", "Cy"]


async def test_a_game_starts_without_one_who_has_not_come_and_may_be_given_up(arrive):
    rosa, _ = await arrive("Rosa"), await arrive("Cy")
    assert (await rosa.as_host(lobby.start))["players"] == ["Rosa", "Cy"]
    assert (await arrive("Ada")).table is rosa.table
    assert (await arrive("Ada", instead_of=rosa.table.id)).table is not rosa.table


@pytest.fixture
def a_week_on(wait_days):
    return lambda: wait_days(7)


async def who_is_seated(session):
    view = await session.view()
    return [(seat["name"], not seat["vacant"]) for seat in view["seats"]], view["seat"]


async def test_one_who_taps_the_wrong_name_and_then_the_right_one_is_who_they_tapped(arrive):
    await arrive("Ada", phone="Rosa")
    rosa = await arrive("Rosa")
    assert await who_is_seated(rosa) == ([("Ada", False), ("Rosa", True)], 1)
    assert await who_is_seated(await arrive("Ada")) == ([("Ada", True), ("Rosa", True)], 0)
    await arrive("Cyy", phone="Cy")
    assert (await (await arrive("Cy")).view())["players"] == ["Ada", "Rosa", "Cy"]


async def test_a_latecomers_new_table_does_not_hide_the_game_that_is_going_on(
    engine, arrive, a_week_on
):
    rosa, _ = await arrive("Rosa"), await arrive("Ada")
    await rosa.as_host(lobby.start)
    live = rosa.table.id
    latecomer = await arrive("Cy", instead_of=live)
    assert family_page(FamilyStore(engine).find("garcias"))["latest"]["id"] == live
    assert (await arrive("Ada")).table.id == live
    assert (await arrive("Ada", instead_of=live)).table is latecomer.table
    a_week_on()
    assert family_page(FamilyStore(engine).find("garcias"))["latest"]["id"] == latecomer.table.id


async def test_last_weeks_rematch_gathers_afresh_once_for_all_who_arrive(
    registry, last_week, arrive, a_week_on
):
    await registry.rematch(last_week)
    a_week_on()
    rosa, cy = await asyncio.gather(arrive("Rosa"), arrive("Cy"))
    assert await who_is_seated(rosa) == ([("Ada", False), ("Rosa", True), ("Cy", True)], 1)
    assert (await cy.view())["host"] != 0


async def test_an_old_lobby_keeps_its_people_while_one_of_them_is_there(arrive, a_week_on):
    ada = await arrive("Ada")
    a_week_on()
    async with ada.table.watched(Watcher(ada.visitor)):
        assert await who_is_seated(await arrive("Rosa")) == ([("Ada", True), ("Rosa", True)], 1)


async def test_a_rematch_that_was_opened_before_the_link_was_made_is_the_familys_too(
    engine, registry, seated
):
    FamilyStore(engine).add("lees", "The Lees")
    ada, rosa = await seated(FIRST_ROUND_OVER)
    await ada.as_host(lambda state: hosting.end_game(state, 0))
    rematch = await registry.rematch(rosa)
    await adopt_games(registry, ada, "lees")
    assert [game.id for game in FamilyStore(engine).find("lees").games] == [rematch, ada.table.id]


async def test_the_last_games_watchers_are_led_to_the_next(last_week, arrive):
    next_game = (await arrive("Rosa")).table.id
    assert (await last_week.view())["rematch"] == next_game


@pytest.fixture
def tv_goes_to(engine, registry):
    async def tv_goes_to(table, *present):
        async with AsyncExitStack() as sockets:
            for session in present:
                await sockets.enter_async_context(session.table.watched(Watcher(session.visitor)))
            return await game_gone_on_to(registry, FamilyStore(engine).find("garcias"), table)

    return tv_goes_to


async def test_a_tv_leaves_an_unfinished_game_once_most_of_its_players_have(arrive, tv_goes_to):
    rosa, ada = await arrive("Rosa"), await arrive("Ada")
    await rosa.as_host(lobby.start)
    old = rosa.table
    cy = await arrive("Cy", instead_of=old.id)
    assert await tv_goes_to(old, cy) is None
    rosa_there = await arrive("Rosa", instead_of=old.id)
    assert await tv_goes_to(old, ada, rosa_there) is None
    assert await tv_goes_to(old, ada, rosa_there, cy) == cy.table.id
    assert await tv_goes_to(cy.table, ada, rosa) is None


async def test_a_tv_at_last_weeks_unfinished_game_goes_where_the_link_does(
    arrive, tv_goes_to, a_week_on
):
    # Alone she would get a bot, whose first move could make the game recent again.
    rosa, _ = await arrive("Rosa"), await arrive("Ada")
    await rosa.as_host(lobby.start)
    a_week_on()
    cy = await arrive("Cy", instead_of=rosa.table.id)
    assert await tv_goes_to(rosa.table) is None
    assert await tv_goes_to(rosa.table, cy) == cy.table.id


async def test_a_latecomer_who_starts_a_game_takes_neither_the_link_nor_the_rematch(
    engine, registry, arrive
):
    rosa, _ = await arrive("Rosa"), await arrive("Ada")
    await rosa.as_host(lobby.start)
    cy = await arrive("Cy", instead_of=rosa.table.id)
    await cy.as_host(lobby.start)
    assert family_page(FamilyStore(engine).find("garcias"))["latest"]["id"] == rosa.table.id
    while (state := await rosa.table.current()).game.to_move is not None:
        move = seat_view(state.game, state.game.to_move)["legal"][0]
        await rosa.table.change(lambda now, move=move: move_events(now, move))
    await rosa.as_host(lambda state: hosting.end_game(state, 0))
    rematch = await registry.table(await registry.rematch(rosa))
    assert await SeatSession(rematch, rosa.visitor).seats() == [1]


async def test_the_next_game_opens_when_the_last_is_too_old_to_have_been_kept(registry, arrive):
    await Maintenance(registry).remove_old_games(days=-1)
    assert (await (await arrive("Rosa")).view())["seat"] == 1
