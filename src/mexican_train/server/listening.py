"""Finds a port, and runs the server on it."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from mexican_train.rules.errors import BadInputError, quoted

NEIGHBOURING_PORTS = 20
LAST_PORT = 65535
MAX_FRAME_BYTES = 4096
SECONDS_TO_STOP = 2


def listen(host: str, port: int) -> socket.socket:
    """If the port is busy, takes the next free one, or failing that any."""
    for candidate in range(port, min(port + NEIGHBOURING_PORTS, LAST_PORT + 1)):
        if listener := _try_port(host, candidate):
            return listener
    if listener := _try_port(host, 0):
        return listener
    raise BadInputError(f"There is no free port on {quoted(host)}.")


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=MAX_FRAME_BYTES,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    uvicorn.Server(config).run([listener])


def _try_port(host: str, port: int) -> socket.socket | None:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, UnicodeError, TypeError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return None
        reason = getattr(error, "strerror", None) or error
        raise BadInputError(f"Can't listen on {quoted(host)}: {reason}.") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
