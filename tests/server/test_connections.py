"""Clients that stall, vanish or send nonsense, and requests for headers alone."""

import json
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode
from websockets.sync.client import connect

from mexican_train.server.plumbing.connections import KEEP_ALIVE_SECONDS
from tests.server.raw_sockets import CLOSE, GREETING, UPGRADE, frame
from tests.serving import Server, eventually, live, next_view
from tests.support import record_of

MY_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4")
IMPATIENT = """
from mexican_train import cli
from mexican_train.server import following
from mexican_train.server.plumbing import connections, listening
listening.PING_SECONDS = 2
connections.REQUEST_SECONDS = connections.KEEP_ALIVE_SECONDS = following.GREETING_SECONDS = 1
cli.main()"""
HEALTH = b"GET /healthz HTTP/1.1\r\n\r\n"


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), [sys.executable, "-c", IMPATIENT]) as server:
        server.http.headers["Connection"] = "close"  # or one might be reused as it is dropped
        yield server


def dial(server, sent=b""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    client.sendall(sent)
    return client


def until_closed(client):
    return b"".join(iter(lambda: client.recv(65_536), b""))


def until(client, wanted):
    heard = b""
    while wanted not in heard:
        heard += (more := client.recv(65_536))
        assert more, heard


def quiet_log(server):
    """After a round trip, by when the server has dealt with what came before."""
    assert server.http.get("/healthz").status_code == 200
    return server.log


def test_a_request_that_is_never_finished_is_dropped_quietly(impatient):
    half = b" HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
    unfinished = [
        b"",
        b"\r\n",
        b"GET / HTTP/1.1\r\nHost: local",
        b"POST /api/tables" + half,
        b"POST /api/tables/nowhere/moves" + half,
        b"POST /page/records" + half,
        b"POST /page/records HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n",
    ]
    with ExitStack() as stack:
        clients = [stack.enter_context(dial(impatient, sent)) for sent in unfinished]
        assert [until_closed(client) for client in clients] == [b""] * len(unfinished)
    assert quiet_log(impatient) == ""


def test_a_connection_that_has_had_an_answer_cannot_stall_either(impatient):
    answered_early = b"POST /nowhere HTTP/1.1\r\nContent-Length: 2\r\n\r\n"
    talks = [(HEALTH, b"GET"), (HEALTH, b"\r\n"), (answered_early, b"{"), (answered_early, b"{}")]
    with ExitStack() as stack:
        clients = []
        for first, second in talks:
            clients.append(client := stack.enter_context(dial(impatient, first)))
            until(client, b"}")
            client.sendall(second)
        assert [until_closed(client) for client in clients] == [b""] * len(talks)


def test_a_byte_now_and_then_buys_no_more_time(impatient):
    def trickle(client):
        for _ in range(200):
            client.sendall(b"x")
            with suppress(TimeoutError):
                client.recv(1)

    with dial(impatient, b"GET / HTTP/1.1\r\nLong: ") as client:
        client.settimeout(0.1)
        with pytest.raises(ConnectionError):
            trickle(client)


def test_a_socket_that_never_greets_is_closed_and_one_that_did_outlasts_it(impatient):
    seat = impatient.stage(MY_TURN, bot=None)
    address = f"ws://127.0.0.1:{impatient.port}/api/tables/{seat.id}/live"
    with live(seat) as greeted, connect(address, proxy=None) as silent:
        before = next_view(greeted)["seq"]
        assert "Begin by sending" in json.loads(silent.recv(timeout=20))["detail"]
        with pytest.raises(ConnectionClosed, match="4422"):
            silent.recv(timeout=20)
        seat.move("0 plays 6-1 on 0")
        assert next_view(greeted)["seq"] == before + 1


def test_a_socket_is_pinged_once_it_falls_silent_and_closed_if_it_does_not_answer(impatient):
    path, ping = f"/page/tables/{impatient.stage(MY_TURN).id}/live", b"\x89\x04"
    with dial(impatient, f"GET {path} HTTP/1.1\r\n".encode() + UPGRADE) as client:
        until(client, b"\r\n\r\n")
        client.sendall(GREETING)
        until(client, b"company")
        client.settimeout(0.25)
        for _ in range(10):
            client.sendall(GREETING)
            with suppress(TimeoutError):
                assert ping not in client.recv(65_536)
        client.settimeout(20)
        assert ping in until_closed(client)


def test_an_idle_connection_outlasts_a_proxys_hold_on_it():
    caddy, tailscale = 120, 90
    assert max(caddy, tailscale) < KEEP_ALIVE_SECONDS


NOT_TEXT = frame(Opcode.TEXT, b"\xff")


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (NOT_TEXT, 1007),
        (GREETING + NOT_TEXT + NOT_TEXT, 1007),
        (frame(Opcode.TEXT, b"\xc3", fin=False) + frame(Opcode.CONT, b"("), 1007),
        (NOT_TEXT + CLOSE, 1000),
        (frame(Opcode.TEXT, b"{") + NOT_TEXT, 1007),
        (frame(Opcode.TEXT, b"{") + CLOSE, 1000),
        (GREETING + CLOSE, 1000),
        (frame(Opcode.CLOSE, b"\x03\xe8\xff"), 1007),
        (frame(Opcode.BINARY, b"\xff"), 4422),
    ],
    ids=range(9),
)
def test_a_socket_that_breaks_off_or_sends_no_text_is_closed_quietly(impatient, sent, code):
    path, before = f"/api/tables/{impatient.stage(MY_TURN).id}/live", impatient.log
    with dial(impatient, f"GET {path} HTTP/1.1\r\n".encode() + UPGRADE) as client:
        until(client, b"\r\n\r\n")
        client.sendall(sent)
        until(client, code.to_bytes(2))
    assert quiet_log(impatient) == before


def test_head_gives_the_headers_of_get_and_no_body(impatient):
    # Or else /healthz could change between the two requests.
    eventually(lambda: impatient.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
    table = f"/api/tables/{impatient.stage(MY_TURN).id}"
    impatient.http.get("/")  # Only a browser's first page sets a cookie.
    for path in ("/", "/healthz", "/new", "/web/icon.svg", f"{table}/record", table, "/nowhere"):
        got, head = impatient.http.get(path), impatient.http.head(path)
        del got.headers["date"], head.headers["date"]
        assert (head.status_code, head.headers) == (got.status_code, got.headers)
    with dial(impatient, b"HEAD / HTTP/1.1\r\nConnection: close\r\n\r\n") as client:
        assert until_closed(client).partition(b"\r\n\r\n")[2] == b""
    assert impatient.http.head(f"{table}/moves").status_code in (404, 405)
    paths = impatient.http.get("/openapi.json").json()["paths"]
    assert {method for methods in paths.values() for method in methods} == {"get", "post"}
