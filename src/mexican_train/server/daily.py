"""The daily deal's routes. The day is the player's own, wherever in the world they are."""

import asyncio
from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from mexican_train.archive.history import daily_results
from mexican_train.rules.errors import BadInputError
from mexican_train.server.bodies import Guest
from mexican_train.server.limits import A_NEW_TABLE
from mexican_train.server.reviews import TheReviewer
from mexican_train.server.visitors import TheRegistry, TheVisitor
from mexican_train.tables.daily import daily_table_id, open_daily

router = APIRouter(prefix="/page/daily", include_in_schema=False)


async def _today(day: date) -> str:
    if abs((day - datetime.now(UTC).date()).days) > 1:
        raise BadInputError(f"It isn't {day} anywhere. Check the date on this device.")
    return day.isoformat()


Today = Annotated[str, Depends(_today)]


@router.get("/{day}")
async def describe(
    request: Request,
    today: Today,
    registry: TheRegistry,
    visitor: TheVisitor,
    reviewer: TheReviewer,
) -> dict[str, object]:
    """`par` is null until it has been worked out."""
    archive_store, table_id = request.app.state.archive_store, daily_table_id(today, visitor)
    return {
        "par": await reviewer.par(today),
        "warming": registry.pools.warm_up.status == "warming",
        "begun": bool(await asyncio.to_thread(registry.store.latest_seqs, [table_id])),
        "results": await asyncio.to_thread(daily_results, visitor, registry.store, archive_store),
    }


@router.post("/{day}", dependencies=[A_NEW_TABLE])
async def play(
    today: Today, body: Guest, registry: TheRegistry, visitor: TheVisitor
) -> dict[str, str]:
    """The visitor's one table for that day."""
    return {"id": await open_daily(registry, today, body.name, visitor)}
