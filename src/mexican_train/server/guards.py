"""What every request must pass, and the headers that every reply gets."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from mexican_train.server.refusals import refusal

MAX_BODY_BYTES = 16_384
TOO_LARGE = f"A request's body can't be over {MAX_BODY_BYTES:,} bytes."

REPLY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "websocket" and _from_another_site(Headers(scope=scope)):
            app = WebSocketClose(code=1008)
        elif scope["type"] == "http":
            receive, send = _limited(receive), _with_headers(send)
            if _from_another_site(Headers(scope=scope)):
                app = refusal(403, "Pages on other sites can't use this server.")
        await app(scope, receive, send)


def _from_another_site(headers: Headers) -> bool:
    """Browsers send an Origin that pages can't forge. Other programs send none."""
    if "origin" not in headers:
        return False
    try:
        return urlsplit(headers["origin"]).netloc.lower() != headers.get("host", "").lower()
    except ValueError:
        return True


def _limited(receive: Receive) -> Receive:
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > MAX_BODY_BYTES:
            raise HTTPException(413, TOO_LARGE)
        return message

    return receive_within_limit


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in REPLY_HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers
