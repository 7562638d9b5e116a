"""`mexican-train bench` measures the kernel's speed."""

from itertools import count, islice
from statistics import mean
from typing import Annotated

import typer

from mexican_train.api import Game
from mexican_train.cli.output import JsonFlag, print_json, print_table, waiting
from mexican_train.cli.warm_up import warm_up
from mexican_train.oracle.asking import core_count
from mexican_train.rules.view import View

# How many opening choices are timed, and the play-outs for each move. They keep it to seconds.
POSITIONS = 20
PLAYOUTS = 2000


def bench(
    rounds: Annotated[
        int, typer.Option(min=10_000, max=100_000_000, help="Random rounds to time.")
    ] = 500_000,
    as_json: JsonFlag = False,
) -> None:
    """Measure the kernel's speed on this machine, at a Classic table of four."""
    warm_up(as_json)
    with waiting("Measuring"):
        from mexican_train.oracle.speed import (
            PLAYERS,
            playout_speed,
            random_round_speed,
            search_seconds,
        )

        speed, dominoes = random_round_speed(rounds)
        views = _opening_choices(PLAYERS)
        playouts = playout_speed(views, PLAYOUTS)
        alone, ranking = (
            mean(search_seconds(view, PLAYOUTS, threads) for view in views[::2])
            for threads in (1, core_count())
        )
    if as_json:
        print_json(
            {
                "random_rounds_per_cpu_s": round(speed),
                "tiles_per_round": dominoes,
                "oracle_playouts_per_cpu_s": round(playouts),
                "ranking_seconds": ranking,
                "ranking_seconds_on_one_thread": alone,
                "threads": core_count(),
            }
        )
        return
    print_table(
        ["Measure", "Result"],
        [
            ["Random rounds a CPU second", f"{speed:,.0f}"],
            ["Dominoes played a round", f"{dominoes:.2f}"],
            ["Oracle play-outs a CPU second", f"{playouts:,.0f}"],
            [f"Ranking from {PLAYOUTS:,} a move, one thread", f"{alone:.3f} s"],
            [f"Ranking from {PLAYOUTS:,} a move, {core_count()} threads", f"{ranking:.3f} s"],
        ],
    )


def _opening_choices(players: int) -> list[View]:
    """Views of first moves that offer a choice. These have the longest play-outs."""
    names = [f"Seat {seat}" for seat in range(players)]
    views = (Game(names, seed=seed).view() for seed in count())
    return list(islice((view for view in views if len(view["legal"]) > 1), POSITIONS))
