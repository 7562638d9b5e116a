"""The WebSocket that sends a seat each new view of its table."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.server.bodies import Greeting
from mexican_train.server.refusals import status_of
from mexican_train.server.visitors import Sitter, house_of, sitter_of, visitor_of

GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 5
REFUSED = 4000  # plus the HTTP status, as the code that the socket closes with

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            greeting = await _greeting(socket)
            visitor = visitor_of(socket)
            visitor = replace(visitor, token=greeting.token or visitor.token)
            sitter = await sitter_of(house_of(socket), table_id, visitor)
            await _until_closed(socket, asyncio.create_task(_send(socket, sitter, greeting.since)))
        except MexicanTrainError as error:
            await socket.send_json({"detail": str(error)})
            await socket.close(REFUSED + status_of(error))


async def _greeting(socket: WebSocket) -> Greeting:
    """The token comes in a frame, since one in the address would end up in logs."""
    try:
        frame = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(frame.get("text") or frame.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        raise BadInputError('Begin by sending {"token": "…"}.') from error


async def _until_closed(socket: WebSocket, sending: asyncio.Task[None]) -> None:
    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    tasks = [sending, asyncio.create_task(listen())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


async def _send(socket: WebSocket, sitter: Sitter, since: int | None) -> None:
    async with sitter.table.watched(sitter.seat, since) as watcher:
        while True:
            try:
                view = await asyncio.wait_for(watcher.next_view(), HEARTBEAT_SECONDS)
            except TimeoutError:
                await sitter.table.refresh()
                await socket.send_json({"heartbeat": True})
            else:
                # Earlier rounds are most of a view's bytes, and they never change.
                frame = {name: value for name, value in view.items() if name != "earlier_rounds"}
                await socket.send_json({"view": frame})
