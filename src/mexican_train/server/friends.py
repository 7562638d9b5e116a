"""The page's routes for a table of several people: the lobby, the host's say, and seats."""

from fastapi import APIRouter
from pydantic import BaseModel, StrictBool, StrictInt

from mexican_train.server.bodies import Permissions, Reply, RulesRequest, SeatRequest
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE
from mexican_train.server.visitors import TheHouse, TheSitter, TheVisitor
from mexican_train.tables import hosting, lobby
from mexican_train.tables.sitter import PHRASES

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
async def arrange(sitter: TheSitter, body: Seating) -> Reply:
    order = [seat if isinstance(seat, int) else seat.wish() for seat in body.seats]
    return Reply(await sitter.as_host(lambda s: lobby.arrange(s, body.seq, order, sitter.visitor)))


@router.put("/rules")
async def change_rules(sitter: TheSitter, body: RulesRequest) -> Reply:
    return Reply(await sitter.as_host(lambda state: lobby.change_rules(state, body.rules)))


@router.put("/allowed")
async def allow(sitter: TheSitter, body: Permissions) -> Reply:
    return Reply(await sitter.as_host(lambda state: hosting.allow(state, body.allowed())))


@router.post("/leave")
async def leave(sitter: TheSitter) -> None:
    await sitter.as_player(lobby.leave)


@router.post("/deal")
async def deal_now(sitter: TheSitter, body: AfterRound) -> Reply:
    return Reply(await sitter.as_host(lambda state: hosting.deal_now(state, body.round)))


@router.post("/end")
async def end_game(sitter: TheSitter, body: AfterRound) -> Reply:
    return Reply(await sitter.as_host(lambda state: hosting.end_game(state, body.round)))


@router.post("/rematch", dependencies=[A_NEW_TABLE])
async def rematch(sitter: TheSitter, house: TheHouse) -> dict[str, str]:
    return {"id": await house.rematch(sitter)}


@router.put("/seats/{seat}/stand-in")
async def set_stand_in(seat: int, sitter: TheSitter, body: StandIn) -> Reply:
    return Reply(await sitter.set_stand_in(seat, body.wanted))


@router.post("/seats/{seat}/offer")
async def offer_seat(seat: int, sitter: TheSitter) -> Offer:
    return Offer(offer=await sitter.offer_seat(seat))


@router.post("/offered-seat")
async def take_offered_seat(
    table_id: str, body: Offer, house: TheHouse, visitor: TheVisitor
) -> None:
    await house.take_offered_seat(table_id, body.offer, visitor)


@router.get("/phrases")
async def phrases() -> list[str]:
    return list(PHRASES)


@router.post("/phrases")
async def say(sitter: TheSitter, body: Phrase) -> None:
    await sitter.say(body.phrase)
