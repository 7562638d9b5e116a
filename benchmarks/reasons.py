"""Counts how many of the moves that are well behind the best get a reason from the position.

uv run python -m benchmarks.reasons
uv run python -m benchmarks.reasons --rules deluxe --choices 40 --show
"""

import math
import random
import statistics
import time
from collections.abc import Iterator
from itertools import islice

from benchmarks.command_line import parser_for
from benchmarks.estimates import ERRORS_FOR_95_PERCENT
from mexican_train import Game, View, ask_oracle
from mexican_train.bots.players import built_in_bot
from mexican_train.rules.messages import as_message
from mexican_train.rules.options import PRESETS
from tests.mixes import random_rules

RULES = (*PRESETS, "random")
WELL_BEHIND = 3  # pips
PLAYOUTS = 400
# People play less well than the Oracle, and ask about the positions that they get into.
BOTS = ("careful", "careful", "greedy", "random")
# Few of a round's choices are taken, so that the sample comes from many rounds.
SHARE_TAKEN = 0.12


def choices(rules: str, seed: int) -> Iterator[View]:
    """Views with several legal moves, from all through rounds for two to six players."""
    rng = random.Random(f"{rules} {seed}")
    while True:
        players = rng.choice([2, 3, 4, 4, 4, 5, 6])
        options = random_rules(rng, players) if rules == "random" else {"preset": rules}
        game = Game(list("ABCDEF"[:players]), options, seed=rng.getrandbits(32))
        bots = [built_in_bot(rng.choice(BOTS)) for _ in range(players)]
        while game.to_move is not None:
            view = game.view()
            if len(view["legal"]) > 1 and rng.random() < SHARE_TAKEN:
                yield view
            game.play(bots[game.to_move](view, rng))


def measure(rules: str, count: int, seed: int, *, show: bool) -> None:
    """A sure way out comes from the search and not the position, so it isn't counted."""
    told: list[bool] = []
    told_if_clear: list[bool] = []
    seconds = []
    for view in islice(choices(rules, seed), count):
        advice = ask_oracle(view, playouts=PLAYOUTS, seed=seed, threads=1)
        best, started = advice.moves[0], time.process_time()
        whys = [as_message(ranked.why or "") for ranked in advice.moves]
        seconds.append(time.process_time() - started)
        for ranked, why in zip(advice.moves, whys, strict=True):
            if (gap := ranked.pips - best.pips) < WELL_BEHIND:
                continue
            told.append(bool(why) and why.code != "reason.sure_out.fault")
            if gap > ERRORS_FOR_95_PERCENT * math.hypot(ranked.error, best.error):
                told_if_clear.append(told[-1])
            if show:
                print(f"  {best.move}, not {ranked.move}: {why or '?'}")
    print(
        f"{rules:12} {statistics.mean(told):.1%} of {len(told):,} moves, and "
        f"{statistics.mean(told_if_clear):.1%} of the {len(told_if_clear):,} that are clearly "
        f"behind. All of a choice's reasons took {1000 * statistics.median(seconds):.1f} ms, and "
        f"at most {1000 * max(seconds):.0f}."
    )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=RULES)
    parser.add_argument("--choices", type=int, default=200, help="for each kind of rules")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--show", action="store_true", help="print each reason")
    flags = parser.parse_args()
    for rules in flags.rules:
        measure(rules, flags.choices, flags.seed, show=flags.show)


if __name__ == "__main__":
    main()
