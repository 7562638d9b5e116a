"""Has a table of equals play, and reviews its games: for loss, for luck and for time.

uv run python benchmarks/review.py careful --games 16
uv run python benchmarks/review.py oracle --against careful --preset deluxe --games 2
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import numpy as np
from strength import BASELINES

from mexican_train.bots.arena import Match, play_match
from mexican_train.oracle.asking import core_count
from mexican_train.oracle.loading import load_kernel
from mexican_train.review.results import CAUSES, RoundReview, Verdict, totals_of
from mexican_train.review.rounds import review_round
from mexican_train.rules.options import PRESETS
from mexican_train.rules.records import replay_record


def mean(samples: Sequence[float]) -> str:
    return f"{np.mean(samples):.1f} ± {np.std(samples, ddof=1) / len(samples) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", help="whose seat is reviewed")
    parser.add_argument("--against", help="the same bot, unless given")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--threads", type=int, default=core_count())
    given = parser.parse_args()
    names = [given.bot, *[given.against or given.bot] * (given.players - 1)]
    bots = tuple(BASELINES.get(name, name) for name in names)
    load_kernel()
    rounds: list[RoundReview] = []
    seconds = []
    with ThreadPoolExecutor(given.threads) as pool:
        for number in range(given.games):
            # A match of its own for each game, so that no two share their deals.
            (result,) = play_match(
                Match(bots, PRESETS[given.preset], 1, 1000 * given.seed + number)
            )
            game = replay_record(result.record)
            seconds.append([time.perf_counter()])
            for index in range(len(game.rounds)):
                rounds.append(review_round(game, index, 0, given.seed, pool))
                seconds[-1].append(time.perf_counter())
    totals = [totals_of([reviewed]) for reviewed in rounds]
    print(f"In each of {len(rounds)} rounds: loss {mean([each['loss'] for each in totals])}")
    parts = (f"{cause} {mean([each['luck_from'][cause] for each in totals])}" for cause in CAUSES)
    print(f"Luck {mean([each['luck'] for each in totals])}: {', '.join(parts)}")
    verdicts = Counter(each["verdict"] for reviewed in rounds for each in reviewed["decisions"])
    print("Verdicts:", ", ".join(f"{verdicts[word]} {word}" for word in get_args(Verdict)))
    for what, place in (("The first round", 1), ("A game", -1)):
        spans = [times[place] - times[0] for times in seconds]
        print(f"{what} took {mean(spans)} s, and {max(spans):.1f} at most")


if __name__ == "__main__":
    main()
