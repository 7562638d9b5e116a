"""What a hand costs, and the bonus for going out. The station is 6-6."""

import pytest

from mexican_train import Game
from tests.rules.positions import play
from tests.support import game_of, record_of, stored_record


def left_with(hand, **options):
    return game_of("6-6 6-1", hand, moves="0 plays 6-1 on 0", **options).scores[0][1]


@pytest.mark.parametrize(
    ("hand", "options", "points"),
    [
        ("6-0 2-1", {"blank": 25}, 31 + 3),
        ("6-0 1-0", {"blank": 100}, 106 + 101),
        ("0-0 2-1", {"blank": 25}, 50 + 3),
        ("0-0 2-1", {"blank": 25, "double_blank": 0}, 3),
        ("5-5 2-1", {"doubles_count": "twice"}, 20 + 3),
        ("0-0 1-1", {"doubles_count": "twice"}, 50 + 4),
        ("5-5 5-0", {"doubles_count": "twice", "blank": 10}, 20 + 15),
        ("wild skip", {"doubles_count": "twice", "blank": 10, "word_dominoes": True}, 50 + 30),
    ],
    ids=str,
)
def test_a_hand_costs_what_the_house_says(hand, options, points):
    assert left_with(hand, **options) == points


def test_the_bonus_is_taken_off_for_going_out_and_not_for_a_hand_that_costs_nothing():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1, 0 draws, 0 plays 1-3 on 0, 1 plays 5-2 on 1"
    options = {"station": "placed", "out_bonus": 25, "double_blank": 0}
    game = game_of("6-1 0-0", "6-5 5-2", boneyard="1-3", moves=moves, **options)
    assert (game.scores, game.winners) == ([[0, -25]], [1])


def test_going_out_on_a_word_earns_the_bonus():
    game = game_of("6-6 skip", "6-5 2-1", word_dominoes=True, out_bonus=10)
    assert play(game, "0 plays skip").scores == [[-10, 14]]


def test_a_blocked_round_earns_no_bonus():
    record = stored_record("round-blocked")
    with_bonus = Game.from_record(record | {"rules": record["rules"] | {"out_bonus": 50}})
    assert with_bonus.view(0)["result"]["went_out"] is None
    assert with_bonus.scores == Game.from_record(record).scores


def test_the_bonus_can_keep_a_total_below_the_target():
    record = record_of(
        "6-6 6-1", "2-1 1-0", moves="0 plays 6-1 on 0", rounds=3, target=5, out_bonus=9
    )
    record["rounds"] += record_of("2-1 1-0", "5-5 5-1", moves="1 plays 5-1 on 1")["rounds"]
    game = Game.from_record(record)
    assert (game.scores, game.totals, game.finished) == ([[-9, 4], [4, -9]], [-5, -5], False)
