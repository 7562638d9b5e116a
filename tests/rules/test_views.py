import json
import re

import pytest

from tests.rules.positions import deluxe
from tests.support import game_of, random_turns, recorded


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_view_names_only_your_own_dominoes_and_those_on_the_table(players):
    for game in random_turns(players, {}, seed=players):
        views = [game.view(seat) for seat in range(players)]
        laid = [tile for train in views[0]["trains"] for tile in train["tiles"]]
        for view in views:
            named = {frozenset(pair) for pair in re.findall(r"(\d+)-(\d+)", json.dumps(view))}
            assert named == {frozenset(tile.split("-")) for tile in view["hand"] + laid}


TRADE = "0 plays 6-1 on 0, 1 plays trade with 2 giving 5-4 taking 3-3"
DERAIL = "0 plays 6-1 on 0, 1 plays derail taking 3-3 1-2 5-4"
HANDS = ("6-6 6-1 1-2 2-2", "trade derail 5-4 4-2", "3-3 4-4 5-5 wild")


def test_only_the_two_who_trade_see_which_dominoes():
    game = deluxe(*HANDS, moves=TRADE)
    assert [game.view(seat)["moves"][-1] for seat in range(3)] == [
        "1 plays trade with 2 giving ? taking ?",
        "1 plays trade with 2 giving 5-4 taking 3-3",
        "1 plays trade with 2 giving 5-4 taking 3-3",
    ]


def test_in_a_derail_you_see_only_what_you_took_and_what_you_lost():
    game = deluxe(*HANDS, moves=DERAIL)
    assert [game.view(seat)["moves"][-1] for seat in range(3)] == [
        "1 plays derail taking 3-3 2-1 ?",
        "1 plays derail taking ? 2-1 5-4",
        "1 plays derail taking 3-3 ? 5-4",
    ]


def test_unseen_picks_stay_unseen_in_earlier_rounds():
    game = recorded("deluxe-8-players")
    views = [game.view(seat)["earlier_rounds"] for seat in range(8)]
    told = zip(*([move for r in view for move in r["moves"]] for view in views), strict=True)
    trades = [tellings for tellings in told if "trade with" in tellings[0]]
    assert trades
    assert {sum("?" not in move for move in tellings) for tellings in trades} == {2}


@pytest.mark.parametrize("players", [3, 8])
def test_with_word_dominoes_a_view_names_only_what_you_have_held_or_seen_laid(players):
    def named(thing):
        text = re.sub(r"wild as \d+-\d+", "wild", json.dumps(thing))
        return {frozenset(pair) for pair in re.findall(r"(\d+)-(\d+)", text)}

    unseen = 0
    for seed in range(4):
        seen = [set() for _ in range(players)]
        for game in random_turns(players, {"preset": "deluxe", "set": 9}, seed):
            for seat in range(players):
                view = game.view(seat)
                seen[seat] |= named(view["hand"]) | named(view["trains"])
                assert named(view) <= seen[seat]
        unseen += json.dumps(view).count("?")
    assert unseen


def test_only_the_seat_to_move_is_told_the_legal_moves():
    game = game_of("6-6 6-1", "6-5 3-2")
    assert (len(game.view(0)["legal"]), game.view(1)["legal"]) == (2, [])


def test_hands_turn_face_up_when_the_round_ends():
    game = game_of("6-6 6-1", "6-5 3-2", moves="0 plays 6-1 on 0")
    assert game.view(0)["result"] == {"went_out": 0, "leftovers": [[], ["6-5", "3-2"]]}


def empty_all_of(part):
    if isinstance(part, list | dict):
        for inner in part.values() if isinstance(part, dict) else part:
            empty_all_of(inner)
        part.clear()


def test_changing_a_view_changes_nothing_in_the_game():
    game = recorded("classic-2-players", moves=5)
    before = json.dumps(game.view())
    empty_all_of(game.view())
    assert json.dumps(game.view()) == before
