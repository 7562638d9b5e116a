"""A chance of 1 and an error of 0 are given only for what is forced."""

from collections import Counter
from itertools import islice

import pytest

from mexican_train import Game, ask_oracle
from tests.oracle import brute_force
from tests.oracle.test_endings import small_endings
from tests.support import NAMES, game_of, random_turns


def advice_on(game, playouts=24):
    return ask_oracle(game.view(), playouts=playouts, seed=1, threads=1)


@pytest.mark.parametrize("searched", [True, False], ids=["exactly", "by play-outs"])
@pytest.mark.parametrize("players", [2, 3])
def test_what_is_called_certain_happens_whatever_is_hidden_or_played(
    players, searched, monkeypatch
):
    if not searched:
        monkeypatch.setattr("mexican_train.oracle.certainty.solve_ending", lambda *_: None)
    said = Counter()
    for game in islice(small_endings(players, range(40), 6), 70):
        view = game.view()
        if "?" in "".join(view["moves"]) or not all_but_swaps(game):
            continue
        advice, ends, seat = advice_on(game), brute_force.endings(game), view["seat"]
        for ranked in advice.moves:
            outs = {out == seat for _, out in ends[ranked.move]}
            results = {(points[seat], out == seat) for points, out in ends[ranked.move]}
            assert ranked.out < 1 or outs == {True}
            assert ranked.error > 0 or len(results) == 1
            if advice.exact:
                assert (ranked.out == 1) == (outs == {True})
            said.update(out=ranked.out == 1, unsure=ranked.error > 0, exact=advice.exact)
    assert min(said["out"], said["unsure"]) > 5
    assert (said["exact"] > 20) if searched else not said["exact"]


@pytest.mark.parametrize(("rounds", "is_last"), [(1, True), (2, False)])
def test_a_game_is_called_won_only_if_it_is_won_however_its_last_round_ends(rounds, is_last):
    rules, said = {"set": 6, "hand_size": 14, "rounds": rounds}, Counter()
    games = (game for seed in range(10) for game in random_turns(2, rules, seed))
    for game in (game for game in games if sum(game.view()["hand_sizes"]) <= 5):
        ends = brute_force.endings(game)
        for ranked in advice_on(game).moves:
            wins = all(points[game.to_move] == min(points) for points, _ in ends[ranked.move])
            assert ranked.win < 1 or wins
            said[ranked.win == 1] += 1
    assert (said[False] > 5, said[True] > 0) == (True, is_last)


def all_but_swaps(game):
    """The brute force makes no unseen picks."""
    referee = brute_force.referee_of(game)
    unplayed = {str(tile) for tiles in (*referee.hands, referee.boneyard) for tile in tiles}
    return unplayed.isdisjoint({"trade", "derail"})


def test_a_known_hand_that_is_too_large_to_search_is_not_taken_to_play_one_way():
    for game in islice(random_turns(2, {"set": 12, "hand_size": 45, "station": "placed"}, 1), 6):
        advice = advice_on(game, playouts=60)
        assert not advice.exact
        assert all(0 < ranked.out < 1 and ranked.error > 0.05 for ranked in advice.moves)


def test_the_value_network_is_not_trusted_with_a_single_deal(monkeypatch):
    game = Game(NAMES[:2], {"set": 6, "hand_size": 14, "rounds": 1}, seed=0)
    usual = advice_on(game)
    monkeypatch.setattr("mexican_train.oracle.dealer.HORIZON", 1)
    assert not usual.exact
    assert advice_on(game).moves == usual.moves


def test_a_way_out_that_needs_another_turn_is_never_certain():
    """Every play-out may well agree, but Rosa could still lay a double that Ada can't cover."""
    moves = "0 plays 12-1 on 0, 1 plays 12-4 on 1"
    game = game_of("12-12 12-1 1-2 2-3", "12-4 4-5 5-6 6-7", top=12, moves=moves)
    (best,) = advice_on(game, playouts=1).moves
    assert (0.9 < best.out < 1, best.error > 0) == (True, True)


def test_a_game_that_is_all_but_won_is_not_called_won():
    view = Game(NAMES[:2], {"rounds": 2, "station": "placed"}, seed=1).view()
    advice = ask_oracle(view | {"scores": [[0, 5000]]}, playouts=50, seed=1)
    assert all(0.5 < ranked.win < 1 for ranked in advice.moves)
