"""The fit of the Oracle's calibration, on made-up forecasts whose truth is known."""

import random

import numpy as np
import pytest

from benchmarks.following import Forecast, Said, Table
from benchmarks.styles import HELD_OUT
from mexican_train.oracle import calibration
from training.calibration import BOTS, dominoes_saved, log_odds_gained, log_odds_of_edge, tables


def borne_out(noise):
    """Each bot has a room of its own, which its forecasts see only through that much noise."""
    rng, made = random.Random(1), []
    rooms = {bot: np.array([rng.random() for _ in calibration.Room._fields]) for bot in BOTS}
    for number in range(6000):
        bot, chances = rng.choice(BOTS), (rng.random(), rng.random())
        said = Said(rng.randrange(90), calibration.Room(*rooms[bot]), number % 3, 20, *chances)
        table = Table([bot], 1, number)
        truth = Forecast(table, 0, 0, 0, False, said).as_advised
        seen = calibration.Room(*(amount + rng.gauss(0, noise) for amount in rooms[bot]))
        made.append(Forecast(table, 0, truth.pips, truth.out, truth.win, said._replace(room=seen)))
    return made


def test_no_held_out_style_sits_at_a_table_of_the_fit():
    seated = {bot for table in tables() for bot in table.against}
    assert seated == set(BOTS)
    assert seated.isdisjoint(HELD_OUT)


def test_the_fit_finds_the_constants_again_from_outcomes_that_bear_them_out():
    made = borne_out(noise=0)
    gains = log_odds_gained(made)
    assert dominoes_saved(made) == pytest.approx(calibration.DOMINOES_SAVED)
    assert gains == pytest.approx(calibration.LOG_ODDS_GAINED)
    assert log_odds_of_edge(made, gains) == pytest.approx(calibration.LOG_ODDS_OF_EDGE)


def test_noise_in_what_is_learned_of_the_players_does_not_shrink_the_weights():
    made = borne_out(noise=0.3)
    assert dominoes_saved(made) == pytest.approx(calibration.DOMINOES_SAVED, abs=0.1)
