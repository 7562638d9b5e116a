"""Which double starts each round, and when the game ends."""

import random

import pytest

from mexican_train import Game, IllegalMoveError
from tests.rules.positions import hand, random_game, rounds_of
from tests.support import NAMES, game_of, record_of


@pytest.mark.parametrize(
    ("options", "stations"),
    [
        ({}, "6 5 4 3 2 1 0"),
        ({"order": "up"}, "0 1 2 3 4 5 6"),
        ({"order": "down_and_up"}, "6 5 4 3 2 1 0 0 1 2 3 4 5 6"),
        ({"order": "up_and_down"}, "0 1 2 3 4 5 6 6 5 4 3 2 1 0"),
        ({"top_station": 3}, "3 2 1 0"),
        ({"top_station": 0, "order": "down_and_up"}, "0 0"),
        ({"top_station": 2, "order": "up_and_down", "rounds": 4}, "0 1 2 2"),
        ({"order": "up", "rounds": 2, "station": "placed"}, "0 1"),
    ],
    ids=str,
)
def test_the_rounds_follow_the_order_from_its_start(options, stations):
    game, expected = random_game(2, {"set": 6, **options}, 1), list(map(int, stations.split()))
    assert [played["station"] for played in rounds_of(game)] == expected
    assert (game.view(0)["stations"], game.view(0)["round_count"]) == (expected, len(expected))


def test_the_longest_game_has_38_rounds():
    assert Game(NAMES[:2], {"set": 18, "order": "down_and_up"}).view()["round_count"] == 38


def test_a_lower_top_station_leaves_the_higher_dominoes_in_the_set():
    view = Game(NAMES[:2], {"top_station": 6}).view()
    assert sum(view["hand_sizes"]) + view["boneyard"] == 90


def test_the_sets_own_top_is_no_top_station_of_its_own():
    rules = Game(NAMES[:2], {"top_station": 12, "station": "highest"}).record()["rules"]
    assert rules == {"preset": "classic", "station": "highest"}


def test_the_highest_double_in_any_hand_is_the_station_and_its_holder_starts():
    game = game_of("3-3 6-5 1-1", "4-4 4-1 0-0", boneyard="6-6 5-5", station="highest")
    view = game.view()
    assert (view["station"], view["to_move"], view["station_draws"]) == (4, 1, [])
    assert (hand(game, 1), view["boneyard"]) == (["0-0", "4-1"], 22)


@pytest.mark.parametrize(
    ("first_draw", "draws"), [("rotates", [0, 1, 0]), ("winner_alone", [0, 0, 0])]
)
def test_if_nobody_holds_a_double_the_first_to_turn_up_is_the_station(first_draw, draws):
    boneyard = "6-1 5-1 2-2 6-6"
    view = game_of(
        "6-5 4-1", "4-3 2-1", boneyard=boneyard, station="highest", first_draw=first_draw
    ).view()
    assert (view["station"], view["station_draws"], view["to_move"]) == (2, draws, 0)


def test_a_double_that_has_been_a_station_is_passed_over_in_a_hand_and_in_the_boneyard():
    def after_the_double_four(*hands, **details):
        record = record_of(
            "4-4 4-1", "6-5 3-2", moves="0 plays 4-1 on 0", station="highest", rounds=2
        )
        record["rounds"] += record_of(*hands, **details)["rounds"]
        return Game.from_record(record).view()

    held = after_the_double_four("4-4 6-1", "2-2 3-1")
    assert (held["stations"], held["to_move"]) == ([4, 2], 1)
    drawn = after_the_double_four("5-4 6-1", "2-0 3-1", boneyard="4-4 1-1")
    assert (drawn["stations"], drawn["station_draws"]) == ([4, 1], [1, 0])


@pytest.mark.parametrize("seed", range(10))
def test_by_the_highest_double_each_is_the_station_once_as_the_deals_decide(seed):
    players = random.Random(seed).randint(2, 5)
    game = random_game(players, {"set": 6, "station": "highest", "hand_size": 3}, seed)
    unused = [f"{number}-{number}" for number in range(6, -1, -1)]
    for deal, played in zip(game.record()["rounds"], rounds_of(game), strict=True):
        held = [double for double in unused if any(double in hand for hand in deal["hands"])]
        station = (held or [tile for tile in deal["boneyard"] if tile in unused])[0]
        assert station == "{0}-{0}".format(played["station"])
        unused.remove(station)
    assert not unused


@pytest.mark.parametrize(("target", "over"), [(15, True), (16, True), (17, False), (0, False)])
def test_the_game_ends_when_a_round_leaves_a_total_at_or_above_the_target(target, over):
    game = game_of("6-6 6-1", "6-5 3-2", moves="0 plays 6-1 on 0", rounds=7, target=target)
    assert (game.totals, game.finished, game.winners) == ([0, 16], over, [0] * over)
    assert game.view(0)["round_count"] == 7


def test_no_round_can_be_dealt_or_recorded_after_the_target_is_reached():
    record = record_of("6-6 6-1", "6-5 3-2", moves="0 plays 6-1 on 0", rounds=7, target=10)
    with pytest.raises(IllegalMoveError, match="reached the target of 10"):
        Game.from_record(record).deal()
    with pytest.raises(IllegalMoveError, match="Round 2: The game is over"):
        Game.from_record(record | {"rounds": record["rounds"] * 2})


def test_a_game_whose_target_is_never_reached_ends_after_its_last_round():
    assert len(random_game(2, {"set": 6, "rounds": 3, "target": 5000}, 1).scores) == 3
