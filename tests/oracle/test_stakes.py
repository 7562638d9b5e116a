"""The margin over the others, the chance of winning the game, and the reasons given."""

import random
from dataclasses import replace
from itertools import islice
from statistics import fmean

import numpy as np
import pytest

from mexican_train import Game, ask_oracle
from mexican_train.bots.players import built_in_bot
from mexican_train.kernel.layout.results import NO_HORIZON, UNIT
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.outcomes import Measure, Stakes
from tests.review.reviewing import played_out
from tests.support import NAMES, game_of, random_turns


def advice_on(view):
    return ask_oracle(view, playouts=600, seed=1, threads=1)


def test_the_margin_is_what_the_others_are_left_with_beyond_you():
    """With no boneyard and one opponent, their hand is known."""
    game, rng = (
        Game(NAMES[:2], {"set": 6, "hand_size": 14, "rounds": 1}, seed=1),
        random.Random(0),
    )
    while len(game.view()["hand"]) > 1 or " plays " not in game.legal_moves[0]:
        game.play(built_in_bot("careful")(game.view(), rng))
    seat, best = game.to_move, advice_on(game.view()).moves[0]
    game.play(best.move)
    assert (best.pips, best.margin, best.win) == (0, game.totals[1 - seat], 1)


def test_going_out_is_forecast_as_the_bonus_taken_off():
    game = game_of("6-6 6-1", "6-5 3-2", out_bonus=25, rounds=2)
    best = advice_on(game.view() | {"scores": [[-25, 10]]}).moves[0]
    assert (best.pips, best.out) == (-25, 1)
    assert best.margin > 25


def test_a_hand_is_valued_as_the_rules_in_force_count_it():
    """Ada can lay only one of her last two dominoes on her train."""
    moves = "0 plays 12-1 on 0, 1 plays 12-4 on 1, 0 plays 1-3 on 0, 1 plays 4-5 on 1"
    hands = "12-12 12-1 1-3 3-0 3-11", "12-4 4-5 5-5 5-1 5-2"
    for options, best in [({}, "3-11"), ({"blank": 50}, "3-0")]:
        view = game_of(*hands, top=12, moves=moves, **options).view()
        assert advice_on(view).best == f"0 plays {best} on 0"
        for bot in ("greedy", "careful", "planner", "oracle"):
            assert built_in_bot(bot)(view, random.Random(1)) == f"0 plays {best} on 0"


def test_with_a_target_the_chance_of_winning_is_given_whenever_the_round_could_end_the_game():
    view = Game(NAMES[:2], {"set": 6, "target": 1000}, seed=1).view()
    assert advice_on(view).moves[0].win is None
    seat = view["seat"]
    ahead, behind = (
        advice_on(view | {"scores": [[999 * (each != leader) for each in (0, 1)]]}).moves[0].win
        for leader in (seat, 1 - seat)
    )
    assert (ahead, behind) == pytest.approx((1, 0), abs=0.03)


@pytest.mark.parametrize(
    "rules",
    [
        {"target": 60},
        {"target": 150, "out_bonus": 50, "blank": 25},
        {"rounds": 3, "out_bonus": 100},
    ],
    ids=str,
)
def test_the_chance_of_winning_from_a_rounds_end_comes_true_about_that_often(rules):
    rules, said = {"set": 6, "order": "down_and_up", **rules}, []
    for seed in range(120):
        game = Game.from_record(played_out(3, seed, "greedy", **rules))
        first = Game(NAMES[:3], rules, seed=seed).view()
        for seat in range(3):
            evidence = replace(read_evidence(first), seat=seat)
            outcomes = Stakes(first, evidence).outcomes(as_played_out(game.scores[0]))
            said.append((outcomes[Measure.WIN].item() / UNIT, seat in game.winners))
    said.sort()
    for third in (said[:120], said[120:240], said[240:]):
        chances, wins = zip(*third, strict=True)
        assert fmean(chances) == pytest.approx(fmean(wins), abs=0.1)


def as_played_out(scores):
    return np.array([[[(max(score, 0), score < 0) for score in scores]]]) * UNIT


def test_the_chance_of_winning_is_given_in_the_last_three_rounds_only():
    assert advice_on(Game(NAMES[:4], {"rounds": 4}, seed=1).view()).moves[0].win is None
    assert 0 < advice_on(Game(NAMES[:4], {"rounds": 3}, seed=1).view()).moves[0].win < 1


@pytest.mark.parametrize("rounds", [1, 3])
def test_the_chance_of_winning_goes_by_the_totals(rounds):
    view = Game(NAMES[:2], {"rounds": rounds, "station": "placed"}, seed=1).view()
    ahead, level, behind = (
        advice_on(view | {"scores": [scores] * 10}).moves[0].win
        for scores in ([0, 60], [0, 0], [60, 0])
    )
    assert (ahead, behind) == pytest.approx((1, 0), abs=0.03)
    assert 0.1 < level < 0.9


def test_it_says_when_another_move_is_likelier_to_win_and_the_bot_makes_that_move():
    found = 0
    for seed in range(8):
        for game in random_turns(3, {"set": 6, "rounds": 1}, seed):
            view = game.view() | {"scores": [[8 * (seat == game.to_move) for seat in range(3)]]}
            if len(view["legal"]) == 1:
                continue
            advice = advice_on(view)
            wins = {ranked.move: ranked.win for ranked in advice.moves}
            assert [m.pips for m in advice.moves] == sorted(m.pips for m in advice.moves)
            if advice.best_for_win:
                assert wins[advice.best_for_win] == max(wins.values()) > wins[advice.best]
            if max(wins.values()) > wins[advice.best] + 0.07:
                assert built_in_bot("oracle")(view, random.Random(1)) != advice.best
                found += 1
        if found:
            break
    assert found


@pytest.mark.parametrize(("players", "scores"), [(3, []), (8, []), (4, [[30, 0, 15, 45]])])
def test_in_the_last_round_cutting_play_outs_short_keeps_the_chance_of_winning(
    players, scores, monkeypatch
):
    misses = []
    for seed in range(6):
        game = next(islice(random_turns(players, {"rounds": 1}, seed), 12, None))
        view = game.view() | {"scores": scores}
        cut = ask_oracle(view, playouts=240, seed=1, threads=1).moves[0]
        with monkeypatch.context() as patch:
            patch.setattr("mexican_train.oracle.dealer.HORIZON", NO_HORIZON)
            moves = ask_oracle(view, playouts=240, seed=1, threads=1).moves
        misses.append(abs(cut.win - next(m.win for m in moves if m.move == cut.move)))
        assert scores or cut.win >= cut.out - 0.002
    assert fmean(misses) < 0.08  # The noise of so few play-outs is half of this.
