"""Follows the Oracle's advice through whole games, and sets its forecasts beside what happened.

uv run python benchmarks/forecasts.py --chart docs/forecasts.svg
uv run python benchmarks/forecasts.py --games 8 --against greedy
"""

import argparse
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np
from forecast_chart import Estimate, draw_chart

from mexican_train import Game, View
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.asking import core_count
from mexican_train.oracle.search import Search

PLAYERS = 4
BATCHES = [150] * 4
# By the moves made so far. A round has about 90.
STAGES = {"Early": range(25), "Middle": range(25, 55), "Late": range(55, 1000)}
CHANCES = (0, 0.1, 0.2, 0.3, 0.4, 0.55, 0.75, 1.001)


@dataclass(frozen=True)
class Forecast:
    round: tuple[int, int]
    moves_made: int
    pips: float
    out: float
    was_left_with: int
    went_out: bool


def opponent(name: str, chance: random.Random) -> Callable[[View], str]:
    if name == "sparring":
        choose: Callable[[View], str] = import_module("baselines.sparring_bot").choose
        return choose
    return lambda view: built_in_bot(name)(view, chance)


def follow_advice(against: list[str], seed: int, number: int) -> list[Forecast]:
    chance, seat, names = random.Random(f"{seed} {number}"), number % PLAYERS, cycle(against)
    bots = {other: opponent(next(names), chance) for other in range(PLAYERS) if other != seat}
    game, forecasts = Game(list("ABCD"), seed=chance.getrandbits(32)), []
    while True:
        advised = []
        while (mover := game.to_move) is not None:
            move, *others = game.legal_moves
            if others and mover == seat:
                search = Search(view := game.view(), chance.getrandbits(64))
                search.play(BATCHES)
                best = search.ranking()[0]
                advised.append((len(view["moves"]), best.pips, best.out))
                move = best.move
            elif others:
                move = bots[mover](game.view())
            game.play(move)
        outcome = game.scores[-1][seat], not game.view(seat)["hand"]
        forecasts += [Forecast((number, len(game.scores)), *each, *outcome) for each in advised]
        if game.finished:
            return forecasts
        game.deal()


def compare(rows: list[tuple[tuple[int, int], float, float]]) -> Estimate:
    """From each round, forecast and outcome. One round's rows count as one sample in the error."""
    rounds = np.unique([row[0] for row in rows], axis=0, return_inverse=True)[1].ravel()
    forecast, outcome = np.array([row[1:] for row in rows], float).T
    misses = forecast - outcome
    error = np.linalg.norm(np.bincount(rounds, misses - misses.mean())) / len(rows)
    return Estimate(float(forecast.mean()), float(outcome.mean()), float(error))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", nargs="+", default=["sparring"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--jobs", type=int, default=core_count())
    parser.add_argument("--chart", type=Path)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        games = pool.map(partial(follow_advice, given.against, given.seed), range(given.games))
        made = [forecast for game in games for forecast in game]
    pips = {
        stage: compare([(f.round, f.pips, f.was_left_with) for f in made if f.moves_made in span])
        for stage, span in STAGES.items()
    }
    bands = ([f for f in made if low <= f.out < high] for low, high in pairwise(CHANCES))
    out = [compare([(f.round, f.out, f.went_out) for f in band]) for band in bands if band]
    for stage, each in pips.items():
        miss = each.forecast - each.outcome
        print(f"{stage}: forecast {each.forecast:.1f} pips, off by {miss:+.1f} ± {each.error:.1f}")
    for each in out:
        print(f"Out: forecast {each.forecast:.1%}, happened {each.outcome:.1%} ± {each.error:.1%}")
    if given.chart:
        given.chart.write_text(draw_chart(pips, out), encoding="utf-8")


if __name__ == "__main__":
    main()
