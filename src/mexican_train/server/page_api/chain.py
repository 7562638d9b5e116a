"""The page's routes for a chain opening, which stays a draft until its player is done."""

from pydantic import BaseModel, StrictInt

from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheSession
from mexican_train.tables.actions.drafts import DraftView
from mexican_train.tables.model.views import TableView

router = new_router("/page/tables/{table_id}/chain")


class ChainRequest(BaseModel):
    seq: StrictInt
    moves: list[str] = []


@router.post("/draft")
async def draft(session: TheSession, body: ChainRequest) -> DraftView:
    """The hand and the trains as these plays would leave them. Nothing is stored."""
    return (await session.draft(body.seq, body.moves)).view()


@router.post("/best")
async def best(session: TheSession, body: ChainRequest) -> DraftView:
    """A draft that goes on from these plays as the planner would."""
    return (await session.best_draft(body.seq, body.moves)).view()


@router.post("")
async def lay(session: TheSession, body: ChainRequest) -> TableView:
    """Stores the whole chain, or none of it."""
    return await session.lay_chain(body.seq, body.moves)
