"""The page's routes for a chain opening, which stays a draft until its player is done."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictInt

from mexican_train.server.visitors import TheSitter

router = APIRouter(prefix="/page/tables/{table_id}/chain", include_in_schema=False)


class ChainRequest(BaseModel):
    seq: StrictInt
    moves: list[str] = []


@router.post("/draft")
async def draft(sitter: TheSitter, body: ChainRequest) -> JSONResponse:
    """The hand and the trains as these plays would leave them. Nothing is stored."""
    return JSONResponse((await sitter.table.draft(sitter.seat, body.seq, body.moves)).view())


@router.post("/best")
async def best(sitter: TheSitter, body: ChainRequest) -> JSONResponse:
    """A draft that goes on from these plays as a careful bot would."""
    return JSONResponse((await sitter.table.best_draft(sitter.seat, body.seq, body.moves)).view())


@router.post("")
async def lay(sitter: TheSitter, body: ChainRequest) -> JSONResponse:
    """Stores the whole chain, or none of it."""
    return JSONResponse(await sitter.table.lay_chain(sitter.seat, body.seq, body.moves))
