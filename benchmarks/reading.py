"""What reading the others' moves gains over proofs alone, on the same deals and the same dice.

uv run python benchmarks/reading.py greedy
"""

import argparse
from dataclasses import replace

import numpy as np
from strength import BASELINES

from mexican_train.bots.arena import Match, play_match
from mexican_train.oracle.asking import core_count
from mexican_train.rules.options import PRESETS

PLAYERS = 4
BOTS = "baselines.proofs_alone:choose_by_reading", "baselines.proofs_alone:choose"


def points_by_game(match: Match, jobs: int) -> list[list[int]]:
    results = sorted(play_match(match, jobs), key=lambda result: result.number)
    return [[scores[0] for scores in result.scores] for result in results]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=2, help="of each game")
    parser.add_argument("--seed", type=int, default=6)
    parser.add_argument("--jobs", type=int, default=core_count())
    given = parser.parse_args()
    others = [BASELINES.get(given.against, given.against)] * (PLAYERS - 1)
    rules = replace(PRESETS["classic"], rounds=given.rounds)
    reading, alone = (
        np.array(points_by_game(Match((bot, *others), rules, given.games, given.seed), given.jobs))
        for bot in BOTS
    )
    for index, gaps in enumerate((reading - alone).T):
        error = gaps.std(ddof=1) / len(gaps) ** 0.5
        print(
            f"Round {index + 1}: {alone[:, index].mean():.1f} points by proofs alone, "
            f"and {gaps.mean():+.2f} ± {error:.2f} by reading"
        )


if __name__ == "__main__":
    main()
