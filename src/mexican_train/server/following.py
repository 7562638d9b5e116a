"""A WebSocket that follows a table, for a seat or for a spectator."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, StrictBool, StrictInt, ValidationError
from pydantic_core import to_json

from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.rules.messages import Message
from mexican_train.server.limits import address_to_charge, limits_of
from mexican_train.server.plumbing.connections import write_at_once
from mexican_train.server.plumbing.refusals import Refusal, refusal_of, status_of
from mexican_train.server.visitors import devices_of, registry_of, signed_in, visitor_of
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.errors import NotYourSeatError
from mexican_train.tables.live import LiveTable
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.frames import TableFrame
from mexican_train.tables.watching.watchers import FellBehindError, Watcher

GREETING_SECONDS = 10  # By judgment, ample for one small frame on a slow network.
REFUSED = 4000  # A refused socket closes with this code plus the HTTP status.

Frame = TableFrame | Refusal

_listeners: set[asyncio.Task[None]] = set()  # The event loop's own references are weak.


class Greeting(BaseModel):
    """The first frame that a client sends."""

    token: str | None = None  # A browser needs none, since it has its cookie.
    since: StrictInt | None = None  # The `seq` of the first view wanted.
    watch: StrictBool = False  # True for a spectator.
    seat: StrictInt | None = None  # Whose hand to show, on a device that holds several seats.


class Connection:
    """Sends whole views. After the greeting, it ignores whatever it is sent."""

    takes_steps = False
    _table: LiveTable
    _watcher: Watcher

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._devices = devices_of(socket)
        self._on_a_device: Visitor | None = None  # Whoever holds the seat, unless it is a program.
        self._checked_edition: int | None = None

    async def on_message(self, message: str | bytes) -> None:
        pass

    async def follow(self, table_id: str) -> None:
        await self._socket.accept()
        with suppress(WebSocketDisconnect, FellBehindError):
            try:
                limits, address = limits_of(self._socket), address_to_charge(self._socket)
                limits.changes.take(address)
                with limits.socket(address):
                    await self._follow(table_id)
            except MexicanTrainError as error:
                await self.send(refusal_of(error.message))
                await self._socket.close(REFUSED + status_of(error))

    async def send(self, frame: object) -> None:
        await self._socket.send({"type": "websocket.send", "text": to_json(frame).decode()})

    async def session(self) -> SeatSession:
        """A spectator's holds no seat, so whatever it tries is refused."""
        await self._check_signed_in()
        watcher = self._watcher
        return SeatSession(self._table, watcher.visitor or Visitor(), watcher.asked_seat)

    async def _follow(self, table_id: str) -> None:
        greeting = await self._greeting()
        by_cookie = await visitor_of(self._socket)
        visitor = replace(by_cookie, token=greeting.token or by_cookie.token)
        seated = None if greeting.watch else visitor
        self._watcher = Watcher(seated, greeting.seat, takes_steps=self.takes_steps)
        self._table = await registry_of(self._socket).table(table_id)
        async with self._table.watched(self._watcher, greeting.since):
            if seated and self._table.can_be_signed_out(seated):
                self._on_a_device = seated
            # It ends when the socket closes. Canceling it could cut short the storing of a move.
            _listeners.add(listening := asyncio.create_task(self._listen()))
            listening.add_done_callback(_listeners.discard)
            await self._send_frames()

    async def _send_frames(self) -> None:
        self._watcher.shortcut = self._send_at_once
        try:
            while True:
                frame = await self._watcher.next_frame()
                await self._check_signed_in()
                await self.send(frame)
        finally:
            self._watcher.shortcut = None  # Or it would hold the whole table in a cycle.

    def _send_at_once(self, frame: object) -> bool:
        """Nearly every frame goes this way, which costs far less than waking `_send_frames`."""
        is_checked = self._on_a_device is None or self._devices.is_still(self._checked_edition)
        return is_checked and write_at_once(self._socket.scope, to_json(frame))

    async def _check_signed_in(self) -> None:
        visitor = self._on_a_device
        if visitor is None or (now := await self._devices.edition()) == self._checked_edition:
            return
        if visitor.token:
            await self._table.check_token(visitor)
        elif list(await signed_in(self._socket)) != visitor.player_hashes:
            raise NotYourSeatError(Message("player.signed_out", "This device has been signed out."))
        self._checked_edition = now

    async def _greeting(self) -> Greeting:
        """The token comes in a frame, since one in the address would end up in logs."""
        try:
            first = await asyncio.wait_for(self._receive(), GREETING_SECONDS)
            return Greeting.model_validate_json(first)
        except (TimeoutError, ValidationError) as error:
            raise BadInputError(
                Message(
                    "request.no_greeting",
                    'Begin by sending {{"token": "…"}}, or {{"watch": true}}.',
                )
            ) from error

    async def _listen(self) -> None:
        """Ends the connection when the client leaves, or if handling what it sent fails."""
        try:
            while True:
                await self.on_message(await self._receive())
        except Exception as error:
            # Its traceback would hold the watcher, and so the whole table, in a cycle.
            left = isinstance(error, WebSocketDisconnect)
            self._watcher.close(WebSocketDisconnect() if left else error)

    async def _receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return event.get("text") or event.get("bytes") or ""
