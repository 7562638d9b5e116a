import re
import time
from dataclasses import replace

import httpx
import pytest

from mexican_train.clubs.roles import MAX_WAITING_CLAIMS, Roles
from mexican_train.server.page_api import club_nights, club_people, clubs
from mexican_train.storage import visitor
from tests.clubs.clubhouse import Visitor, cell

# Every field that any of the routes takes.
ANY_BODY = {
    "name": "Eve",
    "names": ["Eve"],
    "id": 1,
    "day": "2027-01-12",
    "people": [4, 5],
    "tables": 1,
    "table": 1,
    "playing": False,
    "person": 5,
    "allowed": True,
    "secret": "x",
}
# Anybody may begin a club of their own, try a link, and say who they are.
OPEN = {"POST /page/clubs", "POST /page/clubs/{club_id}/organizers", "PUT /page/clubs/{club_id}/me"}


def allow(organizer, member, person):
    member("PUT", "/me", person=person)
    organizer("PUT", f"/claims/{member('GET')['you']['id']}", allowed=True)


def let_in(organizer, key):
    friend = organizer.friend(key)
    friend("POST", "/organizers", name=key, **organizer("POST", "/links"))
    return friend


def organizer_ids(organizer):
    return [each["id"] for each in organizer("GET")["organizing"]["organizers"]]


@pytest.mark.parametrize("key", ["", "stranger", "member", "removed"])
def test_only_an_organizer_can_change_anything_by_any_route(host, key):
    ada = Visitor.with_a_club(host)
    ada.seats(range(4))
    allow(ada, ada.friend("member"), 0)
    let_in(ada, "removed")
    ada("DELETE", f"/organizers/{organizer_ids(ada)[1]}")
    before, eve, pad = ada("GET"), ada.friend(key), ada.pads()[0]
    routes = [r for module in (clubs, club_nights, club_people) for r in module.router.routes]
    changes = {f"{method} {r.path}" for r in routes for method in r.methods - {"GET"}} - OPEN
    assert len(changes) > 15
    for method, template in map(str.split, changes):
        path = re.sub(r"{\w+}", "0", template.replace("{club_id}", ada.club_id))
        refusal = eve.refusal(method, f"{path}?club_id={ada.club_id}", **ANY_BODY)
        assert refusal == "club.not_an_organizer", template
    assert eve.tries("PUT", cell(pad, "Ben", 0), entry=1).status_code == 403
    assert eve.tries("PUT", f"/page/pads/{pad['id']}/scoring", missed="nothing").status_code == 403
    assert ada("GET") == before
    assert eve("GET") | {"you": None} == before | {"organizing": None}


def test_a_member_posts_their_own_scores_on_the_latest_night_once_they_are_allowed(host):
    ada = Visitor.with_a_club(host)
    ada.seats(range(3))
    ben, pad = ada.friend("ben"), ada.pads()[0]
    own = cell(pad, "Ben", 0)
    ben("PUT", "/me", person=1)
    assert ben.tries("PUT", own, entry=7).status_code == 403
    seen = ben.pads()[0]["version"]
    allow(ada, ben, 1)
    assert ben("GET", f"/page/pads/{pad['id']}?seen={seen}")["posting"]["yours"] == [1]
    assert ben("PUT", own, entry=7)["players"][1]["total"] == 7
    assert [club["id"] for club in ben("GET", "/page/clubs")] == [ada.club_id]

    ben("PUT", "/me", person=2)
    assert ben.tries("PUT", cell(pad, "Cy", 0), entry=7).status_code == 403
    allow(ada, ben, 1)
    ada.seats(range(3))
    assert ben.tries("PUT", own, entry=0).status_code == 403
    ben.scores(tonight := ben.pads()[0], 0, Ben=3)
    ada("PUT", f"/claims/{ben('GET')['you']['id']}", allowed=False)
    assert ben.tries("PUT", cell(tonight, "Ben", 1), entry=0).status_code == 403


def test_the_night_says_which_table_has_a_score_to_settle(host):
    ada = Visitor.with_a_club(host, rounds=1)
    ada.seats(range(2))
    allow(ada, ben := ada.friend("ben"), 1)
    ada.scores(pad := ada.pads()[0], 0, Ada=0, Ben=31)
    ben.scores(pad, 0, Ben=13)
    assert ada("GET")["night"]["tables"][0]["disputes"] == 1
    ada.scores(pad, 0, Ben=13)
    assert ada("GET")["night"]["tables"][0]["disputes"] == 0


def test_a_pad_that_a_member_has_open_learns_that_a_later_night_has_begun(host):
    ada = Visitor.with_a_club(host)
    ada.seats(range(2))
    allow(ada, ben := ada.friend("ben"), 1)
    (pad,) = ben.pads()
    ada.seats(range(2))
    assert ben("GET", f"/page/pads/{pad['id']}?seen={pad['version']}")["posting"]["yours"] == []


def test_not_even_an_organizer_changes_a_tables_players_from_its_pad(host):
    ada = Visitor.with_a_club(host)
    ada.seats(range(3))
    pad = f"/page/pads/{ada.pads()[0]['id']}"
    for method, path in [("POST", "/players"), ("PUT", "/players/0"), ("DELETE", "/players/0")]:
        assert ada.tries(method, pad + path, name="Eve", round=0).status_code == 403
    assert ada.tries("DELETE", pad).status_code == 403


def test_a_link_lets_in_one_organizer_within_fifteen_minutes(host, monkeypatch):
    ada = Visitor.with_a_club(host)
    first, second = ada("POST", "/links"), ada("POST", "/links")
    ben, cy = ada.friend("ben"), ada.friend("cy")
    ada("POST", "/organizers", name="Ada", **first)
    assert ben.refusal("POST", "/organizers", name=" ", **first) == "name.blank_player"
    ben("POST", "/organizers", name="Ben", **first)
    ben.seats(range(2))
    ben.scores(ben.pads()[0], 0, Ada=3)
    assert cy.refusal("POST", "/organizers", name="Cy", **first) == "club.link_void"
    later = time.time() + 15 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert cy.refusal("POST", "/organizers", name="Cy", **second) == "club.link_void"


def test_an_organizer_removes_only_those_who_came_later_and_their_links_go_too(host):
    ada = Visitor.with_a_club(host)
    ben = let_in(ada, "ben")
    first, second = organizer_ids(ada)
    spare = ben("POST", "/links")
    assert ben.refusal("DELETE", f"/organizers/{first}") == "club.organizer_stays"
    assert ben.refusal("DELETE") == "club.not_the_first"
    ada("DELETE", f"/organizers/{second}")
    assert ben.refusal("POST", "/organizers", name="Ben", **spare) == "club.link_void"
    assert ada.refusal("DELETE", f"/organizers/{first}") == "club.organizer_stays"
    cy = let_in(ada, "cy")
    ada("DELETE", f"/organizers/{first}")
    assert (ada("GET")["organizing"], len(organizer_ids(cy))) == (None, 1)


def vouched_for(host, organizer):
    """A new browser, which the server's computer has let in as the club's first organizer."""
    listed = host.request("computer", "GET", "/page/players").json()["organizers"]
    first = next(each for each in listed if each["club"] == organizer.club_id)
    assert (first["club_name"], first["name"]) == ("Tuesdays", "")
    link = host.request("computer", "POST", "/page/players/organizer-key", json=first).json()
    cookies = host.request("", "PUT", "/page/me", json=link).cookies
    return organizer.friend("; ".join(["", *(f"{name}={key}" for name, key in cookies.items())]))


def test_the_computer_leads_back_an_organizer_who_has_never_played_a_game_here(host):
    ada = Visitor.with_a_club(host, key="lost")
    found = vouched_for(host, ada)
    assert [club["id"] for club in found("GET", "/page/clubs")] == [ada.club_id]
    found.seats(range(2))
    found.scores(found.pads()[0], 0, Ada=3)
    # A club's pad has no keeper to be led back.
    keepers = host.request("computer", "GET", "/page/players").json()["keepers"]
    assert {each["pad"] for each in keepers}.isdisjoint(pad["id"] for pad in found.pads())

    first = {"club": ada.club_id, "id": organizer_ids(ada)[0]}
    afar = {"transport": httpx.ASGITransport(host.app, client=("203.0.113.8", 1))}
    far_away = replace(host, client=httpx.AsyncClient(base_url="http://localhost", **afar))
    address = "/page/players/organizer-key"
    assert Visitor(far_away, "eve").refusal("POST", address, **first) == (
        "player.only_at_the_computer"
    )
    assert ada.refusal("POST", address, **first | {"id": "gone"}) == "player.not_organizing"


def test_a_device_that_the_computer_let_in_cannot_shut_an_organizer_out(host):
    ada = Visitor.with_a_club(host, key="at home")
    found = vouched_for(host, ada)
    let_in(found, "eve")
    first, second = organizer_ids(ada)
    assert found.refusal("DELETE", f"/organizers/{first}") == "player.only_vouched"
    assert found.refusal("DELETE") == "player.only_vouched"
    assert [one["removable"] for one in found("GET")["organizing"]["organizers"]] == [False, True]
    assert [one("GET")["organizing"]["may_delete"] for one in (ada, found)] == [True, False]
    ada("DELETE", f"/organizers/{second}")


def test_no_hash_of_a_key_or_a_secret_reaches_a_browser(host):
    ada = Visitor.with_a_club(host)
    allow(ada, let_in(ada, "ben"), 1)
    ada("POST", "/links")
    assert not re.search("[0-9a-f]{64}", ada.tries("GET").text)


def test_a_flood_of_claims_pushes_out_only_those_that_wait():
    roles = Roles.begun_by(organizer := visitor.Visitor(player="organizer"))
    roles.claim(organizer, 0)
    for number in range(MAX_WAITING_CLAIMS + 5):
        roles.claim(visitor.Visitor(player=f"{number}"), 1)
    assert len(roles.claims) == 1 + MAX_WAITING_CLAIMS
    assert roles.claim_of(organizer).allowed
