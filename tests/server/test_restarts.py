import socket
import sys

import pytest
import segno

from mexican_train.cli.serve import invite_phones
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


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
def test_a_disk_that_takes_no_more_refuses_the_move_and_play_goes_on_once_it_does(server):
    import resource

    seat = server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-2"))
    before = seat.view()
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        refused, during = seat.move("0 plays 6-1 on 0"), seat.view()
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert (refused.status_code, "may be full" in refused.text, during) == (503, True, before)
    assert seat.move("0 plays 6-1 on 0").status_code == 200


def test_lan_prints_the_address_and_a_qr_code_of_it(capsys):
    invite_phones(["http://192.168.1.20:8712/"])
    first, _, *picture = capsys.readouterr().out.splitlines()
    rows = [
        [" ▄▀█".index(block) >> half & 1 for block in line] for line in picture for half in (1, 0)
    ]
    wanted = segno.make_qr(first.split()[-1]).matrix
    assert [bytearray(row[2:-2]) for row in rows[2:-3]] == list(wanted)
    assert first.endswith(" http://192.168.1.20:8712/")
