"""Fits the two constants of `oracle/calibration.py`, and prints them.

uv run python -m training.calibration

It follows the Oracle's advice at several kinds of table. The share of pips saved is fitted by least
squares, and the gain in the odds of going out by logistic regression. The styles in `HELD_OUT` are
never met, so that `benchmarks/forecasts.py` can check the fit against them.
"""

import numpy as np

from benchmarks.command_line import add_game_flags, parser_for
from benchmarks.following import forecasts_in
from benchmarks.styles import FITTED_ON
from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.oracle.calibration import Room

TABLES = [
    ["sparring"],
    ["greedy", "greedy", "random"],
    ["planner", "greedy", "sparring"],
    FITTED_ON,
]
NEWTON_STEPS = 5


def share_saved(rooms: FloatArray, pips: FloatArray, left_with: FloatArray) -> FloatArray:
    """Each forecast counts by its room alone, since the misses of large ones are so much larger."""
    shares = np.linalg.solve(rooms.T @ (rooms * pips[:, None]), rooms.T @ (pips - left_with))
    return shares.astype(float)


def log_odds_gained(rooms: FloatArray, outs: FloatArray, went_out: FloatArray) -> FloatArray:
    weights = np.zeros(rooms.shape[1])
    for _ in range(NEWTON_STEPS):
        raised = outs * np.exp(rooms @ weights)
        chances = raised / (raised + 1 - outs)
        curvature = rooms.T @ (rooms * (chances * (1 - chances))[:, None])
        weights += np.linalg.solve(curvature, rooms.T @ (went_out - chances))
    return weights


def main() -> None:
    parser = parser_for(__doc__)
    add_game_flags(parser, games=48, seed=12)
    flags = parser.parse_args()
    made = [
        forecast
        for number, against in enumerate(TABLES)
        for forecast in forecasts_in(against, flags.games, flags.seed * 100 + number, flags.jobs)
    ]
    rooms = np.array([each.said.room for each in made])
    pips, outs, left_with, went_out = np.array(
        [(f.said.raw_pips, f.said.raw_out, f.was_left_with, f.went_out) for f in made]
    ).T
    for name, fitted in [
        ("SHARE_OF_PIPS_SAVED", share_saved(rooms, pips, left_with)),
        ("LOG_ODDS_GAINED", log_odds_gained(rooms, outs, went_out)),
    ]:
        print(f"{name} = {Room(*fitted.round(4).tolist())}")


if __name__ == "__main__":
    main()
