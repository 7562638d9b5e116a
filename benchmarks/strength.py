"""A bot's points over the mean of its opponents', by any rules. Low is good.

uv run python -m benchmarks.strength oracle:1000 --games 200
uv run python -m benchmarks.strength oracle:200 --against planner greedy sparring --players 8
uv run python -m benchmarks.strength oracle:200 --against careful --rule draws=until_play
"""

from benchmarks.command_line import add_game_flags, add_table_flags, parser_for
from benchmarks.estimates import Estimate
from benchmarks.opponents import seated
from mexican_train.bots.arena import Match, play_match
from mexican_train.bots.standings import Standings
from mexican_train.cli.output import rules_of


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bot")
    parser.add_argument(
        "--against", nargs="+", default=["sparring"], help="they fill the other seats in turn"
    )
    add_table_flags(parser)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    add_game_flags(parser, games=400, seed=2)
    flags = parser.parse_args()
    bots = seated(flags.bot, flags.against, flags.players)
    match = Match(bots, rules_of(flags.preset, flags.rule), flags.games, flags.seed)
    standings = Standings(match)
    for result in play_match(match, flags.jobs):
        standings.add(result)
    ratio = Estimate(*standings.first_over_the_rest())
    wins = standings.table()[0].win_share
    print(f"{ratio:.3f} over {standings.rounds:,} rounds, winning {wins:.0%}")
    print(f"{Estimate(*standings.first_ahead_of_the_rest()):.1f} points a round fewer")


if __name__ == "__main__":
    main()
