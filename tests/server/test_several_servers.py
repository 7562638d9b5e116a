"""Two real servers on one PostgreSQL, which are stopped in the middle of play."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from mexican_train import Game
from tests.serving import SEEDED_COMMAND, Seat, Server, eventually, live, next_frame, next_view
from tests.support import record_of

ADAS_TURN = record_of("6-6 6-1 1-2 2-3 3-3", "6-5 5-4 4-2 4-4 2-2")


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """Both start at once, so both find the database empty."""
    database = postgres.new_database()
    servers = [
        Server(tmp_path_factory.mktemp("server"), SEEDED_COMMAND, database) for _ in range(2)
    ]
    with ThreadPoolExecutor() as pool:
        yield list(pool.map(Server.start, servers))
    for server in servers:
        server.kill()
        assert "Traceback" not in server.log


def through(server, seat):
    return Seat(server, seat.id, seat.token)


def test_players_on_two_servers_see_each_others_moves_phrases_and_absence(pair):
    ada, ben = pair[0].stage_friends(ADAS_TURN)
    ben = through(pair[1], ben)
    with live(ada) as socket:
        assert next_frame(socket, "company")["away"] == [1]
        with live(ben) as bens:
            assert next_frame(socket, "company")["away"] == []
            eventually(lambda: next_frame(bens, "company")["away"] == [])
            ada.move("0 plays 6-1 on 0")
            assert next_view(bens)["moves"] == ["0 plays 6-1 on 0"]
            ben.page("POST", "/phrases", phrase="Nice play!")
            assert next_frame(socket, "said")["phrase"] == "Nice play!"
        assert next_frame(socket, "company")["away"] == [1]


def test_no_session_is_sticky_and_each_bot_moves_once(pair):
    seat = pair[0].open({"name": "Ada"}, *[{"bot": "random"}] * 3, set=6, rounds=2)
    one, other = seat, through(pair[1], seat)
    with live(other, {"token": seat.token, "since": 1}) as socket:
        while not (view := one.settled())["finished"]:
            one, other = other, one
            move = {"seq": view["seq"], "move": view["legal"][0]} if view["legal"] else {}
            assert one.post("/moves" if move else "/ready", **move).status_code == 200
        told = [next_view(socket)["seq"]]
        while told[-1] < view["seq"]:
            told.append(next_view(socket)["seq"])
    assert told == sorted(set(told))
    assert Game.from_record(one.request("GET", "/record").json()).totals == view["totals"]


def test_no_acknowledged_move_is_lost_when_the_database_crashes_or_a_server_is_killed(
    pair, postgres
):
    ada, ben = pair[0].stage_friends(ADAS_TURN)
    ben = through(pair[1], ben)
    with live(ben) as socket:
        seq = ada.move("0 plays 6-1 on 0").json()["seq"]
        postgres.crash()
        try:
            refused = ben.post("/moves", seq=seq, move="1 plays 6-5 on 1")
        finally:
            postgres.start()
        assert (refused.status_code, "can't reach its database" in refused.text) == (503, True)
        assert ben.post("/moves", seq=seq, move="1 plays 6-5 on 1").status_code == 200
        acknowledged = ada.move("0 plays 1-2 on 0").json()["moves"]
        pair[0].kill()
        eventually(lambda: next_view(socket)["moves"] == acknowledged)
    assert through(pair[1], ada).view()["moves"] == acknowledged
    pair[0].start()
