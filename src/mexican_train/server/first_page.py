"""The first page's routes. Like all under /page they may change, so /openapi.json omits them."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from mexican_train.rules.names import BOT_NAMES, MAX_NAME_LENGTH
from mexican_train.rules.options import CHOICES, HAND_SIZES, MIN_HAND, PRESETS
from mexican_train.server.bodies import ListedRequest
from mexican_train.server.limits import A_CHANGE, address_of, limits_of
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor, remember_player
from mexican_train.storage.damage import DAMAGED, DamagedError, is_damaged
from mexican_train.storage.families import Families
from mexican_train.storage.rule_store import MOST_KEPT
from mexican_train.tables.errors import NoSuchTableError
from mexican_train.tables.families import family_list
from mexican_train.tables.labels import labeled

router = APIRouter(prefix="/page", include_in_schema=False)


@router.post("/visit")
def visit(
    request: Request, response: Response, registry: TheRegistry, visitor: TheVisitor
) -> dict[str, object]:
    """Gives the browser its player key, its unfinished games, and what the set-up needs."""
    visitor = replace(visitor, player=remember_player(request, response))
    engine, games, families = request.app.state.engine, [], []
    with suppress(DamagedError):
        games = registry.store.listed(visitor, finished=False)
    with suppress(DamagedError):
        families = Families(engine).of(visitor)
    return {
        "games": [
            {
                "id": game.id,
                "seat": game.seat,
                "updated_at": game.updated_at,
                **labeled(game.summary),
            }
            for game in games
        ],
        "families": family_list(families),
        # Lists leave out what is damaged, and this says why.
        "damage": DAMAGED if is_damaged(engine) else None,
        "house_names": list(BOT_NAMES),
        "presets": {name: rules.spelt_out() for name, rules in PRESETS.items()},
        "choices": CHOICES,
        "hand_sizes": HAND_SIZES,
        "smallest_hand": MIN_HAND,
        "most_kept": MOST_KEPT,
        "longest_name": MAX_NAME_LENGTH,
    }


@router.post("/player")
async def introduce(request: Request, response: Response) -> None:
    """Gives the browser its player key and no more, since a table's first load must be small."""
    remember_player(request, response)


@router.get("/codes/{code}")
async def find_table(code: str, request: Request, registry: TheRegistry) -> dict[str, str]:
    guesses, address = limits_of(request).guesses, address_of(request)
    guesses.take(address)
    table_id = await registry.table_with_code(code)
    if table_id is None:
        raise NoSuchTableError("No table has that code. Check its six letters with the host.")
    guesses.charge(address, -1)  # Only wrong ones count.
    return {"id": table_id}


@router.put("/tables/{table_id}/listed", dependencies=[A_CHANGE])
async def set_listed(
    body: ListedRequest, session: TheSession, registry: TheRegistry
) -> dict[str, bool]:
    """Takes a game off the first page, or puts it back. Its address works either way."""
    seats = await session.seats()
    await asyncio.to_thread(registry.store.set_listed, session.table.id, seats, body.listed)
    return {"listed": body.listed}
