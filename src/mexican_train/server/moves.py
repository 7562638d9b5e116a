"""The route for moves, which are nearly all of a busy server's requests."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from mexican_train.server.bodies import MoveRequest, Refusal, Reply, described
from mexican_train.server.visitors import TheSession, session_of
from mexican_train.tables.views import TableView


async def move(session: TheSession, body: MoveRequest) -> Reply:
    """Answers once the move is stored. 409 means a stale `seq`, and 422 an illegal move."""
    return Reply(await session.move(body.seq, body.move))


class _QuickRoute(APIRoute):
    """Finds the two arguments by hand. FastAPI's general way takes a third of a move's time."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        general = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                body = MoveRequest.model_validate_json(await request.body())
            except ValidationError:
                return await general(request)  # It words the refusal.
            return await move(await session_of(request, request.path_params["table_id"]), body)

        return handle


def add_route(app: FastAPI) -> None:
    """Add it before the others, as routes are tried in order."""
    app.router.add_api_route(
        "/api/tables/{table_id}/moves",
        move,
        methods=["POST"],
        responses={**described(TableView), "4XX": {"model": Refusal}},
        route_class_override=_QuickRoute,
    )
