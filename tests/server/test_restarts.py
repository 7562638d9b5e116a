import os
import socket

from mexican_train.kernel.compiling import CACHE_SETTING
from tests.serving import Server
from tests.support import record_of


def test_an_acknowledged_move_outlasts_a_kill(own_server):
    seat = own_server.open({"name": "Ada"}, {"bot": "random"}, {"bot": "planner"})
    acknowledged = seat.move(seat.settled()["legal"][0]).json()
    own_server.kill()
    own_server.start()
    view = seat.settled()
    assert view["moves"][: len(acknowledged["moves"])] == acknowledged["moves"]
    own_server.kill()
    own_server.start()
    assert seat.view() == view


def test_a_bot_whose_turn_was_cut_short_takes_it_at_the_next_visit(server):
    seat = server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-2", moves="0 plays 6-1 on 0"))
    assert seat.settled()["moves"][1].startswith("1 plays 6-5")


def test_a_busy_port_is_passed_over_with_a_word(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as occupier:
        busy = occupier.getsockname()[1]
        server = Server(tmp_path).start(port=busy)
        try:
            assert server.http.get("/healthz").status_code == 200
        finally:
            server.kill()
    assert server.url.startswith("http://127.0.0.1:")
    assert f"Port {busy} is busy" in server.log


def test_on_the_very_first_start_play_begins_before_the_kernel_is_compiled(tmp_path):
    with Server(tmp_path, env=os.environ | {CACHE_SETTING: str(tmp_path)}) as server:
        seat = server.stage(record_of("6-1 1-2 3-3", "6-6 6-5 6-4"), bot="oracle")
        assert seat.settled()["legal"]
        lines = seat.post("/oracle").text.splitlines()
    assert '"warming"' in lines[0]
    assert '"final"' in lines[-1]
