"""Turns what a handler returns into a reply.

A handler's return type is the one statement of what its route sends. It is usually a TypedDict,
which is sent as JSON. mypy checks the handler against that type and `schema.py` describes the route
from it, so nothing is validated while the server runs. A handler that needs other headers or
another format returns a generic response instead, such as `Reply[Record]`.
"""

import inspect
from collections.abc import AsyncIterator, Callable
from functools import wraps
from typing import Any, Generic, TypeVar

from fastapi import APIRouter, Response, params
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic_core import to_json

Content = TypeVar("Content")


class Reply(Response, Generic[Content]):
    """JSON that is written several times faster than by the standard library."""

    media_type = "application/json"

    def __init__(
        self, content: Content, status_code: int = 200, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(content, status_code, headers)

    def render(self, content: object) -> bytes:
        return to_json(content, inf_nan_mode="null")


class JsonLines(StreamingResponse, Generic[Content]):
    """A line of JSON for each item, sent as soon as it is ready."""

    media_type = "application/x-ndjson"

    def __init__(self, items: AsyncIterator[Content]) -> None:
        # In ASCII, no character of a name can be taken for the end of a line.
        lines = (to_json(item, ensure_ascii=True) + b"\n" async for item in items)
        # The header asks a proxy not to hold the lines back until the last has come.
        super().__init__(lines, headers={"X-Accel-Buffering": "no"})


class TypedRoute(APIRoute):
    """Sends whatever its handler returns as a `Reply`, unless that is a response already."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        replying = _replying(endpoint, options.get("status_code") or 200)
        options["response_model"] = None
        super().__init__(path, replying, **options)


def new_router(prefix: str, *dependencies: params.Depends) -> APIRouter:
    return APIRouter(prefix=prefix, dependencies=dependencies, route_class=TypedRoute)


def _replying(handler: Callable[..., Any], status: int) -> Callable[..., Any]:
    """A plain function stays one, so that FastAPI still runs it off the event loop."""

    def as_reply(content: object, arguments: dict[str, Any]) -> Response:
        reply = content if isinstance(content, Response) else Reply(content, status)
        # A handler sets cookies on its `response` argument.
        if "response" in arguments:
            reply.raw_headers += arguments["response"].raw_headers
        return reply

    @wraps(handler)
    def in_a_thread(**arguments: Any) -> Response:
        return as_reply(handler(**arguments), arguments)

    @wraps(handler)
    async def on_the_loop(**arguments: Any) -> Response:
        return as_reply(await handler(**arguments), arguments)

    return on_the_loop if inspect.iscoroutinefunction(handler) else in_a_thread
