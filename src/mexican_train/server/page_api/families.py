"""The page's routes for a family's lasting link. Whoever has the link is one of the family."""

import asyncio

from fastapi import Request

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.rules.names import read_family_name
from mexican_train.server.bodies import Address, Named
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor
from mexican_train.storage.family_store import Family, FamilyStore
from mexican_train.tables.errors import NoSuchTableError
from mexican_train.tables.families import FamilyPage, family_page
from mexican_train.tables.family_games import adopt_games, game_gone_on_to, join_next_game
from mexican_train.tables.ids import could_be_id, new_id

router = new_router("/page")


class Arrival(Named):
    instead_of: str | None = None  # The id of an unfinished game that the family has given up.


@router.post("/families", dependencies=[A_NEW_TABLE])
async def create_family(body: Named, request: Request, visitor: TheVisitor) -> Address:
    family_id, name = new_id(), read_family_name(body.name)
    await asyncio.to_thread(
        FamilyStore(request.app.state.engine).add, family_id, name, visitor.player
    )
    return {"id": family_id}


@router.post("/tables/{table_id}/family", dependencies=[A_NEW_TABLE])
async def create_family_at_table(
    body: Named, request: Request, registry: TheRegistry, session: TheSession
) -> None:
    await session.as_founder(lambda _: [])  # Anyone else is refused before a family is stored.
    family_id = (await create_family(body, request, session.visitor))["id"]
    await adopt_games(registry, session, family_id)


@router.get("/families/{family_id}")
async def read(family_id: str, request: Request) -> FamilyPage:
    return family_page(await _family(request, family_id))


@router.post("/families/{family_id}/games", dependencies=[A_NEW_TABLE])
async def play(
    family_id: str, body: Arrival, request: Request, registry: TheRegistry, visitor: TheVisitor
) -> Address:
    if visitor.player is None:
        raise BadInputError(
            Message(
                "family.needs_cookies", "A seat can be kept only for a browser that allows cookies."
            )
        )
    family = await _family(request, family_id)
    return {"id": await join_next_game(registry, family, body.name, visitor, body.instead_of)}


@router.get("/tables/{table_id}/next-game", dependencies=[A_CHANGE])
async def next_game(table_id: str, request: Request, registry: TheRegistry) -> Address | None:
    """A TV asks this, since it isn't told the family's own address."""
    table = await registry.table(table_id)
    if not (family_id := (await table.current()).family):
        return None
    later = await game_gone_on_to(registry, await _family(request, family_id), table)
    return {"id": later} if later else None


async def _family(request: Request, family_id: str) -> Family:
    families = FamilyStore(request.app.state.engine)
    if could_be_id(family_id) and (family := await asyncio.to_thread(families.find, family_id)):
        return family
    raise NoSuchTableError(
        Message(
            "family.not_found",
            "There is no family at this address. Ask for the link to be sent again.",
        )
    )
