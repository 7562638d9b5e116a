import random

import pytest

from mexican_train.bots.arena import GameResult, Match
from mexican_train.bots.standings import Standings
from mexican_train.rules.options import Rules


def standings_of(rows, **options):
    """Each row of scores is a deal of its own."""
    bots = len(rows[0])
    standings = Standings(Match(("random",) * bots, Rules(rounds=1, **options), len(rows), seed=0))
    for deal, row in enumerate(rows):
        standings.add(GameResult(deal * bots, [row], [row.index(min(row))], record=None))
    return standings


def test_only_the_rounds_that_were_played_are_counted():
    standings = Standings(Match(("random",) * 2, Rules(target=20), games=1, seed=0))
    standings.add(GameResult(0, [[0, 9], [0, 11]], [0], record=None))
    assert standings.rounds == 2


def test_the_better_bot_has_a_ratio_between_nothing_and_one_even_if_all_scores_are_negative():
    standings = standings_of([[-100, 20], [-100, 10], [30, -100]], out_bonus=100)
    assert standings.first_over_the_rest()[0] == pytest.approx(130 / 230)
    assert standings.first_ahead_of_the_rest()[0] == pytest.approx(100 / 3)


def test_a_small_steady_difference_is_real_however_much_the_deals_vary():
    rows = [[luck + 2 + luck % 3, luck] for luck in range(0, 200, 10)]
    [difference] = standings_of(rows).differences()
    assert (difference.ahead, difference.behind, difference.real) == (1, 0, True)
    assert difference.points_per_round == pytest.approx(2.95)
    assert standings_of(rows).table()[0].error > difference.points_per_round


@pytest.mark.parametrize(("gap", "real"), [(225, False), (228, True)])
def test_the_line_falls_where_students_table_puts_it(gap, real):
    """For ten deals, that is at 2.262 standard errors."""
    [difference] = standings_of(
        [[300, 300 + gap + noise] for noise in (-300, 300) * 5]
    ).differences()
    assert (difference.error, difference.real) == (pytest.approx(100), real)


def test_a_few_deals_prove_nothing():
    assert not standings_of([[0, 50]] * 3).differences()[0].real


def test_equal_bots_are_seldom_told_apart_though_there_are_many_pairs():
    rng = random.Random(1)
    matches = [
        standings_of([[int(rng.expovariate(1 / 30)) for _ in range(5)] for _ in range(30)])
        for _ in range(300)
    ]
    alarms = sum(any(pair.real for pair in match.differences()) for match in matches)
    assert 0 < alarms <= 15


def test_the_share_of_wins_has_its_own_error():
    first, _ = standings_of([[0, 1], [0, 1], [0, 1], [1, 0]]).table()
    assert (first.win_share, first.win_error) == (0.75, 0.25)
