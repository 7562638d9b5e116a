import pytest

from tests.serving import Seat
from tests.support import record_of

OPENING = record_of("6-1 1-2 2-3 5-5", "6-5 5-4 4-2 0-0", preset="traditional")
CHAIN = ["0 plays 6-1 on 0", "0 plays 1-2 on 0", "0 plays 2-3 on 0"]


def ask(seat, path, moves=(), seq=None):
    return seat.server.http.post(
        f"/page/tables/{seat.id}/chain{path}",
        headers={"Authorization": f"Bearer {seat.token}"},
        json={"seq": seat.view()["seq"] if seq is None else seq, "moves": list(moves)},
    )


def my_moves(seat):
    return [move for move in seat.view()["moves"] if move.startswith("0")]


def test_a_draft_shows_the_chain_and_stores_nothing(server):
    seat = server.stage(OPENING)
    before = seat.view()
    draft = ask(seat, "/draft", CHAIN[:2]).json()
    assert draft["hand"] == ["3-2", "5-5"]
    assert draft["trains"][0]["tiles"] == ["6-1", "1-2"]
    assert draft["legal"] == CHAIN[2:]
    assert seat.view() == before


@pytest.mark.parametrize("spare", ["5-5", ""])
def test_a_draft_that_ends_the_turn_or_the_round_shows_nothing_of_another_hand(server, spare):
    other = "6-5 5-4 4-2 0-0" if spare else "6-5 5-4 4-2"
    seat = server.stage(record_of(f"6-1 1-2 2-3 {spare}", other, preset="traditional"))
    reply = ask(seat, "/draft", CHAIN)
    assert set(reply.json()) == {"moves", "hand", "trains", "legal"}
    assert reply.json()["legal"] == []
    assert not any(domino in reply.text for domino in other.split())


def test_a_draft_never_draws(server):
    seat = server.stage(record_of("1-2 2-3", "6-5 5-4", preset="traditional"))
    assert seat.view()["legal"] == ["0 draws"]
    assert ask(seat, "/draft", ["0 draws"]).status_code == 422


def test_a_draft_answers_alike_whatever_the_next_player_holds(server):
    seat = server.stage(OPENING)
    held, not_held = (ask(seat, "/draft", [*CHAIN, f"1 plays {d} on 1"]) for d in ("6-5", "6-4"))
    assert (held.status_code, held.text) == (422, not_held.text)


def test_a_chain_that_could_go_on_is_stored_with_a_stop(server):
    seat = server.stage(OPENING)
    assert ask(seat, "", CHAIN[:2]).json()["to_move"] == 1
    assert my_moves(seat) == [*CHAIN[:2], "0 stops"]


def test_a_chain_that_ends_by_itself_needs_no_stop(server):
    seat = server.stage(OPENING)
    assert ask(seat, "", CHAIN).status_code == 200
    assert my_moves(seat) == CHAIN


@pytest.mark.parametrize("moves", [[], [CHAIN[0], CHAIN[2]], ["0 plays 6-1 on mexican"], ["6-1"]])
def test_a_chain_with_any_fault_is_refused_whole(server, moves):
    seat = server.stage(OPENING)
    assert ask(seat, "", moves).status_code == 422
    assert my_moves(seat) == []


def test_a_chain_needs_the_seats_token_and_the_present_seq(server):
    seat = server.stage(OPENING)
    seq = seat.view()["seq"]
    assert ask(seat, "", CHAIN, seq - 1).status_code == 409
    assert ask(Seat(server, seat.id, "wrong"), "/draft", CHAIN, seq).status_code == 403


def test_there_is_no_draft_without_a_chain_opening(server):
    seat = server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-2"))
    assert ask(seat, "/draft", CHAIN[:1]).status_code == 422


def test_the_best_chain_is_only_a_draft(server):
    seat = server.stage(OPENING)
    assert ask(seat, "/best").json()["moves"] == CHAIN
    assert my_moves(seat) == []
