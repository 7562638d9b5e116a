"""A real server in a process of its own, and tables staged in its database."""

import json
import subprocess
import time

import httpx

from mexican_train.storage.database import open_database
from mexican_train.storage.store import Change, Store
from mexican_train.tables.seating import new_claim, new_table_id
from mexican_train.tables.state import TableState
from tests.support import COMMAND


class Server:
    def __init__(self, folder, command=COMMAND, **options):
        self.database = f"sqlite:///{folder / 'games.db'}"
        self._log = folder / "server.log"
        self._command, self._options = command, options

    def start(self, port=0):
        arguments = ["--port", str(port), "--database", self.database, "--no-browser", "--json"]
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
        seats = [
            {"name": name, "bot": bot if n else None} for n, name in enumerate(record["players"])
        ]
        log = [{"kind": "opened", "rules": record["rules"], "seats": seats}]
        for played in record["rounds"]:
            log.append({"kind": "dealt", "hands": played["hands"], "boneyard": played["boneyard"]})
            log += [{"kind": "moved", "move": move} for move in played["moves"]]
        state, claim = TableState.replayed(new_table_id(), log), new_claim(0, None)
        change = Change(0, log, state.summary(), state.game.finished, [claim])
        engine = open_database(self.database)
        Store(engine).create(state.id, change, local=True)
        engine.dispose()
        return Seat(self, state.id, claim.token)


class Seat:
    def __init__(self, server, table_id, token):
        self.server, self.id, self.token = server, table_id, token

    @property
    def address(self):
        return f"{self.server.url}/t/{self.id}"

    def request(self, method, path="", **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers, json=body or None)

    def post(self, path, **body):
        return self.request("POST", path, **body)

    def view(self):
        return self.request("GET").json()

    def move(self, move):
        return self.post("/moves", seq=self.view()["seq"], move=move)

    def settled(self):
        """The view once the bots have moved: on this seat's turn, or between rounds."""
        return eventually(lambda: (view := self.view())["to_move"] in (view["seat"], None) and view)


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)
    return result
