import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.serving import live, next_frame, next_view
from tests.support import record_of

MY_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4")


def test_every_move_arrives_in_order_and_no_frame_holds_a_hidden_domino(server):
    seat = server.open({"name": "Ada"}, {"bot": "greedy"}, {"bot": "planner"}, rounds=1)
    with live(seat, {"token": seat.token, "since": 1}) as socket:
        seq = 0
        while not (view := next_view(socket))["result"]:
            assert view["seq"] == (seq := seq + 1)
            seen = view["hand"] + [tile for train in view["trains"] for tile in train["tiles"]]
            named = {frozenset(pair) for pair in re.findall(r"(\d+)-(\d+)", json.dumps(view))}
            assert named == {frozenset(tile.split("-")) for tile in seen}
            if view["legal"]:
                seat.move(view["legal"][0])
    assert view["finished"]


def test_a_connection_starts_with_the_present_view(server):
    seat = server.stage(MY_TURN)
    with live(seat) as socket:
        assert next_view(socket) | {"earlier_rounds": []} == seat.view()


@pytest.mark.parametrize(
    ("greeting", "code"), [({}, 4401), ({"token": "guess"}, 4403), ("hello", 4422)]
)
def test_a_stranger_is_told_why_and_nothing_else(server, greeting, code):
    with live(server.stage(MY_TURN), greeting) as socket:
        assert json.loads(socket.recv()).keys() == {"detail", "code", "values"}
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv()
    assert closed.value.rcvd.code == code


def test_a_page_on_another_site_cannot_connect(server):
    seat = server.stage(MY_TURN)
    with pytest.raises(InvalidStatus, match="403"), live(seat, origin="http://elsewhere.example"):
        pass


def test_a_spectator_needs_no_token_and_gets_no_hand(server):
    with live(server.stage(MY_TURN), {"watch": True}) as socket:
        view = next_view(socket)
    assert (view["seat"], view["hand"], view["legal"], view["hand_sizes"]) == (None, [], [], [3, 4])


def test_the_others_see_who_is_away_and_hear_a_phrase(server):
    ada, ben = server.stage_friends(MY_TURN)
    with live(ada) as socket:
        assert next_frame(socket, "company")["away"] == [1]
        with live(ben):
            assert next_frame(socket, "company")["away"] == []
            assert ben.page("POST", "/phrases", phrase="<script>").status_code == 422
            ben.page("POST", "/phrases", phrase="Hello!")
            assert next_frame(socket, "said") == {
                "seat": 1,
                "phrase": "Hello!",
                "phrase_wording": {"code": "phrase.hello", "values": {}},
            }
        assert next_frame(socket, "company")["away"] == [1]


def test_a_frame_over_the_limit_closes_the_socket(server):
    with (
        live(server.stage(MY_TURN), {"token": "x" * 5000}) as socket,
        pytest.raises(ConnectionClosed) as closed,
    ):
        socket.recv()
    assert closed.value.rcvd.code == 1009
