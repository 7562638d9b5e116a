import json
import re

import pytest

from tests.support import game_of, random_turns, recorded


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_view_names_only_your_own_dominoes_and_those_on_the_table(players):
    for game in random_turns(players, {}, seed=players):
        views = [game.view(seat) for seat in range(players)]
        laid = [tile for train in views[0]["trains"] for tile in train["tiles"]]
        for view in views:
            named = {frozenset(pair) for pair in re.findall(r"(\d+)-(\d+)", json.dumps(view))}
            assert named == {frozenset(tile.split("-")) for tile in view["hand"] + laid}


def test_only_the_seat_to_move_is_told_the_legal_moves():
    game = game_of("6-6 6-1", "6-5 3-2")
    assert (len(game.view(0)["legal"]), game.view(1)["legal"]) == (2, [])


def test_hands_turn_face_up_when_the_round_ends():
    game = game_of("6-6 6-1", "6-5 3-2", moves="0 plays 6-1 on 0")
    assert game.view(0)["result"] == {"went_out": 0, "leftovers": [[], ["6-5", "3-2"]]}


def test_changing_a_view_changes_nothing_in_the_game():
    game = recorded("classic-2-players", moves=5)
    view, before = game.view(), json.dumps(game.view())
    for part in [*view.values(), *view["earlier_rounds"][0].values()]:
        if isinstance(part, list | dict):
            part.clear()
    assert json.dumps(game.view()) == before
