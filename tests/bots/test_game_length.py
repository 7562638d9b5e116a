from statistics import fmean

import pytest

from mexican_train.bots.arena import Match, play_match
from mexican_train.bots.game_length import game_length
from mexican_train.rules.options import read_rules


@pytest.mark.parametrize(
    "options",
    [
        {"station": "placed", "rounds": 3},
        {"preset": "traditional", "order": "down_and_up", "target": 40, "out_bonus": 5},
        {"preset": "deluxe", "station": "placed", "draws": "until_play", "target": 100},
    ],
    ids=str,
)
def test_the_length_is_about_that_of_games_that_the_referee_runs(options):
    rules = read_rules({"set": 6, **options})
    records = [each.record for each in play_match(Match(("careful",) * 2, rules, 50, seed=1))]
    rounds = [played["moves"] for record in records for played in record["rounds"]]
    plays = fmean(sum(" plays " in move for move in moves) for moves in rounds)
    assert game_length(rules, 2) == pytest.approx(
        {
            "rounds": len(rounds) / len(records),
            "plays": plays,
            "draws_and_passes": fmean(map(len, rounds)) - plays,
        },
        rel=0.25,
    )
