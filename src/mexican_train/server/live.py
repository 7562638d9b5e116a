"""The WebSocket that sends a seat, or a spectator, each new view of a table."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.server.bodies import Greeting
from mexican_train.server.limits import limits_of, outsider
from mexican_train.server.refusals import status_of
from mexican_train.server.visitors import registry_of, visitor_of
from mexican_train.tables.watchers import Watcher

GREETING_SECONDS = 10
REFUSED = 4000  # plus the HTTP status, as the code that the socket closes with

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            limits, address = limits_of(socket), outsider(socket)
            limits.changes.take(address)
            with limits.socket(address):
                await _follow(socket, table_id)
        except MexicanTrainError as error:
            await socket.send_json({"detail": str(error)})
            await socket.close(REFUSED + status_of(error))


async def _follow(socket: WebSocket, table_id: str) -> None:
    greeting, visitor = await _greeting(socket), visitor_of(socket)
    visitor = replace(visitor, token=greeting.token or visitor.token)
    watcher = Watcher(None if greeting.watch else visitor, greeting.seat)
    table = await registry_of(socket).table(table_id)
    async with table.watched(watcher, greeting.since):
        listening = asyncio.create_task(_listen(socket, watcher))
        try:
            while True:
                await socket.send_text(to_json(await watcher.next_frame()).decode())
        finally:
            listening.cancel()


async def _greeting(socket: WebSocket) -> Greeting:
    """The token comes in a frame, since one in the address would end up in logs."""
    try:
        frame = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(frame.get("text") or frame.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        raise BadInputError('Begin by sending {"token": "…"}, or {"watch": true}.') from error


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
    watcher.hang_up(WebSocketDisconnect())
