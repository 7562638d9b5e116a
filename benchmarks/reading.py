"""What reading the others' moves gains over proofs alone, with the same deals and seeds.

uv run python -m benchmarks.reading greedy
"""

from dataclasses import replace

import numpy as np

from benchmarks.command_line import add_game_flags, parser_for
from benchmarks.estimates import mean_of
from benchmarks.opponents import seated
from mexican_train.bots.arena import Match, play_match
from mexican_train.rules.options import PRESETS

PLAYERS = 4
BY_READING = "benchmarks.baselines.proofs_alone:choose_by_reading"
BY_PROOFS_ALONE = "benchmarks.baselines.proofs_alone:choose"


def points_by_game(match: Match, jobs: int) -> list[list[int]]:
    results = sorted(play_match(match, jobs), key=lambda result: result.number)
    return [[scores[0] for scores in result.scores] for result in results]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("against")
    add_game_flags(parser, games=600, seed=6)
    parser.add_argument("--rounds", type=int, default=2, help="of each game")
    flags = parser.parse_args()
    rules = replace(PRESETS["classic"], rounds=flags.rounds)
    tables = (seated(bot, [flags.against], PLAYERS) for bot in (BY_READING, BY_PROOFS_ALONE))
    reading, alone = (
        np.array(points_by_game(Match(bots, rules, flags.games, flags.seed), flags.jobs))
        for bots in tables
    )
    for index, gaps in enumerate((reading - alone).T):
        print(
            f"Round {index + 1}: {alone[:, index].mean():.1f} points by proofs alone, "
            f"and {mean_of(gaps):+.2f} by reading"
        )


if __name__ == "__main__":
    main()
