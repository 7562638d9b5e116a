"""The HTTP routes for playing at a table."""

import hashlib
import json
from collections.abc import AsyncIterator
from dataclasses import asdict

from fastapi import APIRouter
from fastapi.responses import JSONResponse, StreamingResponse

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.records import Record
from mexican_train.server.bodies import (
    Guest,
    MoveRequest,
    NewTable,
    ReadyRequest,
    Refusal,
    SeatTaken,
    TableOpened,
    described,
)
from mexican_train.server.visitors import TheHouse, TheSitter, TheVisitor
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.events import Seat
from mexican_train.tables.live import LiveTable
from mexican_train.tables.state import TableView
from mexican_train.tables.thinking import Thinkers

router = APIRouter(prefix="/api/tables", responses={"4XX": {"model": Refusal}})


@router.post("", status_code=201)
async def open_table(body: NewTable, house: TheHouse, visitor: TheVisitor) -> TableOpened:
    """The game starts at once, unless a seat is waiting for a guest."""
    seats = [Seat(name=seat.name, bot=seat.bot) for seat in body.seats]
    table_id, claims = await house.open_table(body.rules, seats, visitor)
    tokens = {claim.seat: claim.token for claim in claims}
    return TableOpened(
        id=table_id,
        seat=claims[0].seat,
        token=claims[0].token,
        tokens=[tokens.get(seat) for seat in range(len(seats))],
    )


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(table_id: str, body: Guest, house: TheHouse, visitor: TheVisitor) -> SeatTaken:
    """Takes the first empty seat. The game starts when the last one is taken."""
    claim = await (await house.table(table_id)).sit(body.name, visitor.player)
    return SeatTaken(seat=claim.seat, token=claim.token)


@router.post("/{table_id}/start", responses=described(TableView))
async def start(sitter: TheSitter) -> JSONResponse:
    """The host starts the game, with bots in the seats that are still empty."""
    return JSONResponse(await sitter.table.start(sitter.seat))


@router.get("/{table_id}", responses=described(TableView))
async def view(sitter: TheSitter) -> JSONResponse:
    """Your seat's view. The WebSocket at `/api/tables/{table_id}/live` sends each new one."""
    return JSONResponse(await sitter.table.view(sitter.seat))


@router.post("/{table_id}/moves", responses=described(TableView))
async def move(sitter: TheSitter, body: MoveRequest) -> JSONResponse:
    """Answers once the move is stored. 409 means a stale `seq`, and 422 an illegal move."""
    return JSONResponse(await sitter.table.move(sitter.seat, body.seq, body.move))


@router.post("/{table_id}/ready", responses=described(TableView))
async def ready(sitter: TheSitter, body: ReadyRequest | None = None) -> JSONResponse:
    """The next round starts once every person is ready. Repeating it is harmless."""
    return JSONResponse(await sitter.table.ready(sitter.seat, body.round if body else None))


@router.post("/{table_id}/take-back", responses=described(TableView))
async def take_back(sitter: TheSitter) -> JSONResponse:
    """Undoes your latest choice and all that followed it, if the view has `can_take_back`."""
    return JSONResponse(await sitter.table.take_back(sitter.seat))


@router.get("/{table_id}/record", responses=described(Record))
async def record(table_id: str, house: TheHouse) -> JSONResponse:
    """The game's record, with finished rounds only. It holds no secret, so it needs no token."""
    return JSONResponse(await (await house.table(table_id)).record())


@router.post("/{table_id}/oracle", response_class=StreamingResponse)
async def oracle(sitter: TheSitter, house: TheHouse) -> StreamingResponse:
    """Advice for your turn, as lines of JSON that firm up until `status` is `final`."""
    asked = await sitter.table.view(sitter.seat)
    if not asked["legal"]:
        raise OutOfDateError("The Oracle answers only on your turn.")
    reports = _reports(house.thinkers, sitter.table, asked)
    lines = (json.dumps({"seq": asked["seq"], **report}) + "\n" async for report in reports)
    return StreamingResponse(lines, media_type="application/x-ndjson")


async def _reports(
    thinkers: Thinkers, table: LiveTable, asked: TableView
) -> AsyncIterator[dict[str, object]]:
    if not thinkers.kernel_ready:
        yield {"status": "warming"}
    # Asking again about one turn meets the same deals, so the figures don't wander.
    seed = int.from_bytes(hashlib.sha256(f"{asked['id']} {asked['seq']}".encode()).digest()[:8])
    try:
        async for advice, final in thinkers.advise(asked, seed, lambda: table.seq == asked["seq"]):
            fields = {name: value for name, value in asdict(advice).items() if name != "holds"}
            yield {"status": "final" if final else "thinking", **fields}
    except MexicanTrainError as error:
        yield {"status": "failed", "detail": str(error)}
