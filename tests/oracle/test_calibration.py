"""The correction of forecasts, and the signs of danger that it goes by."""

import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from mexican_train import Game
from mexican_train.kernel.layout.styles import PACE, PARTS, SLIPS
from mexican_train.kernel.layout.weights import known_styles
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.calibration import Room, calibrated, room_left
from mexican_train.oracle.search import Search
from mexican_train.oracle.styles import CAREFUL_PACE, strangers_style
from mexican_train.rules.moves import read_move
from mexican_train.rules.options import read_rules
from tests.support import NAMES, random_turns

CLASSIC = read_rules({})
RANKED = RankedMove("0 draws", pips=20, error=1, out=0.2, playouts=100, margin=5, win=0.3)
LAP = ["1 plays 12-5 on 1", "2 draws", "2 passes", "3 passes", "0 plays 12-1 on 0"]


def style(pace=CAREFUL_PACE, slips=0.0):
    row = list(strangers_style())
    row[PACE], row[SLIPS] = pace, round(slips * PARTS)
    return tuple(row)


def room_among(others, moves=(), hand_size=15):
    return room_left(hand_size, dict.fromkeys([1, 2, 3], others), map(read_move, moves))


def said_in(room, rounds_to_come=0):
    return calibrated([RANKED], room, CLASSIC, rounds_to_come)[0]


@pytest.mark.parametrize(("pace", "sign"), [(5, -1), (31, 1)])
def test_calibration_goes_by_the_others_pace_and_leaves_the_end_of_a_round_alone(pace, sign):
    assert said_in(room_among(style(pace), hand_size=2)) == RANKED
    large = said_in(room_among(style(pace)))
    assert np.sign([large.pips - RANKED.pips, RANKED.out - large.out]).tolist() == [sign] * 2
    assert large.pips + large.margin == pytest.approx(25)


def test_a_clear_run_and_a_style_full_of_slips_each_make_a_forecast_gloomier():
    plain = said_in(room_among(style()))
    for room in (room_among(style(), LAP * 5), room_among(style(slips=0.2))):
        assert said_in(room).pips > plain.pips
        assert said_in(room).out < plain.out


def test_the_correction_fades_at_tables_larger_than_those_it_was_fitted_at():
    rooms = [room_left(15, dict.fromkeys(range(rivals), style()), []) for rivals in (1, 3, 6)]
    assert [room.dominoes for room in rooms] == [1, 1, 0.5]


def test_a_clear_run_is_counted_in_turns_and_is_the_best_of_the_others():
    def run(*moves):
        return room_among(style(), moves).against_a_clear_run

    assert run() == 0
    assert run(*LAP * 5) == pytest.approx(0.5)
    assert run(*LAP * 4, *LAP[:1] * 9) == pytest.approx(0.5)
    assert run(*LAP * 4, "1 draws", *LAP) == pytest.approx(0)
    assert run(*["1 passes", *LAP[1:]] * 5) == 0


def test_each_round_to_come_adds_to_the_chance_of_winning_and_to_nothing_else():
    none, one, two = (said_in(Room(), rounds) for rounds in range(3))
    assert RANKED.win == none.win < one.win < two.win
    assert replace(two, win=none.win) == none


@pytest.mark.parametrize(
    ("rules", "scores", "rounds"),
    [({}, [], 12), ({"rounds": 1}, [], 0), ({"target": 100}, [[99, 0]], 0)],
)
def test_the_rounds_to_come_end_at_the_last_or_at_the_target(rules, scores, rounds):
    view = Game(NAMES[:2], rules, seed=1).view() | {"scores": scores}
    assert Search(view, 1).rounds_to_come == rounds


def test_a_forecast_with_a_bonus_is_the_one_without_less_the_bonus_as_often_as_it_is_earned():
    room, rules = room_among(strangers_style()), read_rules({"out_bonus": 50})
    ranking = [replace(RANKED, pips=20 - 50 * 0.2), RankedMove("0 passes", 10.5, 1, 0.45, 100)]
    best, second = calibrated(ranking, room, rules, 0)
    assert best.pips == pytest.approx(said_in(room).pips - 50 * said_in(room).out)
    assert second.pips - best.pips == pytest.approx(0.5)


def test_among_any_players_a_sure_way_out_stays_exact_and_nothing_else_comes_down_to_it():
    rng, styles = random.Random(1), known_styles().rows.tolist()
    for _ in range(500):
        others = {seat: tuple(rng.choice(styles)) for seat in range(1, rng.randint(2, 8))}
        moves = rng.choice([None, list(map(read_move, LAP * rng.randrange(40)))])
        room, bonus = room_left(rng.randint(1, 50), others, moves), rng.choice([0, 25, 100])
        rules = read_rules({"set": rng.choice([6, 12, 18]), "out_bonus": bonus})
        sure = RankedMove("0 draws", -bonus, 0, 1, 100, win=1)
        assert calibrated([sure], room, rules, 0) == [sure]
        in_hand, out = 300 ** rng.uniform(-1, 1), rng.uniform(0.001, 0.999)
        unsure = replace(sure, pips=in_hand - bonus * out, out=out, win=rng.uniform(out, 0.999))
        (said,) = calibrated([unsure], room, rules, 0)
        assert said.pips > -bonus * said.out
        assert 0 < said.out <= said.win < 1


def test_a_search_counts_the_runs_in_its_own_round():
    view = next(islice(random_turns(4, {}, 1), 12, None)).view()
    others = {seat: strangers_style() for seat in range(4) if seat != view["seat"]}
    room = room_left(len(view["hand"]), others, map(read_move, view["moves"]))
    assert room.against_a_clear_run > 0
    assert Search(view, 1).room == room
