"""How often an ending is searched exactly, by its size, and how long the search takes.

uv run python -m benchmarks.endings
uv run python -m benchmarks.endings --players 2 --rule set=9 --rule hand_size=26
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator

from benchmarks import styles
from benchmarks.command_line import add_table_flags, parser_for
from mexican_train import Game
from mexican_train.cli.output import rules_of
from mexican_train.oracle.endings import solve_ending
from mexican_train.oracle.evidence import Evidence, read_evidence
from mexican_train.rules.options import Rules

CARE = 0.8
REPEATS = 2  # The quickest counts, since other work on the computer only ever adds time.
SIZES_IN_A_ROW = 2
MOST_SHOWN = 20  # dominoes still to be played


def choices(rules: Rules, players: int, rounds: int, seed: int) -> Iterator[Evidence]:
    """Every choice in some first rounds among human-like players."""
    random.seed(seed)
    for number in range(rounds):
        game = Game([f"Seat {n}" for n in range(players)], rules.to_json(), seed=seed + number)
        while (seat := game.to_move) is not None:
            move = game.legal_moves[0]
            if len(game.legal_moves) > 1:
                view = game.view(seat)
                yield read_evidence(view)
                move = styles.short_sighted(view)
            game.play(move)


def timed(evidence: Evidence) -> tuple[bool, float]:
    """Whether it was solved, and the milliseconds of CPU."""
    began = time.process_time()
    solved = solve_ending(evidence, dict.fromkeys(evidence.others, CARE)) is not None
    return solved, 1000 * (time.process_time() - began)


def main() -> None:
    parser = parser_for(__doc__)
    add_table_flags(parser)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    rules = rules_of(flags.preset, flags.rule)
    rows: dict[tuple[int, bool], list[tuple[bool, float]]] = defaultdict(list)
    for evidence in choices(rules, flags.players, flags.rounds, flags.seed):
        solved, took = min(timed(evidence) for _ in range(REPEATS))
        boneyard = evidence.public.boneyard_size
        left = min(sum(evidence.public.hand_sizes) + boneyard, MOST_SHOWN + 1)
        rows[-(-left // SIZES_IN_A_ROW) * SIZES_IN_A_ROW, boneyard > 0].append((solved, took))
    print("unplayed  boneyard  choices  solved  mean ms  worst ms")
    for (left, drawing), row in sorted(rows.items(), key=lambda item: item[0][::-1]):
        wins, times = zip(*row, strict=True)
        size = "more" if left > MOST_SHOWN else f"{left - SIZES_IN_A_ROW + 1} to {left}"
        print(
            f"{size:>8}  {'some' if drawing else 'empty':>8}  {len(row):7}  "
            f"{sum(wins) / len(row):6.0%}  {sum(times) / len(row):7.3f}  {max(times):8.1f}"
        )


if __name__ == "__main__":
    main()
