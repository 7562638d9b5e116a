"""The routes for opening a table and playing at it."""

from typing import Annotated, TypedDict

from pydantic import BaseModel, Field, StrictBool, StrictInt

from mexican_train.rules.records import Record
from mexican_train.server.bodies import Guest, Permissions, SeatRequest
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE
from mexican_train.server.models import GivenRules
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor
from mexican_train.tables.actions import lobby
from mexican_train.tables.model.views import TableView, sealed_record

router = new_router("/api/tables")


class NewTable(BaseModel):
    rules: GivenRules = Field({}, examples=[{"preset": "classic", "rounds": 3}])
    seats: list[SeatRequest] = Field(examples=[[{"name": "Ada"}, {"bot": "greedy"}]])
    allowed: Permissions = Permissions()
    host_starts: StrictBool = Field(False, description="Wait for the host, even when full.")


class ReadyRequest(BaseModel):
    round: StrictInt | None = Field(None, description="Ready only if this round has just ended.")


class SeatTaken(TypedDict):
    seat: int
    token: str


class TableOpened(SeatTaken):
    id: str
    tokens: Annotated[
        list[str | None], Field(description="By seat, for each one given a person's name.")
    ]


@router.post("", status_code=201, dependencies=[A_NEW_TABLE])
async def open_table(body: NewTable, registry: TheRegistry, visitor: TheVisitor) -> TableOpened:
    """The game starts at once, unless a seat is waiting for a guest."""
    specs = [seat.spec() for seat in body.seats]
    table_id, tokens = await registry.open_table(
        body.rules, specs, visitor, body.allowed.allowed(), host_starts=body.host_starts
    )
    by_seat = [tokens.get(seat) for seat in range(len(specs))]
    return TableOpened(id=table_id, seat=min(tokens), token=tokens[min(tokens)], tokens=by_seat)


@router.post("/{table_id}/seats", status_code=201, dependencies=[A_CHANGE])
async def take_seat(
    table_id: str, body: Guest, registry: TheRegistry, visitor: TheVisitor
) -> SeatTaken:
    """Takes the first empty seat. The game starts when the last one is taken."""
    seat, token = await registry.sit(table_id, body.name, visitor)
    return SeatTaken(seat=seat, token=token)


@router.post("/{table_id}/start")
async def start(session: TheSession) -> TableView:
    """The host starts the game, with bots in the seats that are still empty."""
    return await session.as_host(lobby.start)


@router.get("/{table_id}")
async def view(session: TheSession) -> TableView:
    """Your seat's view. The WebSocket at `/api/tables/{table_id}/live` sends each new one."""
    return await session.view()


@router.post("/{table_id}/ready")
async def ready(session: TheSession, body: ReadyRequest | None = None) -> TableView:
    """The next round starts once every person is ready. Repeating it is harmless."""
    return await session.ready(body.round if body else None)


@router.post("/{table_id}/take-back", dependencies=[A_CHANGE])
async def take_back(session: TheSession) -> TableView:
    """Undoes your latest choice and all that followed it, if the view has `can_take_back`."""
    return await session.take_back()


@router.get("/{table_id}/record")
async def record(table_id: str, registry: TheRegistry) -> Record:
    """The game's record, with finished rounds only. It holds no secret, so it needs no token."""
    return sealed_record(await (await registry.table(table_id)).current())
