import random
from fractions import Fraction

import pytest

from benchmarks.club_fairness import KINDS, SKILLS, season
from benchmarks.estimates import mean_of
from mexican_train.clubs.results import result_of
from mexican_train.clubs.spreadsheets import _percent
from mexican_train.clubs.standings import night_standings, season_standings, shares_of
from mexican_train.pads.pad import Pad
from mexican_train.rules.options import read_rules
from tests.clubs import plain_standings as plain

RULES = read_rules({"rounds": 4})


def result(table, rules=RULES, missed="sat_out"):
    pad = Pad.begun(list(map(str, table)), rules, "average")
    for player, (person, scores) in zip(pad.players, table.items(), strict=True):
        player.member = str(person)
        for index, score in enumerate(scores):
            pad.write(player.id, index, missed if score is None else score)
    return result_of(pad)


def random_night(rng):
    """Small scores make ties, and tables stop after different rounds."""
    came, tables = rng.sample(range(12), rng.randint(2, 12)), []
    while len(came) > 1:
        size, rounds = rng.randint(2, 6), rng.randint(1, 4)
        people, came = came[:size], came[size:]
        tables.append({p: rng.choices([None, -1, 0, 1, 2, 5], k=rounds) for p in people})
    return tables


@pytest.mark.parametrize("seed", range(25))
def test_both_standings_agree_with_a_plain_reckoning(seed):
    rng = random.Random(seed)
    nights = [random_night(rng) for _ in range(rng.randint(1, 7))]
    results = [dict(enumerate(map(result, tables))) for tables in nights]

    averages = plain.night_averages(nights[0])
    tonight = [one for one in night_standings(results[0]) if one["place"]]
    assert {one["person"]: one["average"] for one in tonight} == pytest.approx(averages)
    assert {one["person"]: one["place"] for one in tonight} == plain.places(averages)

    guest, scores = 0, plain.season_scores(nights)
    scores.pop(guest, None)
    held = sum(bool(plain.season_scores([tables])) for tables in nights)
    placed = plain.places({p: -score for p, (score, came) in scores.items() if 3 * came >= held})
    found = season_standings([shares_of(each.values()) for each in results], {guest})["standings"]
    assert {one["person"]: (pytest.approx(one["share"]), one["nights"]) for one in found} == scores
    assert [one["place"] for one in found if one["place"]] == sorted(placed.values())
    assert {one["person"]: one["place"] for one in found if one["place"]} == placed


def test_a_round_counts_between_two_players_as_soon_as_both_have_a_score():
    seats = result({1: [5, 0], 2: [3, None], 3: [None, None]}, missed=None).seats
    assert [seat.share for seat in seats] == [0, 1, None]


def test_the_bonus_for_going_out_counts():
    rules = read_rules({"rounds": 2, "out_bonus": 10})
    assert [seat.share for seat in result({1: ["went_out", 9], 2: [1, 0]}, rules).seats] == [1, 0]


def test_one_lucky_night_wins_no_season_and_missed_weeks_cost_nothing():
    regular, snowbird, visitor = 1, 2, 3
    nights = [{regular: Fraction(2, 3)} for _ in range(10)]
    for night in nights[:4]:
        night[snowbird] = Fraction(2, 3)
    nights[0][visitor] = Fraction(1)
    found = season_standings(nights)["standings"]
    assert [(one["person"], one["place"]) for one in found] == [(1, 1), (2, 1), (3, None)]


def test_in_simulated_seasons_skill_moves_the_score_and_weeks_and_table_sizes_do_not():
    everyone = [person for seed in range(25) for person in season(seed)]

    def lead(figure, one, other):
        """In standard errors, between the people whom each test picks by kind and skill."""
        first, second = (
            mean_of(figures[figure] for *who, figures in everyone if picks(*who))
            for picks in (one, other)
        )
        return (first.value - second.value) / (first.error**2 + second.error**2) ** 0.5

    def good(wanted):
        return lambda kind, skill: kind == wanted and skill < 1

    usual, *others = KINDS
    assert all(abs(lead("score", good(usual), good(kind))) < 3 for kind in others)
    # The same check finds that a ranking by points would be unfair.
    assert abs(lead("points a night", good(usual), good(others[0]))) > 3
    best, worst = (lambda _, skill, its=its: skill == its for its in (SKILLS[0], SKILLS[-1]))
    assert lead("score", best, worst) > 10


def test_a_spreadsheet_rounds_every_half_up_in_a_seasons_score_as_in_a_nights():
    for whole in range(100):
        share = Fraction(2 * whole + 1, 200)
        assert _percent(float(share)) == _percent(share) == whole + 1
