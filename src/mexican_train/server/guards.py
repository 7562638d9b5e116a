"""What every request must pass, and the headers that every reply gets."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from mexican_train.rules.errors import quoted
from mexican_train.server.hosts import host_in, is_ours
from mexican_train.server.refusals import refusal

MAX_BODY_BYTES = 16_384
# The one route that takes a file.
RECORDS_PATH, MAX_RECORD_BYTES = "/page/records", 1_000_000

# A policy binds only documents. Sent with each of a page's parts, it would outweigh some of them.
PARTS = (".js", ".css", ".woff2")
PART_HEADERS = {b"x-content-type-options": b"nosniff"}
REPLY_HEADERS = {
    b"content-security-policy": (
        b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'"
    ),
    **PART_HEADERS,
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "websocket" and self._objection(Headers(scope=scope)):
            app = WebSocketClose(code=1008)
        elif scope["type"] == "http":
            is_part = scope["path"].startswith("/release/") and scope["path"].endswith(PARTS)
            most = MAX_RECORD_BYTES if scope["path"] == RECORDS_PATH else MAX_BODY_BYTES
            receive = _limited(receive, most)
            send = _with_headers(send, PART_HEADERS if is_part else REPLY_HEADERS)
            if objection := self._objection(Headers(scope=scope), most):
                app = refusal(*objection)
            if scope["method"] == "HEAD":
                # Uvicorn's own scope still says HEAD, so it leaves the body out.
                scope = {**scope, "method": "GET"}
        with suppress(ClientDisconnect):  # Its body never came, and nobody is left to answer.
            await app(scope, receive, send)

    def _objection(self, headers: Headers, most: int = MAX_BODY_BYTES) -> tuple[int, str] | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if host and not is_ours(host_in(host), self._public_url):
            return 403, (
                f"This server doesn't answer to the name {quoted(host)}. "
                "Whoever runs it can allow that with --public-url."
            )
        # Browsers send an Origin that pages can't forge. Other programs send none.
        if origin not in (None, self._public_url) and _netloc(origin or "") != host.lower():
            return 403, "Pages on other sites can't use this server."
        length = headers.get("content-length", "")
        if length.isdecimal() and float(length) > most:
            return 413, _too_large(most)
        return None


def _netloc(origin: str) -> str:
    try:
        return urlsplit(origin).netloc.lower()
    except ValueError:
        return ""


def _too_large(most: int) -> str:
    what = "A game's file" if most == MAX_RECORD_BYTES else "A request's body"
    return f"{what} can't be over {most:,} bytes."


def _limited(receive: Receive, most: int) -> Receive:
    """For a body that is sent in chunks, and so declares no length."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise HTTPException(413, _too_large(most))
        return message

    return receive_within_limit


def _with_headers(send: Send, headers: dict[bytes, bytes]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            given = {name for name, _ in message["headers"]}
            usual = [header for header in headers.items() if header[0] not in given]
            message["headers"] = [*message["headers"], *usual]
        await send(message)

    return send_with_headers
