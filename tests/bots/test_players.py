import random
from itertools import cycle

import pytest

from mexican_train import BadInputError
from mexican_train.bots.players import built_in_bot
from tests.support import game_of, random_turns


def choice_of(name, game):
    return built_in_bot(name)(game.view(), random.Random(1))


@pytest.mark.parametrize("name", ["random", "greedy", "careful", "planner", "oracle:20"])
@pytest.mark.parametrize(
    ("players", "top", "preset"),
    [(2, 18, "classic"), (8, 6, "classic"), (4, 9, "deluxe"), (3, 9, "traditional")],
)
def test_a_bot_always_answers_with_a_legal_move(name, players, top, preset):
    for game in random_turns(players, {"preset": preset, "set": top}, seed=top):
        assert choice_of(name, game) in game.legal_moves


def test_greedy_sheds_the_double_blank_before_heavier_pips():
    game = game_of("6-6 6-0 0-0 6-5", "6-1 1-2 2-3 3-4", moves="0 plays 6-0 on 0, 1 plays 6-1 on 1")
    assert choice_of("greedy", game) == "0 plays 0-0 on 0"


def test_a_careful_bot_starts_its_train_with_its_chain_and_not_its_heaviest():
    moves = "0 plays 6-0 on mexican"
    game = game_of("6-6 6-0 4-4 5-5", "6-5 6-1 1-2 2-3", moves=moves)
    assert choice_of("careful", game) == "1 plays 6-1 on 1"


def test_a_careful_bot_sheds_a_spare_before_its_chain():
    game = game_of("6-6 6-5 6-1 1-2 2-3", "4-4 5-5 0-0 4-0 3-3")
    assert choice_of("careful", game) == "0 plays 6-5 on mexican"


@pytest.mark.parametrize("seat", range(3))
def test_of_players_who_are_level_a_bot_picks_on_the_next_and_not_always_the_first_seat(seat):
    hands = ["6-6 skip 1-1", "2-2 3-3 2-1", "4-4 5-5 3-1"]
    game = game_of(*hands[-seat:], *hands[:-seat], word_dominoes=True)
    assert choice_of("careful", game) == f"{seat} plays skip on {(seat + 1) % 3}"


@pytest.mark.parametrize("seat", range(3))
def test_of_trains_that_are_alike_a_bot_twists_the_next_players(seat):
    hands = ["6-6 6-1 1-5 twist 0-0", "6-2 2-3 3-3 2-2 1-1", "6-4 4-5 4-4 5-5 3-1"]
    movers = cycle([(seat + n) % 3 for n in range(3)])
    plays = zip(movers, ["6-1", "6-2", "6-4", "1-5", "2-3", "4-5"], strict=False)
    moves = ", ".join(f"{mover} plays {domino} on {mover}" for mover, domino in plays)
    game = game_of(*hands[-seat:], *hands[:-seat], word_dominoes=True, moves=moves)
    assert choice_of("careful", game) == f"{seat} plays twist on {(seat + 1) % 3}"


def test_the_planner_keeps_a_long_chain_and_sheds_the_heavy_spare():
    hands = "12-12 12-11 12-1 1-2 2-3 3-4 4-5", "7-7 7-8 8-9 9-6 6-0 0-7 8-8"
    assert choice_of("planner", game_of(*hands, top=12)) == "0 plays 12-11 on mexican"


@pytest.mark.parametrize("name", ["clever", "oracle:0", "oracle:many", "oracle:", "exec:ls"])
def test_an_unknown_bot_is_named(name):
    with pytest.raises(BadInputError, match=f'bot "{name}"'):
        built_in_bot(name)
