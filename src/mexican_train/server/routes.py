"""The HTTP routes for playing at a table."""

import hashlib
import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from time import monotonic

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.records import Record
from mexican_train.server.bodies import (
    Guest,
    NewTable,
    ReadyRequest,
    Refusal,
    Reply,
    SeatTaken,
    TableOpened,
    described,
)
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE, OracleTime
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor
from mexican_train.tables import lobby
from mexican_train.tables.live import LiveTable
from mexican_train.tables.views import AskedView, TableView, sealed_record

router = APIRouter(prefix="/api/tables", responses={"4XX": {"model": Refusal}})


@router.post("", status_code=201, dependencies=[A_NEW_TABLE])
async def open_table(body: NewTable, registry: TheRegistry, visitor: TheVisitor) -> TableOpened:
    """The game starts at once, unless a seat is waiting for a guest."""
    wishes = [seat.wish() for seat in body.seats]
    table_id, tokens = await registry.open_table(
        body.rules, wishes, visitor, body.allowed.allowed(), host_starts=body.host_starts
    )
    by_seat = [tokens.get(seat) for seat in range(len(wishes))]
    return TableOpened(id=table_id, seat=min(tokens), token=tokens[min(tokens)], tokens=by_seat)


@router.post("/{table_id}/seats", status_code=201, dependencies=[A_CHANGE])
async def take_seat(
    table_id: str, body: Guest, registry: TheRegistry, visitor: TheVisitor
) -> SeatTaken:
    """Takes the first empty seat. The game starts when the last one is taken."""
    seat, token = await registry.sit(table_id, body.name, visitor)
    return SeatTaken(seat=seat, token=token)


@router.post("/{table_id}/start", responses=described(TableView))
async def start(session: TheSession) -> Reply:
    """The host starts the game, with bots in the seats that are still empty."""
    return Reply(await session.as_host(lobby.start))


@router.get("/{table_id}", responses=described(TableView))
async def view(session: TheSession) -> Reply:
    """Your seat's view. The WebSocket at `/api/tables/{table_id}/live` sends each new one."""
    return Reply(await session.view())


@router.post("/{table_id}/ready", responses=described(TableView))
async def ready(session: TheSession, body: ReadyRequest | None = None) -> Reply:
    """The next round starts once every person is ready. Repeating it is harmless."""
    return Reply(await session.ready(body.round if body else None))


@router.post("/{table_id}/take-back", responses=described(TableView), dependencies=[A_CHANGE])
async def take_back(session: TheSession) -> Reply:
    """Undoes your latest choice and all that followed it, if the view has `can_take_back`."""
    return Reply(await session.take_back())


@router.get("/{table_id}/record", responses=described(Record))
async def record(table_id: str, registry: TheRegistry) -> Reply:
    """The game's record, with finished rounds only. It holds no secret, so it needs no token."""
    return Reply(sealed_record(await (await registry.table(table_id)).current()))


@router.post("/{table_id}/oracle", response_class=StreamingResponse)
async def oracle(request: Request, session: TheSession, registry: TheRegistry) -> StreamingResponse:
    """Advice for your turn, as lines of JSON that firm up until `status` is `final`."""
    seconds = OracleTime(request)
    seconds.take()
    asked = await registry.oracle_view(session)

    async def lines() -> AsyncIterator[str]:
        began = monotonic()
        try:
            async for report in _reports(session.table, asked):
                yield json.dumps({"seq": asked["seq"], **report}) + "\n"
        finally:
            seconds.charge(max(0, monotonic() - began - 1))

    # A proxy that held the lines back would show nothing until the last.
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers=unbuffered)


async def _reports(table: LiveTable, asked: AskedView) -> AsyncIterator[dict[str, object]]:
    pools, seq = table.pools, asked["seq"]
    if pools.warm_up.status == "warming":
        yield {"status": "warming"}
    # Asking again about one turn meets the same deals, so the figures don't wander.
    seed = int.from_bytes(hashlib.sha256(f"{asked['id']} {seq}".encode()).digest()[:8])
    try:
        async for advice, final in pools.advise(asked, seed, lambda: table.stands_at(seq)):
            fields = {name: value for name, value in asdict(advice).items() if name != "holds"}
            yield {"status": "final" if final else "thinking", **fields}
    except MexicanTrainError as error:
        yield {"status": "failed", "detail": str(error)}
