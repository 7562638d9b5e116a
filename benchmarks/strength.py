"""A bot's points over the mean of its opponents', by a preset's rules. Low is good.

uv run python -m benchmarks.strength oracle:1000 --games 200
uv run python -m benchmarks.strength oracle:200 --against planner greedy sparring --players 8
"""

from benchmarks.command_line import add_game_flags, add_table_flags, parser_for
from benchmarks.estimates import Estimate
from benchmarks.opponents import seated
from mexican_train.bots.arena import Match, play_match
from mexican_train.bots.standings import Standings
from mexican_train.rules.options import PRESETS


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bot")
    parser.add_argument(
        "--against", nargs="+", default=["sparring"], help="they fill the other seats in turn"
    )
    add_table_flags(parser)
    add_game_flags(parser, games=400, seed=2)
    flags = parser.parse_args()
    bots = seated(flags.bot, flags.against, flags.players)
    match = Match(bots, PRESETS[flags.preset], flags.games, flags.seed)
    standings = Standings(match)
    for result in play_match(match, flags.jobs):
        standings.add(result)
    ratio = Estimate(*standings.first_over_the_rest())
    wins = standings.table()[0].win_share
    print(f"{ratio:.3f} over {standings.rounds:,} rounds, winning {wins:.0%}")


if __name__ == "__main__":
    main()
