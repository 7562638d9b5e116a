"""Has bots play, and reviews the first seat: its loss, its luck, and how long the review takes.

uv run python -m benchmarks.review careful --games 16
uv run python -m benchmarks.review oracle --against careful --preset deluxe --games 2
"""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

from benchmarks.command_line import add_game_flags, add_table_flags, parser_for
from benchmarks.estimates import mean_of
from benchmarks.opponents import seated
from mexican_train.bots.arena import Match, play_match
from mexican_train.oracle.loading import load_kernel
from mexican_train.review.results import CAUSES, RoundReview, Verdict, totals_of
from mexican_train.review.rounds import review_round
from mexican_train.rules.options import PRESETS
from mexican_train.rules.records import replay_record


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("bot", help="whose seat is reviewed")
    parser.add_argument("--against", help="the same bot, unless given")
    add_table_flags(parser)
    add_game_flags(parser, games=8, seed=7, cores="--threads")
    flags = parser.parse_args()
    bots = seated(flags.bot, [flags.against or flags.bot], flags.players)
    load_kernel()
    rounds: list[RoundReview] = []
    seconds = []
    with ThreadPoolExecutor(flags.threads) as pool:
        for number in range(flags.games):
            # The games of one match share their deals, so each game is a match of its own.
            (result,) = play_match(
                Match(bots, PRESETS[flags.preset], 1, 1000 * flags.seed + number)
            )
            game = replay_record(result.record)
            seconds.append([time.perf_counter()])
            for index in range(len(game.rounds)):
                rounds.append(review_round(game, index, 0, flags.seed, pool))
                seconds[-1].append(time.perf_counter())
    totals = [totals_of([reviewed]) for reviewed in rounds]
    print(f"In each of {len(rounds)} rounds: loss {mean_of(each['loss'] for each in totals):.1f}")
    parts = (f"{cause} {mean_of(t['luck_from'][cause] for t in totals):.1f}" for cause in CAUSES)
    print(f"Luck {mean_of(each['luck'] for each in totals):.1f}: {', '.join(parts)}")
    verdicts = Counter(each["verdict"] for reviewed in rounds for each in reviewed["decisions"])
    print("Verdicts:", ", ".join(f"{verdicts[word]} {word}" for word in get_args(Verdict)))
    for what, place in (("The first round", 1), ("A game", -1)):
        spans = [times[place] - times[0] for times in seconds]
        print(f"{what} took {mean_of(spans):.1f} s, and {max(spans):.1f} at most")


if __name__ == "__main__":
    main()
