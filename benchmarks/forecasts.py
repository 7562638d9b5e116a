"""Follows the Oracle's advice through whole games, and sets its forecasts beside what happened.

uv run python -m benchmarks.forecasts --chart docs/forecasts.svg
uv run python -m benchmarks.forecasts --games 8 --against greedy
"""

from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.command_line import add_cache_flag, add_game_flags, add_table_flags, parser_for
from benchmarks.estimates import Estimate
from benchmarks.following import Forecast, Table, forecasts_at
from benchmarks.forecast_chart import Comparison, draw_chart
from benchmarks.styles import HELD_OUT

OPPONENTS = [
    ("sparring",),
    ("greedy", "greedy", "random"),
    ("planner", "greedy", "sparring"),
    ("planner",),
    HELD_OUT,
]
GAMES = 96  # against each
# A stage is a range of how many moves have been made. A round has about 90.
STAGES = {"Early": range(25), "Middle": range(25, 55), "Late": range(55, 1000)}
# The edges of the bands that chances of going out are sorted into. The last one takes in 1.
CHANCES = (0, 0.1, 0.2, 0.3, 0.4, 0.55, 0.75, 1.001)
WINNING_CHANCES = (0, 0.25, 0.5, 0.75, 1.001)

Row = tuple[str, float, float]


def compare(rows: list[Row]) -> Comparison:
    """Each row is a round, a forecast and its outcome. The forecasts of one round share their
    outcome, so they count as one sample in the error (a cluster-robust standard error)."""
    rounds = np.unique([row[0] for row in rows], return_inverse=True)[1]
    forecast, outcome = np.array([row[1:] for row in rows], float).T
    misses = forecast - outcome
    error = np.linalg.norm(np.bincount(rounds, misses - misses.mean())) / len(rows)
    return Comparison(float(forecast.mean()), float(outcome.mean()), float(error))


def by_band(rows: list[Row], edges: tuple[float, ...]) -> list[Comparison]:
    bands = ([row for row in rows if low <= row[1] < high] for low, high in pairwise(edges))
    return [compare(band) for band in bands if band]


def pips_by_stage(made: list[Forecast]) -> dict[str, Comparison]:
    return {
        stage: compare(
            [
                (f.round, f.as_advised.pips, f.was_left_with)
                for f in made
                if f.said.moves_made in span
            ]
        )
        for stage, span in STAGES.items()
    }


def misses_in_words(pips: dict[str, Comparison]) -> str:
    return ", ".join(
        f"{stage} {Estimate(each.forecast - each.outcome, each.error):+.1f}"
        for stage, each in pips.items()
    )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--against", nargs="+", help="one table, in place of the usual five")
    add_game_flags(parser, games=GAMES, seed=2200)
    add_table_flags(parser)
    add_cache_flag(parser)
    parser.add_argument("--chart", type=Path)
    flags, made = parser.parse_args(), []
    for seed, against in enumerate([flags.against] if flags.against else OPPONENTS, flags.seed):
        tables = [Table(against, seed, n, flags.players, flags.preset) for n in range(flags.games)]
        here = forecasts_at(tables, flags.jobs, flags.cache)
        print(f"{' '.join(against)}: {misses_in_words(pips_by_stage(here))}")
        first = [f for f in here if f.round_number == 0]
        print(f"    in the first round: {misses_in_words(pips_by_stage(first))}")
        made += here
    pips = pips_by_stage(made)
    print(f"All: {misses_in_words(pips)}")
    outs = [(f.round, f.as_advised.out, f.went_out) for f in made]
    out = by_band(outs, CHANCES)
    # A game's forecasts of winning all share its outcome.
    wins: list[Row] = [
        (f.table.name, p, f.won) for f in made if (p := f.as_advised.win) is not None
    ]
    for name, bands in [("Out", out), ("Win", by_band(wins, WINNING_CHANCES))]:
        for each in bands:
            happened = Estimate(each.outcome, each.error)
            print(f"{name}: forecast {each.forecast:.1%}, happened {happened:.1%}")
    if flags.chart:
        flags.chart.write_text(draw_chart(pips, out), encoding="utf-8")


if __name__ == "__main__":
    main()
