"""Repeats searches with other seeds, to see whether their errors are as large as they claim.

uv run python -m benchmarks.error_bars
"""

import random
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from benchmarks.command_line import parser_for
from benchmarks.estimates import Estimate, mean_of
from mexican_train import Game, View
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search

POSITIONS, SEEDS, PLAYOUTS = 60, 8, 1000


def choices() -> Iterator[View]:
    """A view with several legal moves, picked at random from each round among careful bots."""
    bot = built_in_bot("careful")
    for seed in count():
        game, rng, views = Game(list("ABCD"), seed=seed), random.Random(seed), []
        while game.to_move is not None:
            views.append(game.view())
            game.play(bot(views[-1], rng))
        yield rng.choice([view for view in views if len(view["legal"]) > 1])


def spread_over_claim(view: View) -> list[float]:
    """The variance between seeds over the variance that the search claims, for one move and for
    the difference between two. It is empty if the outcome is certain, so that no error is claimed.
    """
    runs = []
    for seed in range(SEEDS):
        search = Search(view, seed)
        search.run(PLAYOUTS)
        tally = search.tally
        gaps, gap_errors = tally.gaps(Measure.PIPS, 0)
        runs.append(
            [
                (tally.means(Measure.PIPS)[0], tally.errors(Measure.PIPS)[0]),
                (gaps[1], gap_errors[1]),
            ]
        )
    figures, errors = np.array(runs).T
    claimed = (errors**2).mean(axis=1)
    return list(figures.var(axis=1, ddof=1) / claimed) if claimed.min() > 1e-9 else []


def main() -> None:
    parser_for(__doc__).parse_args()
    ratios = np.array(list(islice(filter(None, map(spread_over_claim, choices())), POSITIONS)))
    for name, each in zip(("A move's pips", "A paired difference"), ratios.T, strict=True):
        variance = mean_of(each)
        root = variance.value**0.5
        spread = Estimate(root, variance.error / (2 * root))  # by the delta method
        print(f"{name}: the spread is {spread:.2f} of the error claimed")


if __name__ == "__main__":
    main()
