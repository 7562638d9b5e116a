from collections import Counter
from itertools import pairwise

import pytest

from mexican_train.review.luck import Forecast, possible_starts, swings_between
from mexican_train.review.results import totals_of
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import read_move
from mexican_train.rules.options import PRESETS, read_rules
from mexican_train.rules.records import replay_record
from tests.review.reviewing import ADAS_CHAIN, LUCKY_BLUNDER, finished, played_out, reviewed
from tests.support import NAMES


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
    assert sum(chance for _, chance in possible_starts(replay_record(record), 0)) == pytest.approx(
        1
    )


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("rules", [{"preset": "deluxe"}, {"set": 15}])
def test_each_seat_is_about_as_likely_to_find_the_station(players, rules):
    game, chances = GameState(read_rules(rules), NAMES[:players]), Counter()
    for start, chance in possible_starts(game, 0):
        chances[start.station_placer] += chance
    assert max(chances.values()) < 1.6 / players
