import random
from collections import Counter
from itertools import pairwise

import pytest

from mexican_train.review.expectation import Forecaster
from mexican_train.review.luck import Forecast, swings_between
from mexican_train.review.moments import first_rounds
from mexican_train.review.results import totals_of
from mexican_train.review.starts import possible_starts
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import read_move
from mexican_train.rules.options import PRESETS, read_rules
from mexican_train.rules.records import replay_record
from tests.review.reviewing import ADAS_CHAIN, LUCKY_BLUNDER, finished, played_out, reviewed
from tests.support import NAMES, game_of


def test_a_blunder_that_comes_off_is_good_luck_and_a_hand_in_one_chain_is_a_good_deal():
    luck = totals_of([reviewed(LUCKY_BLUNDER)])["luck_from"]
    assert luck["deal"] > 10
    assert luck["others"] > 10
    assert luck["draws"] == 0


def test_a_heavy_hand_that_fits_nothing_is_a_bad_deal():
    swings = reviewed(finished("0-0 11-11 10-10 9-9 8-8 7-7", ADAS_CHAIN))["swings"]
    assert (swings[0]["cause"], swings[0]["luck"] < -10) == ("deal", True)


def test_a_draw_is_lucky_or_not_by_what_was_drawn():
    def first_draw(domino):
        hands = "12-12 11-10 10-9 9-8 8-7", "12-1 1-2 3-4 5-6 4-4"
        swings = reviewed(finished(*hands, boneyard=domino))["swings"]
        return next(swing["luck"] for swing in swings if swing["cause"] == "draws")

    assert first_draw("12-11") > 10
    assert first_draw("0-0") < 0


def test_what_a_choice_changes_is_no_part_of_luck():
    moves = ["0 plays 6-1 on 0", "1 draws", "1 passes", "0 draws", "0 passes", "1 plays 6-2 on 1"]
    forecasts = [Forecast(0, 20, 50), Forecast(3, 45, 45), Forecast(4, 52, 52)]
    assert swings_between(24, forecasts, list(map(read_move, moves)), 0, 60) == [
        {"cause": "deal", "start": 0, "end": 0, "luck": 4},
        {"cause": "others", "start": 1, "end": 3, "luck": 5},
        {"cause": "draws", "start": 3, "end": 4, "luck": -7},
        {"cause": "others", "start": 5, "end": 6, "luck": -8},
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_swings_follow_one_another_and_the_possible_starts_are_all_there_are(preset):
    record = played_out(preset=preset, rounds=1, seed=1)
    swings = reviewed(record, seat=1)["swings"]
    assert all(one["end"] <= later["start"] for one, later in pairwise(swings))
    assert swings[-1]["end"] <= len(record["rounds"][0]["moves"])
    chances = [chance for _, chance in possible_starts(replay_record(record), 0)]
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("rules", [{"preset": "deluxe"}, {"set": 15}])
def test_each_seat_is_about_as_likely_to_find_the_station(players, rules):
    game, chances = GameState(read_rules(rules), NAMES[:players]), Counter()
    for start, chance in possible_starts(game, 0):
        chances[start.start.placer] += chance
    assert max(chances.values()) < 1.6 / players


def test_what_a_trade_picks_unseen_is_luck_though_the_move_was_the_seats_own():
    moves = [read_move("0 plays trade with 1 giving 6-1 taking 4-3"), read_move("1 plays 6-2 on 1")]
    swings = swings_between(20, [Forecast(0, 20, 15)], moves, 0, 18)
    assert swings[1:] == [{"cause": "others", "start": 0, "end": 2, "luck": -3}]


def test_noise_between_two_moves_of_the_seats_own_is_carried_so_that_it_cancels():
    moves = ["0 plays 6-6 on 0", "0 plays 6-1 on 0", "1 plays 6-2 on 1", "0 plays 1-2 on 0"]
    forecasts = [Forecast(0, 20, 20), Forecast(1, 21.25, 21.25), Forecast(3, 0.5, 0.5)]
    assert swings_between(20, forecasts, list(map(read_move, moves)), 0, 0) == [
        {"cause": "deal", "start": 0, "end": 0, "luck": 0},
        {"cause": "others", "start": 2, "end": 3, "luck": 20},
    ]


def test_luck_runs_from_the_mean_over_all_deals_to_the_seats_score(monkeypatch):
    """The forecasts are scripted: 70 pips if seat 1 starts and none if not, then one a move."""
    monkeypatch.setattr(
        Forecaster,
        "before_seeing_the_hand",
        lambda _, start, seed: 70 * (start.start.placer == 1),
    )
    monkeypatch.setattr(
        Forecaster, "around_move", lambda _, view, played, seed: [len(view["moves"])] * 2
    )
    record = played_out(players=2, rounds=1, seed=1)
    game, moves = replay_record(record), record["rounds"][0]["moves"]
    swings = reviewed(record, seat=1)["swings"]
    starts = sum(chance for start, chance in possible_starts(game, 0) if start.start.placer == 1)
    assert swings[0]["luck"] == pytest.approx(70 * starts, abs=0.01)
    assert sum(swing["luck"] for swing in swings[1:]) == -game.scores()[0][1]
    draws = [(swing["start"], swing["end"]) for swing in swings if swing["cause"] == "draws"]
    assert draws == [(place, place + 1) for place, move in enumerate(moves) if move == "1 draws"]
    assert draws


def test_a_hand_is_as_likely_to_hold_the_station_as_its_size_says():
    game = GameState(PRESETS["classic"], NAMES[:4])
    starts = possible_starts(game, 0)
    dealt = {start.start.placer: chance for start, chance in starts if not start.start.draws}
    assert dealt == pytest.approx(dict.fromkeys(range(4), 15 / 91))


@pytest.mark.parametrize(("players", "earlier"), [(2, 0), (2, 5), (3, 3), (4, 6)])
def test_the_starts_are_as_likely_as_shuffles_make_them_when_the_highest_double_starts(
    players, earlier
):
    record = played_out(players, seed=1, station="highest", hand_size=3)
    game, rng = first_rounds(replay_record(record), earlier), random.Random(1)
    expected, seen = Counter(), Counter()

    def note(counter, start, weight):
        counter["drawn" if start.draws else (start.station, start.placer)] += weight
        counter["share of the set drawn"] += len(start.draws) / 28 * weight

    for public, chance in possible_starts(game, earlier):
        note(expected, public.start, chance)
    for _ in range(4000):
        trial = first_rounds(game, earlier)
        trial.start_round(trial.shuffled(rng))
        note(seen, trial.rounds[-1].public.start, 1 / 4000)
    assert dict(seen) == pytest.approx(dict(expected), abs=0.025)


def test_luck_counts_the_bonus_for_going_out():
    view = game_of("6-6 6-1", "6-5 3-2", out_bonus=25).view()
    assert Forecaster(0, {}).around_move(view, "0 plays 6-1 on 0", seed=0) == (-25, -25)
    plain = reviewed(finished("12-12 12-1", "6-5 3-2"))
    with_bonus = reviewed(finished("12-12 12-1", "6-5 3-2", out_bonus=100))
    # Either seat could as well have been the one to go out, so about half the bonus is luck.
    gained = totals_of([with_bonus])["luck"] - totals_of([plain])["luck"]
    assert gained == pytest.approx(50, abs=12)


def test_a_seat_that_is_sure_to_go_out_expects_no_pips():
    view = game_of("6-6 6-1", "6-5 3-2").view()
    assert Forecaster(0, {}).around_move(view, "0 plays 6-1 on 0", seed=0) == (0, 0)


def test_totals_add_up_the_losses_and_each_causes_luck_over_the_rounds():
    def round_with(losses, **luck):
        decisions = [{"loss": loss, "error": 1} for loss in losses]
        return {"decisions": decisions, "swings": [{"cause": c, "luck": luck[c]} for c in luck]}

    rounds = [round_with([2.25, 0.1], deal=4, draws=-0.1), round_with([5], draws=-0.2, others=-7)]
    assert totals_of(rounds) == {
        "loss": 7.35,
        "luck": -3.3,
        "luck_from": {"deal": 4, "draws": -0.3, "others": -7},
    }
