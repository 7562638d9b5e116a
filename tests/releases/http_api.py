"""Describes the HTTP API, from `/openapi.json` and from games played through it."""

import hashlib
import json
import re
from collections import defaultdict

from websockets.exceptions import ConnectionClosed

from tests.releases.commands import BOTS
from tests.releases.compatibility import shapes_of
from tests.serving import Seat, live

RULES = {"preset": "deluxe", "set": 6, "rounds": 2}


def describe(server, games):
    """The more games, the surer it is that every type that a field can have has been seen."""
    client = Client(server)
    for _ in range(games):
        client.play_with_friends()
        values = client.play_alone()
    client.call("GET /healthz")
    return {
        "parameters": _parameters(server.http.get("/openapi.json").json()),
        "shapes": shapes_of(client.samples),
        "values": values | {"statuses": client.statuses},
    }


class Client:
    """Keeps each reply under its route's name, but all views together, and all refusals."""

    def __init__(self, server):
        self.server, self.samples, self.statuses = server, defaultdict(list), {}

    def send(self, route, seat=None, **body):
        method, path = route.split()
        headers = {"Authorization": f"Bearer {seat.token}"} if seat and seat.token else {}
        path = path.replace("ID", seat.id) if seat else path
        return self.server.http.request(method, path, headers=headers, json=body or None)

    def call(self, route, seat=None, **body):
        reply = self.send(route, seat, **body)
        assert reply.is_success, f"{route}: {reply.text}"
        self.statuses[route] = reply.status_code
        self.samples["a view" if "legal" in reply.json() else route].append(reply.json())
        return reply.json()

    def refused(self, why, route, seat=None, **body):
        reply = self.send(route, seat, **body)
        self.statuses[why] = reply.status_code
        self.samples["a refusal"].append(reply.json())

    def frames_until(self, socket, wanted):
        while True:
            frame = json.loads(socket.recv(timeout=60))
            for kind, content in frame.items():
                # One comes only after a long silence.
                self.samples[f"frame {kind}"] += [] if kind == "heartbeat" else [content]
            if wanted(frame):
                return

    def play_with_friends(self):
        wishes = [{"name": "Ada"}, {}, {"bot": "greedy", "name": "Rosa"}, {}]
        allowed = {"oracle": True, "aids": False, "take_back": False}
        opened = self.call(
            "POST /api/tables", rules=RULES, seats=wishes, allowed=allowed, host_starts=True
        )
        host, stranger = (Seat(self.server, opened["id"], t) for t in (opened["token"], None))
        taken = self.call("POST /api/tables/ID/seats", stranger, name="Ben")
        seats = [host, Seat(self.server, host.id, taken["token"])]
        self.refused("a name that is taken", "POST /api/tables/ID/seats", stranger, name="Ben")
        self.refused("no token", "GET /api/tables/ID", stranger)
        with (
            live(host, max_queue=None) as playing,
            live(host, {"watch": True, "since": 1}, max_queue=None) as watching,
        ):
            for socket in (playing, watching):
                self.frames_until(socket, lambda frame: "company" in frame)
            host.page("POST", "/phrases", phrase=host.page("GET", "/phrases").json()[0])
            self.frames_until(playing, lambda frame: "said" in frame)
            self.call("POST /api/tables/ID/start", host)
            self.play_out(seats)
            for socket in (playing, watching):
                self.frames_until(socket, lambda frame: frame.get("view", {}).get("finished"))
        self.refused("a full table", "POST /api/tables/ID/seats", stranger, name="Cy")
        last = self.call("GET /api/tables/ID/record", stranger)["rounds"][-1]
        lines = [last["salt"], *map(" ".join, last["hands"]), " ".join(last["boneyard"])]
        assert hashlib.sha256("\n".join(lines).encode()).hexdigest() == host.view()["seal"]

    def play_out(self, seats):
        """The first seats are these people's."""
        while not (view := self.call("GET /api/tables/ID", seats[0]))["finished"]:
            if view["to_move"] is None:
                self.call("POST /api/tables/ID/ready", seats[0])
                self.call("POST /api/tables/ID/ready", seats[1], round=view["round"])
            elif view["to_move"] < len(seats):
                seat = seats[view["to_move"]]
                own = self.call("GET /api/tables/ID", seat)
                self.call("POST /api/tables/ID/moves", seat, seq=own["seq"], move=own["legal"][0])

    def play_alone(self):
        wishes = [{"name": "Ada"}, *({"bot": bot} for bot in BOTS)]
        seated = self.send("POST /api/tables", seats=[*wishes, {}]).json()
        lobby = Seat(self.server, seated["id"], seated["token"]).view()
        seat, view = self.table_with_a_choice()
        stream = self.send("POST /api/tables/ID/oracle", seat)
        lines = [json.loads(line) for line in stream.text.splitlines()]
        self.samples["the Oracle's advice"] += [x for x in lines if x["status"] != "warming"]
        moves, seq = "POST /api/tables/ID/moves", view["seq"]
        self.refused("an illegal move", moves, seat, seq=seq, move="0 passes")
        self.refused("a bad body", moves, seat, move=view["legal"][0])
        self.send(moves, seat, seq=seq, move=view["legal"][0])
        self.refused("a stale seq", moves, seat, seq=seq, move=view["legal"][0])
        taken_back = self.send("POST /api/tables/ID/take-back", seat).json()
        self.refused("a wrong token", "GET /api/tables/ID", Seat(self.server, seat.id, "wrong"))
        self.refused("no such table", "GET /api/tables/nosuchtable2", seat)
        with live(seat, {"token": "wrong"}) as socket:
            self.frames_until(socket, lambda frame: "detail" in frame)
            try:
                socket.recv(timeout=60)
            except ConnectionClosed as closed:
                self.statuses["a socket with a wrong token"] = closed.rcvd.code
        return {
            "bots": [seat["bot"] for seat in lobby["seats"]],
            "defaults": {name: lobby[name] for name in ("allowed", "options", "host", "seal")},
            "the Oracle": [stream.headers["content-type"], lines[-1]["status"]],
            "taken back": [taken_back["assisted"], taken_back["legal"] == view["legal"]],
        }

    def table_with_a_choice(self):
        while True:
            seat = self.server.open({"name": "Ada"}, {"bot": "greedy"}, rounds=1)
            if len((view := seat.settled())["legal"]) > 1:
                return seat, view


def _parameters(openapi):
    """Each route's query and body. An object within a body is listed as a call of its own."""
    calls = {}

    def forms(schema):
        if "$ref" in schema:
            return forms(openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        return [form for one in schema.get("anyOf", []) for form in forms(one)] or [schema]

    def traits(name, schema, required):
        found = {"required": required}
        if "default" in schema and not isinstance(schema["default"], dict):
            found["default"] = schema["default"]
        if all("type" in form for form in forms(schema)):
            found["types"] = sorted(form["type"] for form in forms(schema))
        for form in forms(schema):
            if "items" in form:
                traits(f"{name}[]", form["items"], True)
            for field, inner in form.get("properties", {}).items():
                needed = field in form.get("required", [])
                calls.setdefault(name, {})[field] = traits(f"{name}.{field}", inner, needed)
        return found

    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {re.sub('{.*?}', 'ID', path)}"
            calls[route] = {
                one["name"]: traits(f"{route} {one['name']}", one["schema"], one["required"])
                for one in operation.get("parameters", [])
                if one["in"] != "path"
            }
            if body := operation.get("requestBody"):
                schema = body["content"]["application/json"]["schema"]
                calls[route]["body"] = traits(f"{route} body", schema, body.get("required", False))
    return calls
