import httpx
import pytest

from tests.serving import eventually

KEPT = "/page/kept-rules"


@pytest.fixture
def tablet(server):
    """A browser that has its player cookie, and counts as being on another machine."""
    with httpx.Client(base_url=server.url, headers={"Via": "1.1 home"}, trust_env=False) as client:
        client.post("/page/visit")
        yield client


def test_kept_rules_come_back_with_every_option_until_they_are_removed(tablet):
    tablet.post(KEPT, json={"name": " Gran's  way ", "rules": {"preset": "deluxe", "set": 9}})
    (kept,) = tablet.get(KEPT).json()
    deluxe = tablet.post("/page/visit").json()["presets"]["deluxe"]
    assert (kept["name"], kept["options"]) == ("Gran's way", deluxe | {"set": 9})
    assert tablet.delete(f"{KEPT}/{kept['id']}").json() == []


@pytest.mark.parametrize(
    ("name", "rules", "cause"),
    [
        (" ", {}, "The name of your rules can't be blank"),
        ("x" * 41, {}, "over 40 characters"),
        ("Ours", {"set": 6, "rounds": 9}, "from 1 to 7"),
    ],
)
def test_a_bad_name_or_bad_rules_are_refused_and_not_kept(tablet, name, rules, cause):
    reply = tablet.post(KEPT, json={"name": name, "rules": rules})
    assert (reply.status_code, tablet.get(KEPT).json()) == (422, [])
    assert cause in reply.json()["detail"]


def test_a_browser_without_cookies_is_told_why_it_cannot_keep_rules(tablet):
    tablet.cookies.clear()
    assert "allows cookies" in tablet.post(KEPT, json={"name": "A", "rules": {}}).json()["detail"]


def test_kept_rules_outlast_a_kill_and_a_change_of_browser_and_port(own_server):
    own_server.http.post("/page/visit")
    own_server.http.post(KEPT, json={"name": "Sunday", "rules": {}})
    own_server.kill()
    own_server.start()
    own_server.http.post("/page/visit")
    assert [kept["name"] for kept in own_server.http.get(KEPT).json()] == ["Sunday"]


def test_a_game_is_timed_by_its_rules_and_one_that_cannot_be_dealt_is_refused(tablet):
    def timed(players, **rules):
        return tablet.post("/page/game-length", json={"rules": rules, "players": players})

    assert eventually(lambda: timed(4, order="down_and_up").json(), 200)["rounds"] == 26
    assert timed(4, order="down_and_up", target=100).json()["rounds"] < 13
    assert timed(4, set=6, hand_size=8).status_code == 422
    assert timed(9).status_code == 422
