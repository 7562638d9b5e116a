"""The routes for asking the Oracle about a position from a real table. They store nothing."""

import asyncio
import json
from collections.abc import AsyncIterator
from itertools import islice
from typing import Annotated, Any, Literal, TypedDict

from fastapi import Request
from pydantic import BaseModel, BeforeValidator

from mexican_train.oracle.positions.format import FullPosition, PositionError
from mexican_train.oracle.positions.reading import read_position
from mexican_train.oracle.positions.writing import position_after, position_in
from mexican_train.oracle.seeds import seed_from
from mexican_train.review.moments import moments_of
from mexican_train.review.naming import named_for_review
from mexican_train.rules.viewing import seat_view
from mexican_train.server.api.oracle import Report, admit_question, reports
from mexican_train.server.limits import A_CHANGE, OracleTime
from mexican_train.server.models import model_of
from mexican_train.server.page_api.reviews import TheGame
from mexican_train.server.plumbing.refusals import Refusal, refusal_of
from mexican_train.server.plumbing.replies import JsonLines, new_router
from mexican_train.server.visitors import TheRegistry
from mexican_train.tables.worker_pools import WorkerPools

router = new_router("/page", A_CHANGE)

# It is described exactly, but left to `read_position` to check, which names the field at fault.
GivenPosition = Annotated[
    dict[str, Any],
    BeforeValidator(lambda given: given, json_schema_input_type=model_of(FullPosition)),
]


class PositionRequest(BaseModel):
    position: GivenPosition


class MovesInPosition(PositionRequest):
    moves: list[str]


class PositionRefused(Refusal):
    status: Literal["refused"]
    field: str


class PositionAccepted(TypedDict):
    """It comes before the advice. `notes` say what had to be estimated, guessed or left out."""

    status: Literal["accepted"]
    players: list[str]
    in_opening: bool
    notes: list[Refusal]


PositionReport = PositionRefused | PositionAccepted | Report


@router.post("/position/advice")
async def advise_on_position(
    body: PositionRequest, request: Request, registry: TheRegistry
) -> JsonLines[PositionReport]:
    oracle_time = await admit_question(request, registry.pools)
    return JsonLines(_reports(body.position, registry.pools, oracle_time))


async def _reports(
    given: dict[str, Any], pools: WorkerPools, oracle_time: OracleTime
) -> AsyncIterator[PositionReport]:
    try:
        entered = await asyncio.to_thread(read_position, given)
    except PositionError as error:
        refused: PositionRefused = {
            "status": "refused",
            "field": error.field,
            **refusal_of(error.reason),
        }
        yield refused
        return
    yield PositionAccepted(
        status="accepted",
        players=entered.players,
        in_opening=entered.evidence.public.in_opening,
        notes=list(map(refusal_of, entered.notes)),
    )
    # Asking again about one position meets the same deals, so the figures stay the same.
    seed = seed_from(json.dumps(given, sort_keys=True), size=8)
    async for report in reports(pools, entered, 0, seed, lambda: True, oracle_time):
        yield report


@router.post("/position/after")
def play_in_position(body: MovesInPosition, request: Request) -> FullPosition:
    """Reading a position can take a search, so this counts as time with the Oracle."""
    OracleTime(request).take()
    return position_after(read_position(body.position), body.moves)


@router.get("/games/{game_id}/rounds/{index}/positions/{number}")
def position_in_game(past: TheGame, index: int, number: int) -> FullPosition:
    """As it was for whoever made that move. A number out of range means the nearest."""
    past.check_round(index)
    last = len(past.game.rounds[index].public.moves) - 1
    moments = moments_of(named_for_review(past.game), index)
    then = next(islice(moments, min(max(number, 0), last), None))
    assert then.to_move is not None
    return position_in(seat_view(then, then.to_move))
