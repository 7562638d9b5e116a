import asyncio

import pytest

from mexican_train.storage.family_store import FamilyStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import hosting, lobby
from mexican_train.tables.families import family_page, join_next_game
from mexican_train.tables.seat_session import SeatSession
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
    async def arrive(name, instead_of=None):
        visitor, family = Visitor(player=f"{name}'s new phone"), FamilyStore(engine).find("garcias")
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
