"""The margin over the others, the chance of winning the game, and the reasons given."""

import random
from dataclasses import replace

import pytest

from mexican_train import Game, ask_oracle
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.calibration import calibrated, room_to_gain
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.reasons import merit_of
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


def test_a_forecast_allows_for_the_advice_to_come_only_while_there_is_room_to_gain():
    ranked = RankedMove("0 draws", pips=20, error=1, out=0.2, playouts=100, margin=5)
    settled, small, open_ = (
        calibrated(ranked, room_to_gain(*hand)) for hand in ((15, 0), (4, 20), (15, 20))
    )
    assert settled == small == ranked
    assert open_.pips < ranked.pips
    assert open_.out > ranked.out
    assert open_.pips + open_.margin == pytest.approx(25)
    assert calibrated(replace(ranked, out=0), room_to_gain(15, 20)).out == 0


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


def why(game, better, worse, out=0.2):
    moves = RankedMove(better, 10, 0, out, 1), RankedMove(worse, 15, 0, 0.2, 1)
    merit = merit_of(read_evidence(game.view()), NAMES, *moves)
    return merit and merit.of_it


OTHER = "5-5 4-4 0-0 5-0 4-0"


@pytest.mark.parametrize(
    ("hand", "better", "worse", "reason"),
    [
        (
            "6-6 6-5 6-1 1-2 2-3",
            "6-1 on 0",
            "6-5 on 0",
            "leaves you a chain of 2 for your own",
        ),
        (
            "6-6 6-5 6-1 1-2 2-3",
            "6-5 on mexican",
            "6-1 on 0",
            "chain of 3 doesn't need",
        ),
        (
            "6-6 6-5 6-1 3-3 2-3",
            "6-5 on 0",
            "6-1 on 0",
            "sheds 11 pips",
        ),
    ],
)
def test_a_reason_is_drawn_from_the_position(hand, better, worse, reason):
    assert reason in why(game_of(hand, OTHER), f"0 plays {better}", f"0 plays {worse}")


def test_a_reason_comes_from_the_play_outs_or_is_not_given():
    alike = game_of("6-6 6-2 6-1 3-3 4-3", OTHER), "0 plays 6-2 on 0", "0 plays 6-1 on 0"
    assert why(*alike, out=0.4) == "It lets you go out more often: 40% of the time."
    assert why(*alike) is None


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
def test_the_best_move_always_comes_with_one_sentence(preset, monkeypatch):
    monkeypatch.setattr("mexican_train.oracle.dealer.HOLDS_DEALS", 1)
    for game in random_turns(3, {"preset": preset, "set": 6, "rounds": 1}, seed=4):
        sentence = ask_oracle(game.view(), playouts=12, seed=1, threads=1).why
        assert sentence[0].isupper()
        assert sentence.endswith(".")
        assert ". " not in sentence
