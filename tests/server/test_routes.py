import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from mexican_train import Game
from mexican_train.oracle.advice import RankedMove
from tests.serving import Seat, script_of
from tests.support import record_of

ADA, BEN, GREEDY = {"name": "Ada"}, {"name": "Ben"}, {"bot": "greedy"}
MY_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4")


def join(host, name="Ben"):
    reply = host.server.http.post(f"/api/tables/{host.id}/seats", json={"name": name})
    assert reply.status_code == 201
    return Seat(host.server, host.id, reply.json()["token"])


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
def test_a_whole_game_is_played_and_its_record_replays(server, preset):
    bots = [{"bot": bot} for bot in ("random", "planner", "oracle:20")]
    seat = server.open(ADA, *bots, preset=preset, rounds=2)
    while not (view := seat.settled())["finished"]:
        assert len(seat.request("GET", "/record").json()["rounds"]) == len(view["scores"])
        reply = seat.move(view["legal"][0]) if view["legal"] else seat.post("/ready")
        assert reply.json()["seq"] > view["seq"]
    assert Game.from_record(seat.request("GET", "/record").json()).totals == view["totals"]
    assert view["players"] == ["Ada", "Rosa", "Otto", "June"]


def test_the_same_move_sent_twice_at_once_is_made_once(server):
    seat = server.stage(MY_TURN)
    seq = seat.view()["seq"]
    with ThreadPoolExecutor() as pool:
        replies = pool.map(
            lambda _: seat.post("/moves", seq=seq, move="0 plays 6-1 on 0"), range(4)
        )
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert seat.view()["trains"][0]["tiles"] == ["6-1"]


@pytest.mark.parametrize(
    ("move", "status", "cause"),
    [
        ("0 draws", 422, "who can play must"),
        ("0 passes", 422, "who can play must"),
        ("0 plays 6-5 on 0", 422, "doesn't hold"),
        ("shuffle", 422, "not a move"),
        ("1 plays 6-5 on 1", 403, "yours is 0"),
    ],
)
def test_a_bad_move_is_refused_with_the_cause(server, move, status, cause):
    seat = server.stage(MY_TURN)
    before, reply = seat.view(), seat.move(move)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True)
    assert seat.view() == before


@pytest.mark.parametrize(
    "route", ["GET ", "POST /moves", "POST /ready", "POST /start", "POST /oracle"]
)
def test_a_seat_needs_its_own_token(server, route):
    method, path = route.split(" ")
    seat, elsewhere = server.stage(MY_TURN), server.stage(MY_TURN)
    assert server.http.request(method, f"/api/tables/{seat.id}{path}").status_code == 401
    assert Seat(server, seat.id, elsewhere.token).request(method, path).status_code == 403
    assert Seat(server, "nowhere", seat.token).request(method, path).status_code == 404


def test_the_game_starts_when_the_last_seat_is_taken(server):
    host = server.open(ADA, {}, {})
    join(host)
    assert (host.view()["to_move"], host.view()["hand"]) == (None, [])
    last = join(host, "Cy").view()
    assert (last["seat"], last["players"]) == (2, ["Ada", "Ben", "Cy"])
    assert len(last["hand"]) >= 14
    assert server.http.post(f"/api/tables/{host.id}/seats", json=BEN).status_code == 409


def test_only_the_host_may_start_early_and_bots_fill_the_empty_seats(server):
    host = server.open(ADA, {}, {})
    assert join(host).post("/start").status_code == 403
    view = host.post("/start").json()
    assert [seat["bot"] for seat in view["seats"]] == [None, None, "careful"]
    assert view["to_move"] is not None


def test_the_next_round_waits_for_every_person_and_repeats_are_harmless(server):
    opened = server.http.post("/api/tables", json={"rules": {"set": 6}, "seats": [ADA, BEN]}).json()
    ada, ben = seats = [Seat(server, opened["id"], token) for token in opened["tokens"]]
    while (turn := ada.view()["to_move"]) is not None:
        seats[turn].move(seats[turn].view()["legal"][0])
    assert [ada.post("/ready").json()["round"] for _ in range(2)] == [0, 0]
    assert ben.post("/ready", round=5).json()["round"] == 0
    dealt = ben.post("/ready").json()
    assert dealt["round"] == 1
    assert ben.post("/ready").json() == dealt


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": [ADA]}, "2 to 8 players, not 1"),
        ({"seats": [ADA] * 9}, "not 9"),
        ({"seats": [GREEDY, GREEDY]}, "a seat for you"),
        ({"seats": [ADA, {"bot": "exec:true"}]}, 'no bot "exec:true"'),
        ({"seats": [ADA, {"bot": "oracle:9999999"}]}, "1 to 20,000"),
        ({"seats": [ADA, {"robot": "greedy"}]}, "seats.1.robot"),
        ({"seats": [{"name": "x" * 41}, GREEDY]}, "over 40 characters"),
        ({"seats": [{"name": "mexican train"}, GREEDY]}, "taken by the train"),
        ({"seats": [{"name": " "}, GREEDY]}, "blank"),
        ({"seats": [{"name": "\ud800"}, GREEDY]}, "name"),
        ({"seats": [ADA, GREEDY], "rules": {"\ud800": 1}}, "rules|option"),
        ({"seats": [ADA, GREEDY], "rules": {"hand_size": 46}}, "hand_size"),
        ({}, "seats"),
        ([], "JSON object"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(server, body, cause):
    headers = {"Content-Type": "application/json"}
    reply = server.http.post("/api/tables", content=json.dumps(body), headers=headers)
    assert reply.status_code == 422
    assert any(word in reply.json()["detail"] for word in cause.split("|"))


def test_a_huge_body_is_refused(server):
    assert server.http.post("/api/tables", json={"seats": [ADA] * 5000}).status_code == 413


def test_a_page_on_another_site_is_refused(server):
    headers = {"Origin": "http://elsewhere.example"}
    assert (
        server.http.post("/api/tables", json={"seats": [ADA, GREEDY]}, headers=headers).status_code
        == 403
    )


def test_the_oracle_firms_up_to_thousands_of_rounds_for_each_move(server):
    seat = server.stage(MY_TURN)
    first, *_, last = map(json.loads, seat.post("/oracle").text.splitlines())
    assert (first["status"], last["status"]) == ("thinking", "final")
    assert sorted(ranked["move"] for ranked in last["moves"]) == sorted(seat.view()["legal"])
    assert first["moves"][0]["playouts"] < last["moves"][0]["playouts"] >= 2000
    for ranked in first["moves"] + last["moves"]:
        assert ranked.keys() == {*RankedMove.__annotations__, "why_wording"}
        assert bool(ranked["why"]) == bool(ranked["why_wording"])
    assert last["moves"][0]["why_wording"] == last["why_wording"]


def test_the_oracle_answers_only_on_your_turn(server):
    assert server.open(ADA, {}).post("/oracle").status_code == 409


@pytest.mark.parametrize(
    ("headers", "found"),
    [({}, True), ({"X-Forwarded-For": "203.0.113.9"}, False), ({"Host": "games.local"}, False)],
)
def test_games_against_bots_are_open_to_any_browser_on_this_machine_only(server, headers, found):
    with httpx.Client(base_url=server.url, trust_env=False) as first:
        first.post("/page/visit")
        alone = first.post("/api/tables", json={"seats": [ADA, GREEDY]}).json()["id"]
        with_guest = first.post("/api/tables", json={"seats": [ADA, {}]}).json()["id"]
        assert {alone, with_guest} <= {
            game["id"] for game in first.post("/page/visit").json()["games"]
        }
    with httpx.Client(base_url=server.url, headers=headers, trust_env=False) as second:
        listed = {game["id"] for game in second.post("/page/visit").json()["games"]}
        assert (alone in listed, with_guest in listed) == (found, False)
        assert second.get(f"/api/tables/{alone}").status_code == (200 if found else 403)


def test_the_routes_and_the_view_are_described(server):
    described = server.http.get("/openapi.json").json()
    assert "/api/tables/{table_id}/moves" in described["paths"]
    fields = described["components"]["schemas"]["TableView"]["properties"]
    assert fields.keys() == server.stage(MY_TURN).view().keys()


def test_scripts_have_their_type_and_are_kept_while_the_page_is_revalidated(server):
    script = server.http.get(script_of(server))
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["cache-control"] == "max-age=31536000"
    page = server.http.get("/")
    assert page.headers["cache-control"] == "no-cache"
    for etag, status in [(page.headers["etag"], 304), ('W/"older"', 200)]:
        assert server.http.get("/", headers={"If-None-Match": etag}).status_code == status
    assert server.http.get("/web/%2e%2e/api.py").status_code == 404


def test_the_server_makes_the_unseen_picks_and_refuses_to_be_told_them(server):
    hands = "6-6 6-1 trade 5-5", "6-2 4-0 2-3 2-5"
    seat = server.stage(
        record_of(*hands, preset="deluxe", moves="0 plays 6-1 on 0, 1 plays 6-2 on 1")
    )
    trade = "0 plays trade with 1 giving 5-5"
    # The same answer for a right guess and a wrong one, so that a hand can't be probed.
    right, wrong = (seat.move(f"{trade} taking {guess}") for guess in ("4-0", "1-1"))
    assert (right.status_code, right.json()) == (422, wrong.json())
    view = seat.move(trade).json()
    assert view["hand"] in (["4-0"], ["3-2"], ["5-2"])
    assert view["moves"][-1] == f"{trade} taking {view['hand'][0]}"
