"""The page's routes for a chain opening, which stays a draft until its player is done."""

from fastapi import APIRouter
from pydantic import BaseModel, StrictInt

from mexican_train.server.bodies import Reply
from mexican_train.server.visitors import TheSession

router = APIRouter(prefix="/page/tables/{table_id}/chain", include_in_schema=False)


class ChainRequest(BaseModel):
    seq: StrictInt
    moves: list[str] = []


@router.post("/draft")
async def draft(session: TheSession, body: ChainRequest) -> Reply:
    """The hand and the trains as these plays would leave them. Nothing is stored."""
    return Reply((await session.draft(body.seq, body.moves)).view())


@router.post("/best")
async def best(session: TheSession, body: ChainRequest) -> Reply:
    """A draft that goes on from these plays as a careful bot would."""
    return Reply((await session.best_draft(body.seq, body.moves)).view())


@router.post("")
async def lay(session: TheSession, body: ChainRequest) -> Reply:
    """Stores the whole chain, or none of it."""
    return Reply(await session.lay_chain(body.seq, body.moves))
