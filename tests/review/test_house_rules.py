import json
import random

import pytest

from mexican_train.review.moments import replay_for_the_page
from mexican_train.review.results import totals_of
from mexican_train.rules.records import replay_record
from tests.mixes import random_rules
from tests.review.reviewing import played_out, reviewed


@pytest.mark.parametrize("seed", range(12))
def test_a_round_under_any_mix_of_options_can_be_reviewed_and_replayed(seed):
    chance = random.Random(seed)
    players = chance.randint(2, 8)
    record = played_out(players, seed, **random_rules(chance, players, set=6, rounds=2))
    seat, moves = chance.randrange(players), record["rounds"][1]["moves"]
    review = reviewed(record, 1, seat)
    assert json.loads(json.dumps(review, allow_nan=False)) == review
    assert all(moves[each["index"]].startswith(f"{seat} ") for each in review["decisions"])
    assert totals_of([review])["loss"] >= 0
    assert replay_for_the_page(replay_record(record), 1, seat)["frames"][-1]["result"]
