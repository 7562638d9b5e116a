"""Drawing until you can play. The station is 6-6."""

from functools import partial

import pytest

from mexican_train import IllegalMoveError
from tests.rules.positions import first_position, hand, locomotives, play
from tests.support import game_of

until_play = partial(game_of, draws="until_play")


def test_you_draw_until_something_fits_and_must_play_that():
    game = until_play("6-6 2-1 3-1", "6-5 5-4 4-3", boneyard="4-0 5-0 6-2 6-3")
    for _ in range(3):
        assert game.legal_moves == ["0 draws"]
        game.play("0 draws")
    assert game.legal_moves == ["0 plays 6-2 on 0", "0 plays 6-2 on mexican"]
    assert play(game, "0 plays 6-2 on 0").to_move == 1
    assert (hand(game, 0), locomotives(game)) == (["2-1", "3-1", "4-0", "5-0"], [False, False])


def test_you_may_not_pass_while_the_boneyard_lasts():
    game = until_play("6-6 2-1", "6-5 5-4", boneyard="4-0", moves="0 draws")
    with pytest.raises(IllegalMoveError, match="draws until something fits or the boneyard"):
        game.play("0 passes")


def test_when_the_boneyard_runs_out_you_pass_and_your_locomotive_goes_on():
    def drew_the_last_in_vain(view):
        draws = [f"{view['seat']} draws"] * 2
        return view["moves"][-2:] == draws and view["legal"] == [f"{view['seat']} passes"]

    game = first_position(2, {"set": 6, "draws": "until_play"}, drew_the_last_in_vain)
    seat = game.to_move
    assert game.view()["boneyard"] == 0
    assert locomotives(play(game, f"{seat} passes"))[seat]


def test_the_player_of_a_double_draws_until_it_is_covered():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 plays 1-1 on 0, 0 draws, 0 draws"
    game = until_play("6-6 6-1 1-1 3-2", "6-5 5-4 4-3 2-0", boneyard="6-2 4-1", moves=moves)
    assert game.legal_moves == ["0 plays 1-4 on 0"]


def test_a_last_double_that_needs_a_cover_is_drawn_for_in_the_same_way():
    moves = (
        "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 plays 1-1 on 0, 0 draws, 0 draws, 0 plays 1-4 on 0"
    )
    game = until_play(
        "6-6 6-1 1-1", "6-5 5-4 4-3", boneyard="6-2 4-1", moves=moves, last_double="cover"
    )
    assert (hand(game, 0), game.to_move) == (["6-2"], 1)


def test_a_word_that_can_be_played_fits_and_one_that_cannot_does_not():
    game = until_play("6-6 2-1", "6-5 5-4", boneyard="twist reverse", word_dominoes=True)
    assert play(game, "0 draws").legal_moves == ["0 draws"]
    assert play(game, "0 draws").legal_moves == ["0 plays reverse"]


def test_in_a_chain_opening_only_your_own_train_counts_and_the_chain_goes_on():
    options = {"opening": "chain", "word_dominoes": True}
    game = until_play("6-6 2-1 3-0", "6-5 5-4 4-3", boneyard="skip 6-2", **options)
    assert play(game, "0 draws, 0 draws").legal_moves == ["0 plays 6-2 on 0"]
    assert play(game, "0 plays 6-2 on 0").legal_moves == ["0 plays 2-1 on 0", "0 stops"]


def test_the_draw_domino_still_forces_one_draw():
    hands = "6-6 draw 2-1", "6-5 5-4 4-3"
    game = until_play(
        *hands, boneyard="3-0", moves="0 plays draw on 1, 1 draws", word_dominoes=True
    )
    assert game.legal_moves == ["1 plays 6-5 on 1", "1 plays 6-5 on mexican"]


def test_a_starter_who_must_start_their_own_train_still_draws_none():
    assert until_play("6-6 2-1", "6-5 5-4", starter="own_train").legal_moves == ["0 passes"]
