"""The WebSocket protocol by itself, on a transport that only notes what it is given."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest
from uvicorn.server import ServerState

from mexican_train.server.app import create_app
from mexican_train.server.plumbing.connections import WebSocketProtocol, write_at_once
from mexican_train.server.plumbing.listening import PING_SECONDS, config_for
from mexican_train.server.settings import Settings
from tests.server.raw_sockets import CLOSE, UPGRADE
from tests.tables.playing import compiling

pytestmark = pytest.mark.anyio


async def only_accept(_scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    await receive()


@asynccontextmanager
async def accepted(path, serve=only_accept):
    ready = asyncio.get_running_loop().create_future()

    async def app(scope, receive, send):
        async def send_and_tell(event):
            await send(event)
            if not ready.done():
                ready.set_result(scope)

        await serve(scope, receive, send_and_tell)

    protocol = WebSocketProtocol(config_for(app, []), ServerState(), {})
    protocol.connection_made(Mock(is_closing=lambda: False, get_extra_info=lambda _: None))
    protocol.data_received(f"GET {path} HTTP/1.1\r\n".encode() + UPGRADE)
    yield protocol, await ready
    protocol.connection_lost(None)
    await asyncio.gather(*protocol.tasks)


async def test_nothing_is_written_at_once_to_a_socket_that_is_backed_up_or_closing():
    async with accepted("/page/live") as (protocol, scope):
        assert write_at_once(scope, b"1")
        protocol.pause_writing()
        assert not write_at_once(scope, b"2")
        protocol.resume_writing()
        assert write_at_once(scope, b"3")
        protocol.data_received(CLOSE)
        assert not write_at_once(scope, b"4")
        written = [b"".join(call.args[0]) for call in protocol.transport.writelines.call_args_list]
        assert written == [b"\x81\x011", b"\x81\x013"]


async def test_a_program_keeps_its_time_to_answer_and_a_dead_page_is_found_as_soon(tmp_path):
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db"), compiling())
    async with (
        accepted("/api/tables/any/live", app) as (program, _),
        accepted("/page/tables/any/live", app) as (page, _),
    ):
        assert program.ping_interval == program.ping_timeout == PING_SECONDS
        assert page.ping_interval > program.ping_interval
        assert page.ping_interval + page.ping_timeout == 2 * PING_SECONDS
    app.state.engine.dispose()
