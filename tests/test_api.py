import pytest

from mexican_train import BadInputError, Game, IllegalMoveError
from tests.support import recorded


def test_a_seed_fixes_the_shuffle():
    first, again, other = (Game(["Ada", "Ben"], seed=seed).record() for seed in (1, 1, 2))
    assert first == again != other


def test_play_goes_on_from_where_a_record_ends():
    game = recorded("proofs-2-players")
    game.play("1 PLAYS 0|5 on 1")
    assert game.record()["rounds"][0]["moves"][-1] == "1 plays 5-0 on 1"


@pytest.mark.parametrize(
    ("name", "why"), [("proofs-2-players", "isn't finished"), ("round-blocked", "is over")]
)
def test_a_round_is_dealt_only_when_one_is_due(name, why):
    with pytest.raises(IllegalMoveError, match=why):
        recorded(name).deal()


@pytest.mark.parametrize(
    ("seat", "why"),
    [(-1, "no seat -1 "), (3, "no seat 3 "), ("0", 'no seat "0" '), (None, "Nobody is to move")],
)
def test_a_view_needs_a_real_seat(seat, why):
    with pytest.raises(BadInputError, match=why):
        recorded("round-blocked").view(seat)


def test_one_name_is_not_taken_for_a_list_of_letters():
    with pytest.raises(BadInputError, match="list of names"):
        Game("Ada")
