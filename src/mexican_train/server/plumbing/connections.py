"""Uvicorn's HTTP and WebSocket protocols, with their weaknesses mended."""

import asyncio
import math
import weakref
from typing import cast

from starlette.types import Scope
from uvicorn._types import ASGISendEvent
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode
from websockets.http11 import Request
from websockets.protocol import State

# This was chosen by judgment. Nearly every request is a few hundred bytes, so it is generous.
REQUEST_SECONDS = 30
# This is longer than a proxy keeps an idle connection. Otherwise the proxy might send a request
# down a connection that is closing.
KEEP_ALIVE_SECONDS = 130
# Pings fall due only this often, since waking the server costs more than sending one.
PING_TICK_SECONDS = 0.25
# The key, in a WebSocket's scope, of a weak reference to its protocol.
_PROTOCOL = "mexican_train.protocol"


class HttpProtocol(HttpToolsProtocol):
    """Drops a connection whose request doesn't arrive whole in time.

    Uvicorn's only timer starts at the end of a reply, and any byte stops it. So a client that
    sent half a request could hold its connection forever.
    """

    _timer: asyncio.TimerHandle | None = None
    _receiving = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def data_received(self, data: bytes) -> None:
        self._expect_request()  # The parser skips blank lines, but they must start the timer too.
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._expect_request()  # A request may begin in the packet that ends the one before.
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._receiving = False
        # If the request was refused before its body had come, the rest of that body has stopped
        # Uvicorn's idle timer, so this one takes its place.
        answered = self.cycle is not None and self.cycle.response_complete
        self._drop_after(KEEP_ALIVE_SECONDS if answered else None)
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._drop_after(None)
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._drop_after(None)
        super().connection_lost(exc)

    def _expect_request(self) -> None:
        if not self._receiving:
            self._receiving = True
            self._drop_after(REQUEST_SECONDS)

    def _drop_after(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self.transport.abort) if seconds else None


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """Pings only a client that has been silent, and keeps needless tracebacks out of the log.

    Uvicorn logs one for text that isn't UTF-8, and for sending to or shutting down a socket that
    is closing already. This also serves `write_at_once` and `ping_after`.
    """

    _heard_at = 0.0

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(Scope, self.scope)[_PROTOCOL] = weakref.ref(self)

    def write_text(self, text: bytes) -> bool:
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if can_write := is_open and self.writable.is_set():
            self.conn.send_text(text)
            self.transport.writelines(self.conn.data_to_send())
        return can_write

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def schedule_ping(self) -> None:
        due = math.floor(self._ping_due / PING_TICK_SECONDS) * PING_TICK_SECONDS
        self.ping_timer = self.loop.call_at(due, self.send_keepalive_ping)

    def send_keepalive_ping(self) -> None:
        if self._ping_due > self.loop.time() + 2 * PING_TICK_SECONDS:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    @property
    def _ping_due(self) -> float:
        return self._heard_at + (self.ping_interval or 0)

    async def send(self, message: ASGISendEvent) -> None:
        await self.writable.wait()
        # Uvicorn counts a socket that it has closed as connected until the loop's next turn.
        if self.transport.is_closing():
            raise ClientDisconnected
        await super().send(message)

    def send_receive_event_to_app(self) -> None:
        if self.curr_msg_data_type == "text" and not self.close_sent:
            try:
                b"".join(self.frames).decode()
            except UnicodeDecodeError:
                self.conn.fail(CloseCode.INVALID_DATA)
                self.handle_parser_exception()
        # If a close has just been sent, Uvicorn drops the message here.
        super().send_receive_event_to_app()

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()


def write_at_once(scope: Scope, text: bytes) -> bool:
    """Sends a frame down the WebSocket, unless it is backed up or closing. ASGI can only await."""
    protocol = _protocol_of(scope)
    return protocol is not None and protocol.write_text(text)


def ping_after(scope: Scope, silence: float, timeout: float) -> None:
    """Gives one WebSocket its own times, in seconds, to be silent and then to answer a ping."""
    if protocol := _protocol_of(scope):
        protocol.ping_interval, protocol.ping_timeout = silence, timeout


def _protocol_of(scope: Scope) -> WebSocketProtocol | None:
    return scope[_PROTOCOL]() if _PROTOCOL in scope else None
