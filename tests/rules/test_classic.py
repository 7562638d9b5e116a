"""The Classic rules, a sentence each. The station is 6-6 unless a test says otherwise."""

import random

import pytest

from mexican_train import Game, IllegalMoveError
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import HAND_SIZES, Rules
from tests.rules.positions import locomotives, random_game
from tests.support import NAMES, game_of, recorded


def test_whoever_holds_the_station_places_it_and_moves_first():
    view = game_of("1-2 3-4", "6-6 6-1").view()
    assert (view["seat"], view["hand"], view["open_double"]) == (1, ["6-1"], None)


def test_when_nobody_holds_the_station_the_drawing_runs_by_itself():
    view = game_of("1-2 3-4", "6-1 5-5", boneyard="0-1 0-2 6-6").view()
    assert (view["seat"], view["station_draws"], view["moves"]) == (0, [0, 1, 0], [])
    assert view["hand"] == ["2-1", "4-3", "1-0"]


def test_the_first_to_draw_for_the_station_moves_around_the_table():
    view = recorded("classic-4-players").view(0)
    drawn = {
        n: r["station_draws"][0] for n, r in enumerate(view["earlier_rounds"]) if r["station_draws"]
    }
    assert len(drawn) > 2
    assert drawn == {n: n % 4 for n in drawn}


def test_you_may_play_on_your_own_train_and_the_mexican_train():
    game = game_of("6-6 6-1 2-2", "5-4 3-2 1-1")
    assert game.legal_moves == ["0 plays 6-1 on 0", "0 plays 6-1 on mexican"]


def test_legal_moves_go_from_high_to_low_however_the_hand_is_arranged():
    moves = game_of("6-6 6-1 6-5 6-3", "5-4 3-2 1-1 2-2").legal_moves
    assert moves[::2] == ["0 plays 6-5 on 0", "0 plays 6-3 on 0", "0 plays 6-1 on 0"]


def test_a_locomotive_opens_a_train_even_before_it_is_started():
    game = game_of("6-6 6-1 6-2", "5-4 3-2 3-3", moves="0 plays 6-1 on 0, 1 draws, 1 passes")
    assert game.legal_moves == ["0 plays 6-2 on 1", "0 plays 6-2 on mexican"]


def test_a_drawn_domino_that_fits_must_be_played():
    game = game_of("6-6 1-2", "5-4 3-2", boneyard="6-3", moves="0 draws")
    assert game.legal_moves == ["0 plays 6-3 on 0", "0 plays 6-3 on mexican"]


def test_a_drawn_domino_that_does_not_fit_leaves_a_pass_and_a_locomotive():
    game = game_of("6-6 1-2", "5-4 3-2", moves="0 draws, 0 passes")
    assert (game.to_move, locomotives(game)) == (1, [True, False])


@pytest.mark.parametrize(("train", "stays_on"), [("mexican", True), ("0", False)])
def test_your_locomotive_comes_off_only_when_you_play_on_your_own_train(train, stays_on):
    moves = f"0 draws, 0 passes, 1 plays 6-5 on 1, 0 draws, 0 plays 6-4 on {train}"
    game = game_of("6-6 1-2", "6-5 3-2", boneyard="0-0 6-4", moves=moves)
    assert locomotives(game) == [stays_on, False]


def test_another_players_domino_leaves_your_locomotive_on():
    game = game_of("6-6 1-2", "6-5 3-2", moves="0 draws, 0 passes, 1 plays 6-5 on 0")
    assert locomotives(game) == [True, False]


DOUBLE = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 plays 1-1 on 0"


def test_after_a_double_you_move_again_and_may_only_cover_it():
    game = game_of("6-6 6-1 1-1 1-2 6-3", "6-5 5-4 3-2 4-4 3-3", moves=DOUBLE)
    assert game.legal_moves == ["0 plays 1-2 on 0"]


def test_an_uncovered_double_falls_to_the_next_player():
    game = game_of("6-6 6-1 1-1 6-3", "6-5 5-4 1-4 4-4", moves=f"{DOUBLE}, 0 draws, 0 passes")
    assert game.legal_moves == ["1 plays 1-4 on 0"]


def test_you_draw_again_to_cover_a_double_that_you_have_just_drawn():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 draws, 0 plays 1-1 on 0"
    game = game_of("6-6 6-1 2-3", "6-5 5-4 4-4", boneyard="1-1", moves=moves)
    assert game.legal_moves == ["0 draws"]


def test_a_double_that_can_never_be_covered_is_not_open_and_earns_an_ordinary_move():
    view = recorded("round-dead-double", moves=-1).view()
    assert (view["open_double"], view["legal"]) == (None, ["0 plays 5-5 on mexican"])
    assert [train["dead_double"] for train in view["trains"]] == [True, False, False, False]


def test_a_last_domino_that_is_a_double_ends_the_round():
    game = game_of("6-6 6-1 1-1", "6-5 5-4 0-0", moves=DOUBLE)
    assert (game.scores, game.view(0)["open_double"]) == ([[0, 9 + 50]], None)


def test_with_the_boneyard_empty_play_goes_on_by_passing_until_it_is_blocked():
    before = recorded("round-blocked", moves=-1)
    assert (before.view()["boneyard"], before.legal_moves) == (0, ["0 passes"])
    assert recorded("round-blocked").view(0)["result"]["went_out"] is None


def test_a_draw_from_an_empty_boneyard_is_refused_for_that_reason():
    with pytest.raises(IllegalMoveError, match="boneyard is empty"):
        recorded("round-blocked", moves=-1).play("0 draws")


def test_a_pass_that_opens_a_train_starts_the_count_of_passes_again():
    game = recorded("round-late-locomotive", moves=-3)
    assert game.view()["moves"][-3:] == ["0 passes", "1 passes", "2 passes"]
    assert not game.finished


def test_equal_totals_share_the_win():
    games = (random_game(2, {"set": 6, "rounds": 1, "hand_size": 14}, seed) for seed in range(2000))
    tied = next(game for game in games if game.totals[0] == game.totals[1])
    assert tied.winners == [0, 1]


def test_totals_are_ranked_as_numbers():
    games = (random_game(4, {"set": 6, "rounds": 3}, seed) for seed in range(200))
    game = next(g for g in games if min(g.totals) != min(g.totals, key=str))
    assert [game.totals[seat] for seat in game.winners] == [min(game.totals)]


@pytest.mark.parametrize("top", HAND_SIZES)
@pytest.mark.parametrize("players", range(2, 9))
def test_any_deal_of_any_set_has_every_domino_exactly_once(top, players):
    deal = shuffled_deal(Rules(set=top), players, 0, random.Random(players))
    dealt = sorted(domino for pile in (*deal.hands, deal.boneyard) for domino in pile)
    assert dealt == [(high, low) for high in range(top + 1) for low in range(high + 1)]


@pytest.mark.parametrize(
    ("players", "size"), [(2, 15), (4, 15), (5, 12), (6, 12), (7, 10), (8, 10)]
)
def test_hands_shrink_as_the_table_grows(players, size):
    hands = Game(NAMES[:players]).record()["rounds"][0]["hands"]
    assert {len(hand) for hand in hands} == {size}


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ("", "1 plays 6-5 on 1", "It is seat 0's turn"),
        ("", "0 draws", "who can play must"),
        ("", "0 passes", "who can play must"),
        ("", "0 plays 6-5 on 0", "doesn't hold the 6-5"),
        ("", "0 plays 6-1 on 1", "no locomotive"),
        ("", "0 plays 6-1 on 5", "no train 5"),
        ("", "0 plays 1-1 on 0", "ends in 6"),
        (DOUBLE, "0 plays 6-3 on mexican", "open double 1"),
        (DOUBLE, "0 passes", "must draw before passing"),
        (f"{DOUBLE}, 0 draws", "0 draws", "only one domino"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule_and_changes_nothing(before, move, rule):
    game = game_of("6-6 6-1 1-1 6-3", "6-5 5-4 1-4 4-4", moves=before)
    record = game.record()
    with pytest.raises(IllegalMoveError, match=rule):
        game.play(move)
    assert game.record() == record
