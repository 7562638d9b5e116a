"""A bot's points over the mean of its opponents', by a preset's rules. Low is good.

uv run python benchmarks/strength.py oracle:1000 --games 200
uv run python benchmarks/strength.py oracle:200 --against planner greedy sparring --players 8
"""

import argparse
from itertools import cycle, islice

from mexican_train.bots.arena import Match, play_match
from mexican_train.bots.standings import Standings
from mexican_train.oracle.asking import core_count
from mexican_train.rules.options import PRESETS

BASELINES = {
    "sparring": "baselines.sparring_bot:choose",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument(
        "--against", nargs="+", default=["sparring"], help="in turn, round the table"
    )
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=core_count())
    given = parser.parse_args()
    names = [given.bot, *islice(cycle(given.against), given.players - 1)]
    bots = tuple(BASELINES.get(name, name) for name in names)
    match = Match(bots, PRESETS[given.preset], given.games, given.seed)
    standings = Standings(match)
    for result in play_match(match, given.jobs):
        standings.add(result)
    ratio, error = standings.first_over_the_rest()
    wins = standings.table()[0].win_share
    print(f"{ratio:.3f} ± {error:.3f} over {standings.rounds:,} rounds, winning {wins:.0%}")


if __name__ == "__main__":
    main()
