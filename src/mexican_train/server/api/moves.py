"""The route for moves, which are nearly all of a busy server's requests."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictInt, ValidationError

from mexican_train.server.plumbing.replies import Reply, TypedRoute
from mexican_train.server.visitors import TheSession, session_of
from mexican_train.tables.model.views import TableView


class MoveRequest(BaseModel):
    seq: StrictInt = Field(description="From the view that the move was chosen in.")
    move: str = Field(examples=["0 plays 12-5 on mexican"])


class _QuickRoute(TypedRoute):
    """Finds the two arguments by hand. FastAPI's general way takes a third of a move's time."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        general = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                body = MoveRequest.model_validate_json(await request.body())
            except ValidationError:
                return await general(request)  # FastAPI finds the fault, for the refusal to name.
            session = await session_of(request, request.path_params["table_id"])
            return Reply(await move(session, body))

        return handle


router = APIRouter(route_class=_QuickRoute)


@router.post("/api/tables/{table_id}/moves")
async def move(session: TheSession, body: MoveRequest) -> TableView:
    """Answers once the move is stored. 409 means a stale `seq`, and 422 an illegal move."""
    return await session.move(body.seq, body.move)
