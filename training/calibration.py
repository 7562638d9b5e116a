"""Fits the constants of `oracle/calibration.py`, and prints them with how far they miss.

uv run python -m training.calibration

It follows the Oracle's advice at several tables. The share of pips saved is fitted by least
squares, and the gain in the odds of going out by logistic regression. Each table's misses are those
of a fit to all the other tables, which is cross-validation.
"""

import numpy as np

from benchmarks.command_line import add_cache_flag, parser_for
from benchmarks.estimates import Estimate
from benchmarks.following import Forecast, Table, forecasts_at
from benchmarks.forecasts import STAGES, compare
from benchmarks.styles import FITTED_ON, HELD_OUT
from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.oracle.asking import core_count
from mexican_train.oracle.calibration import Room

MIXED = "planner", "greedy", "sparring"
# The opponents, the number of games, and their seed.
TABLES = [
    (("sparring",), 48, 1200),
    (("sparring",), 48, 11),
    (("greedy", "greedy", "random"), 48, 1201),
    (("greedy",), 24, 11),
    (MIXED, 48, 1202),
    (MIXED, 32, 11),
    (FITTED_ON, 48, 1203),
    (HELD_OUT, 48, 11),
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


def fitted(tables: list[list[Forecast]]) -> tuple[FloatArray, FloatArray]:
    made = [forecast for table in tables for forecast in table]
    rooms = np.array([each.said.room for each in made])
    pips, outs, left_with, went_out = np.array(
        [(f.said.pips, f.said.out, f.was_left_with, f.went_out) for f in made]
    ).T
    return share_saved(rooms, pips, left_with), log_odds_gained(rooms, outs, went_out)


def miss(made: list[Forecast], shares: FloatArray, stage: range) -> Estimate:
    found = compare(
        [
            (f.round, f.said.pips * (1 - float(shares @ f.said.room)), f.was_left_with)
            for f in made
            if f.said.moves_made in stage
        ]
    )
    return Estimate(found.forecast - found.outcome, found.error)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--jobs", type=int, default=core_count())
    add_cache_flag(parser)
    flags, tables = parser.parse_args(), []
    for against, games, seed in TABLES:
        each = [Table(against, seed, number, racing=False) for number in range(games)]
        tables.append(forecasts_at(each, flags.jobs, flags.cache))
    for name, weights in zip(
        ("SHARE_OF_PIPS_SAVED", "LOG_ODDS_GAINED"), fitted(tables), strict=True
    ):
        print(f"{name} = {Room(*weights.round(4).tolist())}")
    for (against, _, _), made in zip(TABLES, tables, strict=True):
        shares, _ = fitted([other for other in tables if other is not made])
        misses = (f"{name} {miss(made, shares, stage):+.1f}" for name, stage in STAGES.items())
        print(f"{' '.join(against)}: {', '.join(misses)}")


if __name__ == "__main__":
    main()
