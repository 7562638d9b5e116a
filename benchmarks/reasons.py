"""Counts how many of the moves that are well behind the best get a reason from the position.

uv run python -m benchmarks.reasons
uv run python -m benchmarks.reasons --rules deluxe --choices 40 --show
"""

import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from benchmarks.command_line import parser_for
from benchmarks.estimates import ERRORS_FOR_95_PERCENT, Estimate
from mexican_train import Game, View, ask_oracle
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.evidence import read_evidence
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
LARGEST_HAND = 18  # of the usual ones. A long draw for the station can bring over a hundred.


def choices(rules: str, seed: int) -> Iterator[tuple[int, View]]:
    """Views with several legal moves, from all through rounds for two to six players.

    Each comes with the number of its round.
    """
    rng = random.Random(f"{rules} {seed}")
    for number in count():
        players = rng.choice([2, 3, 4, 4, 4, 5, 6])
        options = random_rules(rng, players) if rules == "random" else {"preset": rules}
        game = Game(list("ABCDEF"[:players]), options, seed=rng.getrandbits(32))
        bots = [built_in_bot(rng.choice(BOTS)) for _ in range(players)]
        while game.to_move is not None:
            view = game.view()
            if len(view["legal"]) > 1 and rng.random() < SHARE_TAKEN:
                yield number, view
            game.play(bots[game.to_move](view, rng))


class Behind(NamedTuple):
    """A move that is well behind the best."""

    round: int
    is_told: bool
    is_clear: bool
    is_in_huge_opening: bool


def share_told(moves: Sequence[Behind]) -> str:
    """One round's moves are much alike, so the error takes only the rounds to be independent."""
    share = statistics.mean(move.is_told for move in moves)
    surplus: defaultdict[int, float] = defaultdict(float)
    for move in moves:
        surplus[move.round] += move.is_told - share
    error = math.hypot(*surplus.values()) / len(moves)
    return f"{Estimate(100 * share, 100 * error):.1f}% of {len(moves):,}"


def measure(rules: str, how_many: int, seed: int, *, show: bool) -> None:
    """A sure way out comes from the search and not the position, so it isn't counted."""
    behind: list[Behind] = []
    seconds = []
    for number, view in islice(choices(rules, seed), how_many):
        advice = ask_oracle(view, playouts=PLAYOUTS, seed=seed, threads=1)
        best, started = advice.moves[0], time.process_time()
        whys = [as_message(ranked.why or "") for ranked in advice.moves]
        seconds.append(time.process_time() - started)
        is_huge = len(view["hand"]) > LARGEST_HAND and read_evidence(view).public.in_opening
        for ranked, why in zip(advice.moves, whys, strict=True):
            if (gap := ranked.pips - best.pips) < WELL_BEHIND:
                continue
            is_told = bool(why) and why.code != "reason.sure_out.fault"
            is_clear = gap > ERRORS_FOR_95_PERCENT * math.hypot(ranked.error, best.error)
            behind.append(Behind(number, is_told, is_clear, is_huge))
            if show:
                print(f"  {best.move}, not {ranked.move}: {why or '?'}")
    print(
        f"{rules:12} {share_told(behind)} moves, "
        f"{share_told([move for move in behind if move.is_clear])} that are clearly behind, and "
        f"{share_told([move for move in behind if not move.is_in_huge_opening])} outside openings "
        f"with over {LARGEST_HAND} in hand. All of a choice's reasons took "
        f"{1000 * statistics.median(seconds):.1f} ms, and at most {1000 * max(seconds):.0f}."
    )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=RULES)
    parser.add_argument("--choices", type=int, default=500, help="for each kind of rules")
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--show", action="store_true", help="print each reason")
    flags = parser.parse_args()
    for rules in flags.rules:
        measure(rules, flags.choices, flags.seed, show=flags.show)


if __name__ == "__main__":
    main()
