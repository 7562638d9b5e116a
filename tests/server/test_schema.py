"""Every route, frame and line has an exact model, and what is really sent fits it."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from functools import cache

import pytest
from pydantic import TypeAdapter, ValidationError

from mexican_train.rules.options import CHOICES, PRESETS, read_rules
from mexican_train.rules.view import BriefRules, Options
from mexican_train.server import api, page_api
from mexican_train.server.cookies import PLAYER_COOKIE
from mexican_train.server.following import Frame
from mexican_train.server.models import model_of
from mexican_train.server.page_api.live import PageFrame
from mexican_train.server.plumbing.refusals import Refusal
from mexican_train.server.plumbing.replies import TypedRoute
from mexican_train.server.schema import http_routes, reply_of
from scripts.page_schema import page_schema
from tests.alerts.push_service import Inbox
from tests.inviting.stand_ins import Tailscale
from tests.review.reviewing import LUCKY_BLUNDER, cut_short
from tests.serving import Server, eventually, finder_link, live, player_key
from tests.support import ROOT, record_of
from training.photos.samples import photo_of

ROUTES = list(http_routes([*api.ROUTERS, *page_api.ROUTERS]))
DOCUMENT = page_schema()
SCHEMAS = DOCUMENT["components"]["schemas"]
# The page keeps any JSON that it likes here.
OPAQUE = {"GET /page/values", "ValueRequest.value"}


@cache
def adapter_for(shape):
    return TypeAdapter(model_of(shape))


def check(text, shape):
    """Fails on a field that is missing, unknown or of another type."""
    adapter_for(shape).validate_json(text, strict=True, extra="forbid")
    return json.loads(text)


def is_exact(schema):
    if forms := schema.get("anyOf"):
        return all(map(is_exact, forms))
    if schema.get("type") == "array":
        return is_exact(schema["items"])
    if schema.get("type") == "object":
        values = schema.get("additionalProperties")
        return isinstance(values, dict) and is_exact(values)
    return "$ref" in schema or "type" in schema


def test_every_route_has_a_typed_reply():
    vague = set()
    for route in ROUTES:
        (method,) = route.methods
        replies = DOCUMENT["paths"][route.path][method.lower()]["responses"]
        content = replies[str(route.status_code or 200)].get("content", {})
        schemas = [media["schema"] for media in content.values()]
        if not (isinstance(route, TypedRoute) and schemas and all(map(is_exact, schemas))):
            vague.add(f"{method} {route.path}")
    vague |= {
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field, kind in schema.get("properties", {}).items()
        if not is_exact(kind)
    }
    assert vague == OPAQUE


def test_no_two_models_share_a_name():
    # Pydantic would tell them apart by their modules' paths, joined by underscores.
    assert [name for name in SCHEMAS if not name.isalpha()] == []
    assert {"Frame", "Greeting", "Report", "Refusal", "TableView"} <= SCHEMAS.keys()


def test_the_schema_is_printed_without_loading_the_kernel():
    code = "import runpy, sys; sys.modules['numba'] = None; "
    code += "runpy.run_module('scripts.page_schema', run_name='__main__')"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    assert json.loads(printed) == DOCUMENT


def test_the_public_schema_has_every_route_but_the_pages(server):
    public = {path for path in DOCUMENT["paths"] if not path.startswith("/page/")}
    assert server.http.get("/openapi.json").json()["paths"].keys() == public


def test_the_options_model_takes_each_presets_values_and_no_others():
    changes = [{name: value} for name, values in CHOICES.items() for value in values]
    for given in [*({"preset": name} for name in PRESETS), *changes, {"rounds": 2}]:
        check(json.dumps(read_rules(given).spelled_out()), Options)
        check(json.dumps(read_rules(given).to_json()), BriefRules)
    for wrong in ({"set": 7}, {"doubles": "never"}, {"rounds": None}, {"preset": "new"}):
        with pytest.raises(ValidationError):
            check(json.dumps({"preset": "classic"} | wrong), BriefRules)


class Browser:
    """Checks each reply against its route's model, and notes which routes have answered."""

    def __init__(self, server, number, answered):
        self.server, self.answered = server, answered
        self.headers = {"Cookie": f"{PLAYER_COOKIE}={player_key(number)}"}

    def __call__(self, method, path, content=None, /, **body):
        reply = self.server.http.request(
            method, path, headers=self.headers, content=content, json=body or None
        )
        assert reply.is_success, reply.text
        path = path.partition("?")[0]
        route = next(r for r in ROUTES if method in r.methods and r.path_regex.match(path))
        self.answered.add(route.unique_id)
        media_type, shape = reply_of(route)
        assert reply.headers["content-type"].startswith(media_type)
        if media_type == "application/x-ndjson":
            return [check(line, shape) for line in reply.text.splitlines()]
        return reply.text if shape is str else check(reply.text, shape)


def play_out_the_round(browsers, table):
    while (turn := browsers[0]("GET", table)["to_move"]) is not None:
        view = browsers[turn]("GET", table)
        browsers[turn]("POST", f"{table}/moves", seq=view["seq"], move=view["legal"][0])


def play_with_a_friend(ada, ben):
    table_id = ada("POST", "/api/tables", seats=[{"name": "Ada"}, {}], host_starts=True)["id"]
    table, page = f"/api/tables/{table_id}", f"/page/tables/{table_id}"
    ben("POST", f"{table}/seats", name="Ben")
    ben("POST", f"{page}/leave")
    ben("GET", f"/page/codes/{ada('GET', table)['code']}")
    ben("POST", f"{table}/seats", name="Ben")
    ada("PUT", f"{page}/seating", seq=ada("GET", table)["seq"], seats=[0, 1])
    ada("PUT", f"{page}/rules", rules={"preset": "deluxe", "set": 6, "rounds": 3})
    ada("PUT", f"{page}/allowed", take_back=True)
    ada("POST", f"{page}/family", name="The Garcias")
    ada("POST", f"{table}/start")
    ada("PUT", f"{page}/seats/0/stand-in", wanted=False)
    ada("PUT", f"{page}/listed", listed=True)
    ada("POST", f"{page}/phrases", phrase=ada("GET", f"{page}/phrases")[0])
    ada("GET", f"{page}/worded-phrases")
    visit = ada("POST", "/page/visit")
    assert visit["games"]
    play_out_the_round([ada, ben], table)
    ada("POST", f"{table}/ready")
    ada("POST", f"{page}/ready", round=0)
    ada("POST", f"{page}/deal", round=0)
    play_out_the_round([ada, ben], table)
    assert ada("POST", f"{page}/end", round=1)["earlier_rounds"]
    ada("GET", f"{table}/record")
    family = f"/page/families/{visit['families'][0]['id']}"
    assert ada("GET", family)["standings"]
    ada("POST", f"{page}/rematch")
    ada("POST", f"{family}/games", name="Ada")
    ada("POST", "/page/families", name="The Lees")
    assert ada("GET", "/page/history")
    ben("POST", f"{page}/offered-seat", offer=ben("POST", f"{page}/seats/1/offer")["offer"])
    ben("GET", f"{page}/lost-seats")
    ben("DELETE", f"{page}/lost-seats")
    ben("POST", f"{page}/seats/1/reclaim")
    ada("GET", f"{page}/next-game")
    ada("GET", page.replace("/page/", "/page/openings/"))
    ada("GET", "/page/players")
    ada("PUT", "/page/players/finder", key=finder_link(ada.server).partition("#")[2])
    ada("POST", "/page/players/key", id=page.rpartition("/")[2], seat=1)


def lay_a_chain(ada):
    opening = record_of("6-1 1-2 2-3 5-5", "6-5 5-4 4-2 0-0", preset="traditional")
    table_id = ada.server.stage_friends(opening, take_back=True)[0].id
    table, page = f"/api/tables/{table_id}", f"/page/tables/{table_id}"
    seq = ada("GET", table)["seq"]
    ada("POST", f"{page}/chain/draft", seq=seq)
    ada("POST", f"{page}/chain", seq=seq, moves=ada("POST", f"{page}/chain/best", seq=seq)["moves"])
    ada("POST", f"{page}/redo", seq=ada("POST", f"{table}/take-back")["seq"])


def ask_the_oracle(ada):
    table_id = ada.server.stage_friends(cut_short(LUCKY_BLUNDER, 8))[0].id
    ada("GET", f"/page/tables/{table_id}/unseen")
    assert ada("POST", f"/api/tables/{table_id}/oracle")[-1]["status"] == "final"


def review_a_game(ada):
    game = f"/page/games/{ada('POST', '/page/records', json.dumps(LUCKY_BLUNDER))['id']}"
    for path in (
        "",
        "/seats/0/rounds/0",
        "/seats/0/rounds/0/choices/0",
        "/record.json",
        "/scores.csv",
    ):
        ada("GET", game + path)
    position = ada("GET", f"{game}/rounds/0/positions/0")
    best = ada("POST", "/page/position/advice", position=position)[-1]["moves"][0]["move"]
    ada("POST", "/page/position/after", position=position, moves=[best])
    eventually(lambda: ada("GET", f"{game}/seats/0/review")["summary_wording"], 200)
    today = f"/page/daily/{datetime.now(UTC).date()}"
    ada("POST", today, name="Ada")
    ada("GET", today)


def keep_a_score_pad(ada, ben):
    pad = f"/page/pads/{ada('POST', '/page/pads', names=['Ada', 'Ben'])['id']}"
    ada("PUT", f"{pad}/scoring", rules={"preset": "deluxe", "station": "highest"}, missed="highest")
    ada("PUT", f"{pad}/rounds/0/station", station=9)
    ada("PUT", f"{pad}/players/0/rounds/0", entry=["6-5", "wild"])
    ada("POST", f"{pad}/players", name="Cy", round=1)
    ada("PUT", f"{pad}/players/1", name="Bo")
    ada("DELETE", f"{pad}/players/1")
    ada("PUT", f"{pad}/players/0/rounds/0", entry=7, slip="abcdefgh", seen=[])
    ada("PUT", f"{pad}/posting", allowed=True)
    ben("PUT", f"{pad}/picked", players=[2])
    ada("DELETE", f"{pad}/picked/2")
    ada("POST", "/page/players/keeper-key", pad=pad.rpartition("/")[2])
    ada("POST", f"{pad}/again")
    for path in ("/page/pads", pad, f"{pad}/scores.csv"):
        ada("GET", path)
    ada("DELETE", pad)


def let_guests_in(ada):
    ada("POST", "/page/openings/tailscale")
    for way in ("wifi", "tunnel"):
        ada("PUT", f"/page/openings/{way}", open=True)
    eventually(lambda: ada("GET", "/page/openings")["tunnel"]["state"] == "open")


def run_a_club(ada, ben):
    club_id = ada("POST", "/page/clubs", name="Tuesdays")["id"]
    club = f"/page/clubs/{club_id}"
    ada("PUT", club, name="Mondays", rules={"rounds": 2})
    ada("POST", f"/page/clubs/list?club_id={club_id}", "Lee, Ann")
    ada("POST", f"{club}/people", names=list("ABCDEFGH"))
    ada("PUT", f"{club}/people/0", name="Ann")
    ada("DELETE", f"{club}/people/7")
    ben("PUT", f"{club}/me", person=0)
    ben("POST", f"{club}/organizers", name="Ben", **ada("POST", f"{club}/links"))
    ada("POST", f"{club}/nights", id=0, day="2027-01-05", people=[0, 1], tables=1)
    night = f"{club}/nights/0"
    ada("PUT", night, day="2027-01-04")
    ada("PUT", f"{night}/tables", people=[0, 1, 2], tables=1)
    ada("POST", f"{night}/players", people=[3, 4], where="new")
    ada("PUT", f"{night}/players/2/table", table=2)
    ada("PUT", f"{night}/players/1", person=5)
    ada("PUT", f"{night}/players/2/presence", playing=False)
    pad = f"/page/pads/{ada('GET', club)['night']['tables'][0]['pad']}"
    for player in (0, 1):
        ada("PUT", f"{pad}/players/{player}/rounds/0", entry=player)
    organizing = ada("GET", club)["organizing"]
    ada("PUT", f"{club}/claims/{organizing['claims'][0]['id']}", allowed=True)
    ada("POST", "/page/players/organizer-key", club=club_id, id=organizing["organizers"][1]["id"])
    ada("DELETE", f"{club}/organizers/{organizing['organizers'][1]['id']}")
    for path in ("/page/clubs", club, f"{night}/standings.csv", f"{club}/seasons/0/standings.csv"):
        ben("GET", path)
    ada("POST", f"{club}/seasons", name="Spring")
    ada("PUT", f"{club}/seasons/1", name="Summer")
    for path in (f"{club}/seasons/1", night, club):
        ada("DELETE", path)


def turn_alerts_on_and_off(cleo):
    """She has no game, so nothing can be sent."""
    subscription = Inbox().subscription
    cleo("GET", "/page/alerts/key")
    cleo("POST", "/page/alerts", **subscription)
    cleo("PUT", "/page/alerts", **subscription)
    cleo("POST", "/page/alerts/off", endpoint=subscription["endpoint"])
    cleo("POST", "/page/alerts/waiting")


def use_the_rest(ada):
    ada("GET", "/healthz")
    ada("POST", "/page/player")
    ada("POST", "/api/tables", seats=[{"name": "Ada"}, {"bot": "random"}])
    assert ada("POST", "/page/visit")["last_game"]
    ada("GET", "/page/levels")
    ada("POST", "/page/options", rules={"rounds": 3})
    eventually(lambda: ada("POST", "/page/game-length", rules={"target": 99}, players=3), 200)
    ada("POST", "/page/kept-rules", name="Ours", rules={"hand_size": 9})
    ada("DELETE", f"/page/kept-rules/{ada('GET', '/page/kept-rules')[0]['id']}")
    ada("POST", "/page/chains", hand=["12-5 5-3 1-1"], start=12)
    ada("GET", "/page/photos")
    assert ada("POST", "/page/photos", photo_of(["12-5", "3-0"], numerals=True))["sightings"]
    ada("POST", "/page/link", origin="http://localhost", path="/new")
    ada("PUT", "/page/values/look", value={"theme": "dark"})
    ada("GET", "/page/values")
    ada("PUT", "/page/me", **ada("POST", "/page/me/key"))
    ada("POST", "/page/me/recovery")
    ada("DELETE", "/page/me/recovery")
    ada("PUT", "/page/me/devices/none")
    ada("DELETE", f"/page/me/devices/{ada('POST', '/page/me/devices')['own']}")
    ada("DELETE", "/page/me")


@pytest.fixture
def own_server(tmp_path):
    """With stand-ins, so that no route opens anything to a real network."""
    with Server(tmp_path, Tailscale(tmp_path).install().game_command()) as running:
        yield running


@pytest.mark.usefixtures("server")  # It waits until the kernel has been compiled.
def test_a_real_reply_from_every_route_fits_its_model(own_server):
    answered = set()
    ada, ben = (Browser(own_server, number, answered) for number in range(2))
    play_with_a_friend(ada, ben)
    run_a_club(ada, ben)
    keep_a_score_pad(ada, ben)
    turn_alerts_on_and_off(Browser(own_server, 7, answered))
    for errand in (lay_a_chain, ask_the_oracle, review_a_game, let_guests_in, use_the_rest):
        errand(ada)
    assert {route.unique_id for route in ROUTES} - answered == set()


def test_the_pages_own_frames_fit_their_models(server):
    seat = server.stage(record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4"))
    with live(seat, under="page") as socket:
        for kind in ("step", "declined"):
            socket.send(json.dumps({"seq": 1, "move": "0 plays 6-1 on 0"}))
            while kind not in check(socket.recv(timeout=60), PageFrame):
                pass


def test_real_frames_fit_their_models(server):
    seat = server.stage(record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4"))
    for greeting in (None, {"watch": True}):
        with live(seat, greeting) as socket:
            frames = [check(socket.recv(timeout=60), Frame) for _ in range(2)]
            seat.page("POST", "/phrases", phrase="Hello!")
            while "said" not in frames[-1]:
                frames.append(check(socket.recv(timeout=60), Frame))
        assert {"view", "company"} <= {kind for frame in frames for kind in frame}
    with live(seat, "hello") as socket:
        assert check(socket.recv(timeout=60), Frame)["code"] == "request.no_greeting"


@pytest.mark.parametrize(
    ("request_parts", "status", "code"),
    [
        ({"json": {}}, 422, "request.wrong_field"),
        ({"json": []}, 422, "request.not_json"),
        ({"content": b" " * 20_000}, 413, "request.body_too_large"),
        ({"content": [b" " * 10_000] * 2}, 413, "request.body_too_large"),
        ({"headers": {"Origin": "http://elsewhere.example"}}, 403, "request.other_site"),
        ({"headers": {"Host": "elsewhere.example"}}, 403, "request.unknown_host"),
        ({"url": "/page/tables/nowhere/leave"}, 404, "table.not_found"),
        ({"url": "/nowhere"}, 404, "verbatim"),
        ({"url": "/healthz"}, 405, "verbatim"),
    ],
)
def test_a_refusal_has_a_code_wherever_it_comes_from(server, request_parts, status, code):
    reply = server.http.post(**{"url": "/api/tables"} | request_parts)
    assert (reply.status_code, check(reply.text, Refusal)["code"]) == (status, code)
