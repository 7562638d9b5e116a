import random
import statistics

import pytest

from mexican_train.review.daily import PLAYERS, RULES, daily_deal
from mexican_train.review.dealt import KINDS, beside_chance, count_dealt
from mexican_train.rules.game import GameState
from mexican_train.rules.options import PRESETS, Rules
from mexican_train.rules.records import replay_record
from tests.support import NAMES, record_of


def test_the_station_doubles_and_the_double_blank_are_counted_as_dealt():
    game = replay_record(record_of("6-6 0-0 3-3 1-2", "6-5 5-5 4-2 4-3"))
    assert count_dealt(game, 0) == {"station": 1, "doubles": 3, "double_blank": 1}
    assert count_dealt(game, 1) == {"station": 0, "doubles": 1, "double_blank": 0}


@pytest.mark.parametrize(
    "rules",
    [*PRESETS.values(), Rules(set=6, station="highest", hand_size=2)],
    ids=[*PRESETS, "highest"],
)
def test_what_chance_predicts_is_what_shuffles_give(rules):
    rng, counts = random.Random(1), []
    for _ in range(1500):
        game = GameState(rules, NAMES[:4])
        game.start_round(game.shuffled(rng))
        counts.append(count_dealt(game, 2))
    predicted = beside_chance(counts[0], rules, 4, 1)
    for kind in KINDS:
        seen, each = [count[kind] for count in counts], predicted[kind]
        error = (each["variance"] / len(seen)) ** 0.5
        assert statistics.mean(seen) == pytest.approx(each["expected"], abs=3.5 * error)
        assert statistics.variance(seen) == pytest.approx(each["variance"], rel=0.2)


def test_a_days_deal_never_changes_from_one_release_or_machine_to_another():
    assert " ".join(map(str, daily_deal("2030-01-31", 0).hands[0])) == (
        "12-12 12-11 12-6 11-6 11-1 10-7 9-8 8-8 8-1 8-0 6-4 6-1 5-1 4-3 0-0"
    )


def test_every_day_and_round_has_a_sound_deal_of_its_own():
    deals = [daily_deal(f"2030-02-0{day}", index) for day in (1, 2) for index in range(3)]
    assert len({deal.hands[0] for deal in deals}) == len(deals)
    for deal in deals:
        assert len(deal.hands) == PLAYERS
        assert sorted(sum(deal.hands, deal.boneyard)) == sorted(RULES.dealt_in(0))
