"""The page's route for the Unseen sheet. It works from the seat's own view, and nothing else."""

import asyncio

from fastapi import APIRouter
from pydantic import BaseModel

from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.wording import proofs_in_words
from mexican_train.rules.view import View
from mexican_train.server.visitors import TheSession

router = APIRouter(prefix="/page/tables/{table_id}", include_in_schema=False)


class Unseen(BaseModel):
    in_play: bool
    unseen: list[str] = []
    proofs: list[str] = []


@router.get("/unseen")
async def unseen(session: TheSession) -> Unseen:
    return await asyncio.to_thread(_unseen_from, await session.aided_view())


def _unseen_from(view: View) -> Unseen:
    if view["to_move"] is None:
        return Unseen(in_play=False)
    evidence = read_evidence(view, any_turn=True)
    return Unseen(
        in_play=True,
        unseen=[str(tile) for tile in evidence.unseen],
        proofs=proofs_in_words(evidence, view["players"]),
    )
