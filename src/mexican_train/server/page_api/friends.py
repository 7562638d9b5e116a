"""The page's routes for a table of several people: the lobby, the host's choices, and phrases."""

import asyncio
from typing import TypedDict

from pydantic import BaseModel, StrictBool, StrictInt

from mexican_train.server.bodies import Address, Permissions, RulesRequest, SeatRequest
from mexican_train.server.limits import A_CHANGE, A_NEW_TABLE
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry, TheSession, TheVisitor
from mexican_train.tables.actions import hosting, lobby
from mexican_train.tables.actions.handovers import OFFER_MINUTES
from mexican_train.tables.model.views import TableView
from mexican_train.tables.watching.phrases import PHRASES, Phrase, worded

router = new_router("/page/tables/{table_id}", A_CHANGE)


class Seating(BaseModel):
    seq: StrictInt
    seats: list[StrictInt | SeatRequest]  # A number stands for whoever has that seat now.


class AfterRound(BaseModel):
    round: StrictInt


class StandIn(BaseModel):
    wanted: StrictBool


class Offer(TypedDict):
    """A token that moves a seat to another device."""

    offer: str
    minutes: int  # How long it works for.


class LostSeat(TypedDict):
    seat: int
    name: str


class OfferRequest(BaseModel):
    offer: str


class PhraseRequest(BaseModel):
    phrase: str


@router.put("/seating")
async def arrange(session: TheSession, body: Seating) -> TableView:
    order = [seat if isinstance(seat, int) else seat.spec() for seat in body.seats]
    return await session.arrange(body.seq, order)


@router.put("/rules")
async def change_rules(session: TheSession, body: RulesRequest) -> TableView:
    return await session.as_founder(lambda state: lobby.change_rules(state, body.rules))


@router.put("/allowed")
async def allow(session: TheSession, body: Permissions) -> TableView:
    return await session.as_founder(lambda state: hosting.allow(state, body.allowed()))


@router.post("/leave")
async def leave(session: TheSession) -> None:
    await session.as_player(lobby.leave)


@router.post("/deal")
async def deal_now(session: TheSession, body: AfterRound) -> TableView:
    return await session.as_host(lambda state: hosting.deal_now(state, body.round))


@router.post("/end")
async def end_game(session: TheSession, body: AfterRound) -> TableView:
    return await session.as_founder(lambda state: hosting.end_game(state, body.round))


@router.post("/rematch", dependencies=[A_NEW_TABLE])
async def rematch(session: TheSession, registry: TheRegistry) -> Address:
    return {"id": await registry.rematch(session)}


@router.put("/seats/{seat}/stand-in")
async def set_stand_in(seat: int, session: TheSession, body: StandIn) -> TableView:
    return await session.set_stand_in(seat, body.wanted)


@router.post("/seats/{seat}/offer")
async def offer_seat(seat: int, session: TheSession) -> Offer:
    return Offer(offer=await session.offer_seat(seat), minutes=OFFER_MINUTES)


@router.post("/offered-seat")
async def take_offered_seat(
    table_id: str, body: OfferRequest, registry: TheRegistry, visitor: TheVisitor
) -> None:
    await registry.take_offered_seat(table_id, body.offer, visitor)


@router.get("/lost-seats")
async def lost_seats(table_id: str, registry: TheRegistry, visitor: TheVisitor) -> list[LostSeat]:
    state = await (await registry.table(table_id)).current()
    return [
        {"seat": seat, "name": state.game.players[seat]} for seat in state.seats_lost_by(visitor)
    ]


@router.delete("/lost-seats")
async def leave_lost_seats(table_id: str, registry: TheRegistry, visitor: TheVisitor) -> None:
    """The first page stops telling of them. They can still be taken back."""
    table = await registry.table(table_id)
    await asyncio.to_thread(registry.store.unlist_displaced, table.id, visitor)


@router.post("/seats/{seat}/reclaim")
async def reclaim_seat(
    table_id: str, seat: int, registry: TheRegistry, visitor: TheVisitor
) -> None:
    await (await registry.table(table_id)).check_token(visitor)
    await registry.reclaim_seat(table_id, seat, visitor)


@router.get("/phrases")
async def phrases(table_id: str) -> list[str]:
    return list(PHRASES)


@router.get("/worded-phrases")
async def worded_phrases(table_id: str) -> list[Phrase]:
    return list(map(worded, PHRASES))


@router.post("/phrases")
async def say(session: TheSession, body: PhraseRequest) -> None:
    await session.say(body.phrase)
