"""A real server in a process of its own, and tables staged in its database."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from typer.testing import CliRunner
from websockets.sync.client import connect

from mexican_train import cli
from mexican_train.storage.database import open_database
from mexican_train.storage.table_store import Change, TableStore
from mexican_train.storage.visitor import Visitor, hashed
from mexican_train.tables.actions.seating import new_claim, new_token
from mexican_train.tables.ids import new_code, new_id
from mexican_train.tables.model.events import moved
from mexican_train.tables.model.state import TableState
from mexican_train.tables.model.views import index_entry_of
from mexican_train.tables.registry import DEFAULT_ALLOWED
from tests.support import ROOT

# Some tests tap every button. So unless a test gives a command of its own, the server finds no home
# network and no Tailscale, and can't be opened to anybody.
CONFINED = """
import mexican_train.server.inviting.tailscale, mexican_train.server.plumbing.hosts
mexican_train.server.inviting.tailscale.PLACES = ()
mexican_train.server.plumbing.hosts.home_addresses = list"""
CONFINED_COMMAND = [
    sys.executable,
    "-c",
    f"import mexican_train.cli{CONFINED}\nmexican_train.cli.main()",
]
SEEDED = f"""
import sys
sys.path.insert(0, {str(ROOT)!r})
import tests.seeding
tests.seeding.seed_chance()"""
SEEDED_COMMAND = [
    sys.executable,
    "-c",
    f"import mexican_train.cli{CONFINED}{SEEDED}\nmexican_train.cli.main()",
]


class Server:
    def __init__(self, folder, command=CONFINED_COMMAND, database=None, flags=(), **options):
        self.database = database or f"sqlite:///{folder / 'games.db'}"
        self._flags = flags
        self._log = folder / "server.log"
        self._command, self._options = command, options

    def start(self, port=0):
        arguments = ["--port", str(port), "--database", self.database, "--no-browser", "--json"]
        arguments += self._flags
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *arguments], stdout=subprocess.PIPE, stderr=log, **self._options
            )
        with self.process.stdout as announcement:
            line = announcement.readline()
        assert line, self.log
        self.url = json.loads(line)["url"].rstrip("/")
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text()

    def open(self, *seats, **rules):
        reply = self.http.post("/api/tables", json={"rules": rules, "seats": list(seats)})
        assert reply.status_code == 201, reply.text
        return Seat(self, reply.json()["id"], reply.json()["token"])

    def stage(self, record, bot="greedy"):
        """A table where the record leaves off, with a person in seat 0 and bots in the rest."""
        return self._stage(record, [None] + [bot] * (len(record["players"]) - 1))[0]

    def stage_friends(self, record, **allowed):
        """The same with a person in every seat. Seat N's player has `player_key(N)`."""
        return self._stage(record, [None] * len(record["players"]), **allowed)

    def _stage(self, record, bots, **allowed):
        engine = open_database(self.database)
        table_id, tokens = stage(TableStore(engine), record, bots, **allowed)
        engine.dispose()
        return [Seat(self, table_id, token) for token in tokens]


def command_serving(static):
    """The command, with another build of the page."""
    program = f"""
import pathlib, mexican_train.cli, mexican_train.server.pages
mexican_train.server.pages.STATIC = pathlib.Path({str(static)!r}){CONFINED}{SEEDED}
mexican_train.cli.main()"""
    return [sys.executable, "-c", program]


def script_of(server):
    """The address of the page's first script."""
    return re.search(r'<script [^>]*src="(.*?)"', server.http.get("/").text)[1]


def finder_link(server):
    """As `mexican-train find-games` prints it."""
    arguments = ["find-games", server.url, "--database", server.database, "--json"]
    return json.loads(CliRunner().invoke(cli.app, arguments, catch_exceptions=False).stdout)["url"]


def player_key(seat):
    return f"player-{seat}".ljust(32, "x")


def stage(store, record, bots, **allowed):
    """Stores the record as a table's log. Returns its id, and its people's tokens."""
    seats, tokens = [], []
    for number, (name, bot) in enumerate(zip(record["players"], bots, strict=True)):
        tokens += [] if bot else [new_token()]
        player = None if any(bots) else hashed(player_key(number))
        claim = None if bot else new_claim(seats, tokens[-1], Visitor(player=player))
        seats.append({"name": name, "bot": bot, "claim": claim})
    alone = len(tokens) == 1
    opened = {"kind": "opened", "rules": record["rules"], "seats": seats, "family": None}
    opened |= {"allowed": DEFAULT_ALLOWED | allowed, "host_starts": False, "local": alone}
    log = [opened | {"code": None if alone else new_code()}]
    for played in record["rounds"]:
        deal = {"hands": played["hands"], "boneyard": played["boneyard"], "salt": new_token()}
        log += [{"kind": "dealt", **deal}, *map(moved, played["moves"])]
    state = TableState.replayed(new_id(), log)
    store.write([Change(state.id, 0, log, index_entry_of(state))])
    return state.id, tokens


class Seat:
    def __init__(self, server, table_id, token):
        self.server, self.id, self.token = server, table_id, token

    @property
    def address(self):
        return f"{self.server.url}/t/{self.id}"

    def request(self, method, path="", under="api", **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/{under}/tables/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers, json=body or None)

    def page(self, method, path, **body):
        """A request to one of the routes that only the page uses."""
        return self.request(method, path, under="page", **body)

    def post(self, path, **body):
        return self.request("POST", path, **body)

    def view(self):
        return self.request("GET").json()

    def move(self, move):
        return self.post("/moves", seq=self.view()["seq"], move=move)

    def settled(self):
        """The view once the bots have moved: on this seat's turn, or between rounds."""
        return eventually(lambda: (view := self.view())["to_move"] in (view["seat"], None) and view)


@contextmanager
def live(seat, greeting=None, under="api", **options):
    address = f"{seat.server.url.replace('http', 'ws')}/{under}/tables/{seat.id}/live"
    with connect(address, proxy=None, **options) as socket:
        socket.send(json.dumps({"token": seat.token} if greeting is None else greeting))
        yield socket


def next_frame(socket, kind):
    while kind not in (frame := json.loads(socket.recv(timeout=60))):
        pass
    return frame[kind]


def next_view(socket):
    return next_frame(socket, "view")


def eventually(check, seconds=60):
    began = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - began
        assert waited < seconds, "It never happened."
        # Asking too often would take the processor from the work that is awaited.
        time.sleep(min(0.005 + waited / 10, 0.2))
    return result
