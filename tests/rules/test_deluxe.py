"""Where Deluxe departs from Classic. The station is 6-6 unless a test says otherwise."""

from collections import Counter

import pytest

from mexican_train import Game, IllegalMoveError
from tests.rules.positions import deluxe, locomotives, play, random_game, rounds_of, targets, train
from tests.support import NAMES

WORDS = ["wild", "draw", "skip", "reverse", "trade", "twist", "derail"]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_set_has_105_dominoes_with_two_of_each_word_and_hands_are_of_seven(players):
    deal = Game(NAMES[:players], {"preset": "deluxe"}, seed=1).record()["rounds"][0]
    dealt = Counter(tile for pile in [*deal["hands"], deal["boneyard"]] for tile in pile)
    assert dealt.total() == 105
    assert {tile: n for tile, n in dealt.items() if n > 1} == dict.fromkeys(WORDS, 2)
    assert {len(hand) for hand in deal["hands"]} == {7}


def test_in_the_first_round_seat_0_draws_first_and_the_drawing_goes_around():
    view = deluxe("1-2 3-4", "6-1 5-5", "2-2 3-3", boneyard="0-1 skip 0-2 0-3 6-6").view()
    assert (view["station_draws"], view["station_placer"]) == ([0, 1, 2, 0, 1], 1)


def test_the_last_rounds_winner_draws_first():
    rules = {"preset": "deluxe", "set": 6, "hand_size": 3}
    drawn = [
        (scores, played["station_draws"][0])
        for game in (random_game(3, rules, seed) for seed in range(4))
        for scores, played in zip(game.scores, rounds_of(game)[1:], strict=False)
        if played["station_draws"]
    ]
    assert {first for _, first in drawn} == {0, 1, 2}
    assert all(first == scores.index(min(scores)) for scores, first in drawn)


def test_a_tie_for_the_last_round_goes_to_the_lower_seat():
    # Seat 1 goes out, and seat 0 is left with the 0-0, which also scores nothing.
    moves = "1 plays 6-1 on 1, 0 plays 6-2 on 0, 1 plays 1-4 on 1, 0 plays 2-2 on 0"
    moves += ", 0 plays 2-3 on 0, 1 plays 4-5 on 1"
    record = deluxe("6-2 2-2 2-3 0-0", "6-6 6-1 1-4 4-5", moves=moves, rounds=2).record()
    record["rounds"] += deluxe("1-2 2-3 3-4 4-5", "0-1 0-2 0-3 0-4").record()["rounds"]
    game = Game.from_record(record)
    assert (game.scores, game.view(0)["station_draws"][0]) == ([[0, 0]], 0)


def test_whoever_places_the_station_starts_their_own_train_and_no_other():
    assert deluxe("6-6 6-1 skip", "6-5 5-4 4-2").legal_moves == ["0 plays 6-1 on 0"]


def test_the_starter_may_start_with_a_wild():
    game = deluxe("6-6 wild 1-2", "6-5 5-4 4-2")
    assert game.legal_moves == [f"0 plays wild as 6-{far} on 0" for far in range(7)]


def test_a_starter_who_cannot_start_gets_a_locomotive_and_does_not_draw():
    game = deluxe("6-6 1-2 reverse", "6-5 5-4 4-2")
    assert game.legal_moves == ["0 passes"]
    assert locomotives(play(game, "0 passes")) == [True, False]


def test_the_other_players_draw_on_their_first_turn_as_usual():
    assert deluxe("6-6 6-1 1-2", "5-5 5-4 4-2", moves="0 plays 6-1 on 0").legal_moves == ["1 draws"]


BOTH_MARKED = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 draws, 0 passes, 1 draws, 1 passes, 0 draws"


@pytest.mark.parametrize(
    ("drawn", "move"),
    [
        ("1-3", "1-3 on 0"),
        ("5-3", "5-3 on 1"),
        ("6-3", "6-3 on mexican"),
        ("reverse", "reverse"),
        ("skip", "skip on 1"),
    ],
)
def test_your_locomotive_comes_off_when_you_play_any_domino_anywhere(drawn, move):
    game = deluxe("6-6 6-1 2-2", "6-5 4-4 4-2", boneyard=f"0-0 3-3 {drawn}", moves=BOTH_MARKED)
    assert locomotives(game) == [True, True]
    assert locomotives(play(game, f"0 plays {move}")) == [False, True]


def test_while_your_train_is_empty_you_may_not_start_another_players():
    game = deluxe("6-6 1-2 3-3", "6-5 5-4 4-2", moves="0 passes")
    assert game.legal_moves == ["1 plays 6-5 on 1"]
    assert game.view()["trains"][0]["closed_because"] == "own_train_first"


def test_once_your_train_is_started_you_may_start_another_players():
    moves = "0 passes, 1 plays 6-5 on 1, 0 draws, 0 passes"
    assert deluxe("6-6 1-2 3-3", "6-5 6-4 4-2", moves=moves).legal_moves == ["1 plays 6-4 on 0"]


def test_while_your_train_is_empty_you_may_add_to_a_marked_one_that_is_started():
    moves = "0 plays 6-1 on 0, 1 draws, 1 passes, 0 draws, 0 passes"
    game = deluxe("6-6 6-1 3-3", "1-4 5-4 4-2", boneyard="0-0 2-2", moves=moves)
    assert game.legal_moves == ["1 plays 1-4 on 0"]


def test_the_mexican_train_waits_until_every_train_is_started():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    game = deluxe("6-6 6-1 6-2", "6-5 5-4 4-2", "6-3 3-3 4-4", moves=moves)
    assert (targets(game), train(game, "mexican")["closed_because"]) == ({"2"}, "not_all_started")
    with pytest.raises(IllegalMoveError, match="until every player's train"):
        game.play("2 plays 6-3 on mexican")
    assert play(game, "2 plays 6-3 on 2").legal_moves == ["0 plays 6-2 on mexican"]


def test_a_train_counts_as_started_whoever_started_it():
    moves = "0 passes, 1 plays 6-5 on 1, 0 draws, 0 passes, 1 plays 6-4 on 0, 0 draws"
    game = deluxe("6-6 1-2 3-3", "6-5 6-4 4-2", boneyard="0-0 6-3", moves=moves)
    assert game.legal_moves == ["0 plays 6-3 on mexican"]


def test_you_draw_for_your_own_double_before_you_say_that_you_cannot_cover_it():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 plays 1-1 on 0"
    game = deluxe("6-6 6-1 1-1 3-3", "6-5 5-4 1-4 4-4", moves=moves)
    assert game.legal_moves == ["0 draws"]
    assert play(game, "0 draws").legal_moves == ["0 passes"]
    assert play(game, "0 passes").legal_moves == ["1 plays 1-4 on 0"]
    assert locomotives(game) == [True, False]


@pytest.mark.parametrize(
    ("left", "points"),
    [
        ("0-0", 0),
        *((word, 30) for word in ("draw", "skip", "reverse", "trade", "twist")),
        ("derail", 40),
        ("wild", 50),
    ],
)
def test_each_word_left_in_hand_has_its_price_and_the_double_blank_is_free(left, points):
    assert deluxe("6-6 6-1", f"2-1 {left}", moves="0 plays 6-1 on 0").scores == [[0, 3 + points]]


def test_used_words_lie_face_up_out_of_play_for_everyone_to_see():
    moves = "0 plays 6-1 on 0, 1 plays skip on 0, 1 plays derail taking 5-4 1-2"
    game = deluxe("6-6 6-1 1-2 3-3", "skip derail 5-4 4-2", moves=moves)
    assert [game.view(seat)["out_of_play"] for seat in (0, 1)] == [["skip", "derail"]] * 2
