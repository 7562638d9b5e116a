"""A bot's points over the mean of three opponents', by a preset's rules. Low is good.

uv run python benchmarks/strength.py oracle:200 --games 400 --seed 2
"""

import argparse
import shlex
import sys
from pathlib import Path

from mexican_train.bots.arena import Match, play_match
from mexican_train.bots.standings import Standings
from mexican_train.oracle.asking import core_count
from mexican_train.rules.options import PRESETS

SPARRING_BOT = Path(__file__).parent / "baselines" / "sparring_bot.py"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument(
        "--against", default=f"exec:{shlex.join([sys.executable, str(SPARRING_BOT)])}"
    )
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    match = Match((given.bot, *[given.against] * 3), PRESETS[given.preset], given.games, given.seed)
    standings = Standings(match)
    for result in play_match(match, core_count()):
        standings.add(result)
    ratio, error = standings.first_over_the_rest()
    wins = standings.table()[0].win_share
    print(f"{ratio:.3f} ± {error:.3f} over {standings.rounds:,} rounds, winning {wins:.0%}")


if __name__ == "__main__":
    main()
