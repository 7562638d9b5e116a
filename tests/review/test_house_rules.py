import json
import random

import pytest

from mexican_train import Game
from mexican_train.review.moments import replay_for_the_page
from mexican_train.rules.records import replay_record
from tests.mixes import random_rules
from tests.review.reviewing import choices_of, cut_short, played_out, reviewed


@pytest.mark.parametrize("seed", range(12))
def test_a_round_under_any_mix_of_options_can_be_reviewed_and_replayed(seed):
    rng = random.Random(seed)
    players = rng.randint(2, 8)
    record = played_out(players, seed, **random_rules(rng, players, set=6, rounds=2, target=0))
    seat, moves = rng.randrange(players), record["rounds"][1]["moves"]

    review, choices = reviewed(record, 1, seat), choices_of(record, seat)
    assert json.loads(json.dumps(review, allow_nan=False)) == review
    assert [decision["index"] for decision in review["decisions"]] == list(choices)
    for decision in review["decisions"]:
        assert decision["played"] == moves[decision["index"]]
        assert decision["best"] in choices[decision["index"]]
        was_best = decision["played"].partition(" taking")[0] == decision["best"]
        assert (decision["verdict"] == "best") == was_best

    frames = replay_for_the_page(replay_record(record), 1, seat)["frames"]
    assert len(frames) == len(moves) + 1
    for index, frame in enumerate(frames):
        then = Game.from_record(cut_short(record, index))
        assert frame["hands"] == [then.view(each)["hand"] for each in range(players)]
