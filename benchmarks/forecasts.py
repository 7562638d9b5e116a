"""Follows the Oracle's advice through whole games, and sets its forecasts beside what happened.

uv run python -m benchmarks.forecasts --chart docs/forecasts.svg
uv run python -m benchmarks.forecasts --games 8 --against greedy
"""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np

from benchmarks.command_line import add_game_flags, parser_for
from benchmarks.estimates import Estimate
from benchmarks.forecast_chart import Comparison, draw_chart
from benchmarks.opponents import SPARRING_MODULE
from mexican_train import Game, View
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.search import Search

PLAYERS = 4
BATCHES = [150] * 4
# A stage is a range of how many moves have been made. A round has about 90.
STAGES = {"Early": range(25), "Middle": range(25, 55), "Late": range(55, 1000)}
# The edges of the bands that chances of going out are sorted into. The last one takes in 1.
CHANCES = (0, 0.1, 0.2, 0.3, 0.4, 0.55, 0.75, 1.001)


@dataclass(frozen=True)
class Forecast:
    round: tuple[int, int]  # the numbers of its game and its round
    moves_made: int
    pips: float
    out: float
    was_left_with: int
    went_out: bool


def opponent(name: str, rng: random.Random) -> Callable[[View], str]:
    if name == "sparring":
        choose: Callable[[View], str] = import_module(SPARRING_MODULE).choose
        return choose
    return lambda view: built_in_bot(name)(view, rng)


def follow_advice(against: list[str], seed: int, number: int) -> list[Forecast]:
    rng, seat, names = random.Random(f"{seed} {number}"), number % PLAYERS, cycle(against)
    bots = {other: opponent(next(names), rng) for other in range(PLAYERS) if other != seat}
    game, forecasts = Game(list("ABCD"), seed=rng.getrandbits(32)), []
    while True:
        advised = []
        while (mover := game.to_move) is not None:
            move, *others = game.legal_moves
            if others and mover == seat:
                search = Search(view := game.view(), rng.getrandbits(64))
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


def compare(rows: list[tuple[tuple[int, int], float, float]]) -> Comparison:
    """Each row is a round, a forecast and its outcome. The forecasts of one round share their
    outcome, so they count as one sample in the error (a cluster-robust standard error)."""
    rounds = np.unique([row[0] for row in rows], axis=0, return_inverse=True)[1].ravel()
    forecast, outcome = np.array([row[1:] for row in rows], float).T
    misses = forecast - outcome
    error = np.linalg.norm(np.bincount(rounds, misses - misses.mean())) / len(rows)
    return Comparison(float(forecast.mean()), float(outcome.mean()), float(error))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--against", nargs="+", default=["sparring"])
    add_game_flags(parser, games=200, seed=11)
    parser.add_argument("--chart", type=Path)
    flags = parser.parse_args()
    with ProcessPoolExecutor(flags.jobs) as pool:
        games = pool.map(partial(follow_advice, flags.against, flags.seed), range(flags.games))
        made = [forecast for game in games for forecast in game]
    pips = {
        stage: compare([(f.round, f.pips, f.was_left_with) for f in made if f.moves_made in span])
        for stage, span in STAGES.items()
    }
    bands = ([f for f in made if low <= f.out < high] for low, high in pairwise(CHANCES))
    out = [compare([(f.round, f.out, f.went_out) for f in band]) for band in bands if band]
    for stage, each in pips.items():
        miss = Estimate(each.forecast - each.outcome, each.error)
        print(f"{stage}: forecast {each.forecast:.1f} pips, off by {miss:+.1f}")
    for each in out:
        happened = Estimate(each.outcome, each.error)
        print(f"Out: forecast {each.forecast:.1%}, happened {happened:.1%}")
    if flags.chart:
        flags.chart.write_text(draw_chart(pips, out), encoding="utf-8")


if __name__ == "__main__":
    main()
