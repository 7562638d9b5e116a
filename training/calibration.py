"""Fits the constants of `oracle/calibration.py`, and prints them with how far they miss.

uv run python -m training.calibration

It follows the Oracle's advice at a wide spread of tables, none with a style of `HELD_OUT`.

A player's style is learned from a few rounds, so it is noisy, and a plain regression on it would
correct too little at every table. So the weights are fitted by instrumental variables: each
forecast counts by what is usual at its stage against the bots who really sit there. Each bot's
miss is at tables of three of it, by a fit to the tables that it didn't sit at.
"""

import random
from collections.abc import Iterator

import numpy as np

from benchmarks.command_line import add_cache_flag, parser_for
from benchmarks.estimates import Estimate
from benchmarks.following import Forecast, Table, forecasts_at
from benchmarks.forecasts import OPPONENTS, STAGES, compare
from benchmarks.styles import FITTED_ON, FOR_CALIBRATION
from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.oracle.asking import core_count
from mexican_train.oracle.calibration import (
    RIVALS,
    scaled,
    shares_in_a_win,
    weighed,
    worth_of_a_domino,
)
from mexican_train.rules.options import PRESETS

BOTS = ("sparring", "careful", "planner", "greedy", "random", *FITTED_ON, *FOR_CALIBRATION)
NEWTON_STEPS = 8


def tables() -> Iterator[Table]:
    for game in range(300):
        alike, mixed = [BOTS[game // 2 % len(BOTS)]], random.Random(game).choices(BOTS, k=RIVALS)
        yield Table(mixed if game % 2 else alike, 2000, game)
    # Forecasts miss most against the planner, so it gets more tables.
    for game in range(120):
        others = random.Random(game).choices(BOTS, k=game % RIVALS)
        yield Table(["planner"] * (RIVALS - len(others)) + others, 2001, game)
    for seed, against in enumerate(OPPONENTS[:3], 2100):
        yield from (Table(against, seed, game) for game in range(72))


def usual(figures: FloatArray, made: list[Forecast]) -> FloatArray:
    """Each row as it is on average at that stage, by which bots are there and how many of each."""
    counts = np.array([[f.table.against.count(bot) for bot in BOTS] for f in made])
    seated = np.hstack([counts > 0, counts / counts.sum(axis=1, keepdims=True)])
    means = np.zeros_like(figures)
    for span in STAGES.values():
        rows = np.array([f.said.moves_made in span for f in made])
        means[rows] = seated[rows] @ np.linalg.lstsq(seated[rows], figures[rows])[0]
    return means


def pips_at_stake(made: list[Forecast]) -> FloatArray:
    """By forecast, the pips that one unit of each weight would save."""
    worths = [[worth_of_a_domino(f.said.pips, PRESETS[f.table.preset])] for f in made]
    return np.multiply([f.said.room for f in made], worths)


def dominoes_saved(made: list[Forecast]) -> FloatArray:
    pips, left_with = np.array([(f.said.pips, f.was_left_with) for f in made]).T
    stakes = pips_at_stake(made)
    # Outcomes vary more where they are larger, so those forecasts count for less.
    instruments = usual(stakes, made).T / usual(pips, made)
    return np.linalg.solve(instruments @ stakes, instruments @ (pips - left_with)).astype(float)


def log_odds_gained(made: list[Forecast]) -> FloatArray:
    rooms = np.array([f.said.room for f in made])
    outs, went_out = np.array([(f.said.out, f.went_out) for f in made]).T
    return _logistic_weights(outs, rooms, usual(rooms, made), went_out)


def log_odds_of_edge(made: list[Forecast], gains: FloatArray) -> float:
    rows = []
    for f in made:
        if f.said.win is not None:
            this_round, later_rounds = shares_in_a_win(f.said.rounds_to_come)
            chance = scaled(f.said.win, this_round * weighed(f.said.room, gains))
            rows.append((chance, later_rounds, f.won))
    chances, edges, won = np.array(rows).T
    return float(_logistic_weights(chances, edges[:, None], edges[:, None], won)[0])


def _logistic_weights(
    chances: FloatArray, signs: FloatArray, instruments: FloatArray, outcomes: FloatArray
) -> FloatArray:
    """What each sign adds to the log odds of the chances, by Newton's method."""
    weights = np.zeros(signs.shape[1])
    for _ in range(NEWTON_STEPS):
        raised = chances * np.exp(signs @ weights)
        now = raised / (raised + 1 - chances)
        slopes = instruments.T @ (signs * (now * (1 - now))[:, None])
        weights += np.linalg.solve(slopes, instruments.T @ (outcomes - now))
    return weights


def miss(made: list[Forecast], weights: FloatArray) -> Estimate:
    savings = zip(made, pips_at_stake(made) @ weights, strict=True)
    found = compare([(f.round, f.said.pips - saved, f.was_left_with) for f, saved in savings])
    return Estimate(found.forecast - found.outcome, found.error)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--jobs", type=int, default=core_count())
    add_cache_flag(parser)
    flags = parser.parse_args()
    made = forecasts_at(list(tables()), flags.jobs, flags.cache)
    gains = log_odds_gained(made)
    print(f"DOMINOES_SAVED = Room{tuple(dominoes_saved(made).round(3).tolist())}")
    print(f"LOG_ODDS_GAINED = Room{tuple(gains.round(3).tolist())}")
    print(f"LOG_ODDS_OF_EDGE = {log_odds_of_edge(made, gains):.3f}")
    for bot in BOTS:
        weights = dominoes_saved([f for f in made if bot not in f.table.against])
        print(f"{bot}: {miss([f for f in made if set(f.table.against) == {bot}], weights):+.1f}")


if __name__ == "__main__":
    main()
