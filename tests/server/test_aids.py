from collections import Counter

import pytest

from tests.support import random_turns, record_of, stored_record


def unseen(seat, token=None):
    headers = {"Authorization": f"Bearer {token or seat.token}"}
    return seat.server.http.get(f"/page/tables/{seat.id}/unseen", headers=headers)


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
def test_the_unseen_are_as_many_as_are_hidden_on_anybodys_turn(server, preset):
    for turn, game in enumerate(random_turns(3, {"preset": preset, "set": 9}, seed=1)):
        if turn % 7 == 0:
            seat = server.stage(game.record(), bot=None)
            view, listed = seat.view(), unseen(seat).json()["unseen"]
            assert len(listed) == view["boneyard"] + sum(view["hand_sizes"][1:])
            assert not Counter(game.view(1)["hand"] + game.view(2)["hand"]) - Counter(listed)


def test_the_answer_is_the_same_wherever_the_hidden_dominoes_lie(server):
    moves = "0 plays 6-1 on mexican, 1 draws, 1 passes"
    first, second = (
        unseen(server.stage(record_of("6-6 6-1 1-2", rosas, boneyard="0-0", moves=moves))).json()
        for rosas in ("4-4 5-4 3-2", "5-5 2-0 4-3")
    )
    assert first == second
    assert first["proofs"] == ["Rosa had no 1 or 6 when she drew. She still has none."]


def test_nothing_is_listed_between_rounds_or_for_a_stranger(server):
    seat = server.stage(stored_record("round-blocked"))
    assert unseen(seat).json() == {
        "in_play": False,
        "unseen": [],
        "proofs": [],
        "proof_wordings": [],
    }
    assert unseen(seat, token="wrong").status_code == 403
