"""The page's routes for a table of several people: the lobby, the host's say, and seats."""

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool, StrictInt

from mexican_train.server.bodies import Permissions, Reply, RulesRequest, SeatRequest
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor
from mexican_train.tables import hosting, lobby
from mexican_train.tables.seat_session import PHRASES

router = APIRouter(
    prefix="/page/tables/{table_id}", include_in_schema=False, dependencies=[A_CHANGE]
)


class Seating(BaseModel):
    seq: StrictInt
    seats: list[StrictInt | SeatRequest]


class AfterRound(BaseModel):
    round: StrictInt


class StandIn(BaseModel):
    wanted: StrictBool


class Offer(BaseModel):
    offer: str


class Phrase(BaseModel):
    phrase: str


@router.put("/seating")
async def arrange(session: TheSession, body: Seating) -> Reply:
    order = [seat if isinstance(seat, int) else seat.wish() for seat in body.seats]
    return Reply(
        await session.as_host(lambda s: lobby.arrange(s, body.seq, order, session.visitor))
    )


@router.put("/rules")
async def change_rules(session: TheSession, body: RulesRequest) -> Reply:
    return Reply(await session.as_host(lambda state: lobby.change_rules(state, body.rules)))


@router.put("/allowed")
async def allow(session: TheSession, body: Permissions) -> Reply:
    return Reply(await session.as_host(lambda state: hosting.allow(state, body.allowed())))


@router.post("/leave")
async def leave(session: TheSession) -> None:
    await session.as_player(lobby.leave)


@router.post("/deal")
async def deal_now(session: TheSession, body: AfterRound) -> Reply:
    return Reply(await session.as_host(lambda state: hosting.deal_now(state, body.round)))


@router.post("/end")
async def end_game(session: TheSession, body: AfterRound) -> Reply:
    return Reply(await session.as_host(lambda state: hosting.end_game(state, body.round)))


@router.post("/rematch", dependencies=[A_NEW_TABLE])
async def rematch(session: TheSession, registry: TheRegistry) -> dict[str, str]:
    return {"id": await registry.rematch(session)}


@router.put("/seats/{seat}/stand-in")
async def set_stand_in(seat: int, session: TheSession, body: StandIn) -> Reply:
    return Reply(await session.set_stand_in(seat, body.wanted))


@router.post("/seats/{seat}/offer")
async def offer_seat(seat: int, session: TheSession) -> Offer:
    return Offer(offer=await session.offer_seat(seat))


@router.post("/offered-seat")
async def take_offered_seat(
    table_id: str, body: Offer, registry: TheRegistry, visitor: TheVisitor
) -> None:
    await registry.take_offered_seat(table_id, body.offer, visitor)


@router.get("/phrases")
async def phrases() -> list[str]:
    return list(PHRASES)


@router.post("/phrases")
async def say(session: TheSession, body: Phrase) -> None:
    await session.say(body.phrase)
