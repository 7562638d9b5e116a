"""The page's route for the Unseen sheet. It works from the seat's own view, and nothing else."""

import asyncio
from typing import TypedDict

from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.wording import proofs_in_words
from mexican_train.rules.messages import Wording, wording_of
from mexican_train.rules.view import View
from mexican_train.server.limits import A_CHANGE
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheSession

router = new_router("/page/tables/{table_id}", A_CHANGE)


class Unseen(TypedDict):
    in_play: bool  # Between rounds this is false, and the lists are empty.
    unseen: list[str]
    proofs: list[str]
    proof_wordings: list[Wording]


@router.get("/unseen")
async def unseen(session: TheSession) -> Unseen:
    return await asyncio.to_thread(_unseen_from, await session.aided_view())


def _unseen_from(view: View) -> Unseen:
    if view["to_move"] is None:
        return Unseen(in_play=False, unseen=[], proofs=[], proof_wordings=[])
    evidence = read_evidence(view, any_turn=True)
    proofs = proofs_in_words(evidence, view["players"])
    return Unseen(
        in_play=True,
        unseen=[str(tile) for tile in evidence.unseen],
        proofs=proofs,
        proof_wordings=list(map(wording_of, proofs)),
    )
