"""Uvicorn's two protocols, with a deadline for each request and a quiet end for each socket."""

import asyncio

from uvicorn._types import ASGISendEvent
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode

REQUEST_SECONDS = 30
# Longer than a proxy keeps an idle connection, or it might send a request down one that is closing.
KEEP_ALIVE_SECONDS = 130


class HttpProtocol(HttpToolsProtocol):
    """Uvicorn's only timer runs from the end of a reply, and any byte stops it."""

    _timer: asyncio.TimerHandle | None = None
    _receiving = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def data_received(self, data: bytes) -> None:
        self._expect_request()  # Blank lines begin no message.
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._expect_request()  # It may come in one packet with the end of the last.
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._receiving = False
        # The end of a body that was refused unread has stopped Uvicorn's timer.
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
    """Uvicorn logs a traceback for each of these, though the fault is the client's or nobody's."""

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
        super().send_receive_event_to_app()  # Once it has sent a close, it drops the message.

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()
