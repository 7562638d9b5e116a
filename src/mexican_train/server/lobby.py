"""Routes that only the page uses. They may change with it, so /openapi.json leaves them out."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from mexican_train.rules.names import HOUSE_NAMES, MAX_NAME_LENGTH
from mexican_train.rules.options import CHOICES, HAND_SIZES, MIN_HAND, PRESETS
from mexican_train.server.bodies import ListedRequest
from mexican_train.server.visitors import TheHouse, TheSitter, TheVisitor, remember_player
from mexican_train.storage.rule_shelf import MOST_KEPT

router = APIRouter(prefix="/page", include_in_schema=False)


@router.post("/visit")
async def visit(
    request: Request, response: Response, house: TheHouse, visitor: TheVisitor
) -> dict[str, object]:
    """Gives the browser its player key, its unfinished games, and what the set-up needs."""
    visitor = replace(visitor, player=remember_player(request, response))
    return {
        "games": [
            {"id": game.id, "seat": game.seat, "updated_at": game.updated_at, **game.summary}
            for game in await house.unfinished(visitor)
        ],
        "house_names": list(HOUSE_NAMES),
        "presets": {name: rules.spelt_out() for name, rules in PRESETS.items()},
        "choices": CHOICES,
        "hand_sizes": HAND_SIZES,
        "smallest_hand": MIN_HAND,
        "most_kept": MOST_KEPT,
        "longest_name": MAX_NAME_LENGTH,
    }


@router.get("/tables/{table_id}/vacancy")
async def vacancy(table_id: str, house: TheHouse) -> dict[str, bool]:
    return {"vacant": await (await house.table(table_id)).refresh()}


@router.put("/tables/{table_id}/listed")
async def set_listed(
    table_id: str, body: ListedRequest, sitter: TheSitter, house: TheHouse
) -> dict[str, bool]:
    """Takes a game off the first page, or puts it back. Its address works either way."""
    await house.set_listed(table_id, sitter.seat, body.listed)
    return {"listed": body.listed}
