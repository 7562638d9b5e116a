"""How far the forecasts miss under other rules, and at other sizes of table.

uv run python -m benchmarks.other_forecasts

The calibration's weights were fitted to none of them. Every other game is against one kind of bot,
and the rest are against a random mix.
"""

import random

from benchmarks.command_line import add_cache_flag, add_game_flags, parser_for
from benchmarks.following import Table, forecasts_at
from benchmarks.forecasts import misses_in_words, pips_by_stage

BOTS = ("planner", "careful", "greedy", "racer", "stubborn", "forgetful", "hasty", "planner")
# Deluxe gets twice the games, since its outcomes keep the luck of their draws.
KINDS = [
    (4, "deluxe"),
    (4, "traditional"),
    (2, "classic"),
    (6, "classic"),
    (4, "deluxe"),
    (3, "classic"),
    (8, "classic"),
]


def table_for(game: int, seed: int) -> Table:
    players, preset = KINDS[game % len(KINDS)]
    alike, mixed = [BOTS[game // 2 % len(BOTS)]], random.Random(game).choices(BOTS, k=players - 1)
    return Table(mixed if game % 2 else alike, seed, game, players, preset)


def main() -> None:
    parser = parser_for(__doc__)
    add_game_flags(parser, games=336, seed=2002)
    add_cache_flag(parser)
    flags = parser.parse_args()
    tables = [table_for(game, flags.seed) for game in range(flags.games)]
    made = forecasts_at(tables, flags.jobs, flags.cache)
    for players, preset in sorted({(table.players, table.preset) for table in tables}):
        here = [f for f in made if (f.table.players, f.table.preset) == (players, preset)]
        print(f"{preset}, {players} players: {misses_in_words(pips_by_stage(here))}")


if __name__ == "__main__":
    main()
