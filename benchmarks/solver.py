"""The solver's CPU time for both chains of a hand, on random hands and on the hardest it can breed.

uv run python -m benchmarks.solver --set 12
"""

import random
import time
from typing import NamedTuple

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from mexican_train.rules.dominoes import Domino, full_set
from mexican_train.rules.options import HAND_SIZES, Rules
from mexican_train.solver.chains import heaviest_chain, longest_chain

MAX_HAND = 60
MUTATIONS = 4000
# The setback that breeding accepts is a twelfth of the branches on average, by judgment.
SETBACK_RATE = 12


class Puzzle(NamedTuple):
    hand: frozenset[Domino]
    start: int


def solve(puzzle: Puzzle, rules: Rules) -> tuple[int, bool]:
    """The branches explored, which unlike time are free of noise, and whether it was exact."""
    chains = [best(puzzle.hand, puzzle.start, rules) for best in (longest_chain, heaviest_chain)]
    return sum(chain.branches for chain in chains), all(chain.exact for chain in chains)


def milliseconds(puzzle: Puzzle, rules: Rules) -> float:
    began = time.process_time()
    solve(puzzle, rules)
    return 1000 * (time.process_time() - began)


def dealt(top: int, size: int, rng: random.Random) -> Puzzle:
    dominoes = full_set(top)
    hand = rng.sample(dominoes, min(size, len(dominoes)))
    return Puzzle(frozenset(hand), rng.randint(0, top))


def mutated(puzzle: Puzzle, top: int, rng: random.Random) -> Puzzle:
    """Adds or drops dominoes, swaps two numbers throughout, or starts elsewhere."""
    hand, start = puzzle
    a, b, c = rng.sample(range(top + 1), 3)
    match rng.randrange(6):
        case 0:
            start = a
        case 1:
            swap = {a: b, b: a}
            hand = frozenset(Domino(swap.get(x, x), swap.get(y, y)).in_hand for x, y in hand)
            start = swap.get(start, start)
        case 2:
            hand ^= {Domino(a, b).in_hand, Domino(b, c).in_hand, Domino(c, a).in_hand}
        case 3:
            hand ^= {rng.choice(full_set(top))}
        case _:
            dropped = rng.choice(sorted(hand) or [Domino(a, b).in_hand])
            hand ^= {dropped, Domino(rng.choice(dropped), a).in_hand}
    return Puzzle(hand, start) if len(hand) <= MAX_HAND else puzzle


def hardened(puzzle: Puzzle, rules: Rules, mutations: int, rng: random.Random) -> Puzzle:
    """Breeds a hard hand by a random local search. It keeps each change that makes the solver's
    search longer, and some that make it a little shorter, so as not to stick at a local peak."""
    hardest, most, now = puzzle, 0, 0
    for _ in range(mutations):
        changed = mutated(puzzle, rules.set, rng)
        if (branches := solve(changed, rules)[0]) >= now * (1 - rng.expovariate(SETBACK_RATE)):
            puzzle, now = changed, branches
        if now > most:
            hardest, most = puzzle, now
    return hardest


def report(title: str, puzzles: list[Puzzle], rules: Rules) -> None:
    times = [milliseconds(puzzle, rules) for puzzle in puzzles]
    # One timing can be slow by chance, so the five slowest hands are timed again.
    slowest = [puzzle for _, puzzle in sorted(zip(times, puzzles, strict=True))[-5:]]
    worst = max(slowest, key=lambda puzzle: min(milliseconds(puzzle, rules) for _ in range(3)))
    again = [milliseconds(worst, rules) for _ in range(10)]
    exact = sum(solve(puzzle, rules)[1] for puzzle in puzzles)
    print(f"{title}: {exact:,} of {len(puzzles):,} exact")
    branches = solve(worst, rules)[0]
    print(f"  mean {mean_of(times):.2f} ms, worst {mean_of(again):.2f} ms in {branches:,} branches")
    print(f"  --from {worst.start}", *sorted(worst.hand, reverse=True))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--set", type=int, choices=HAND_SIZES, default=12)
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--climbs", type=int, default=12)
    parser.add_argument("--mutations", type=int, default=MUTATIONS)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    rules, rng = Rules(set=flags.set), random.Random(flags.seed)
    hands = [dealt(rules.set, 1 + n % MAX_HAND, rng) for n in range(flags.hands)]
    report("Random hands", hands, rules)
    doubles = {Domino(n, n) for n in range(rules.set + 1)}
    ancestors = [
        dealt(rules.set, rng.randint(rules.set, 2 * rules.set), rng) for _ in range(flags.climbs)
    ]
    ancestors = [Puzzle(hand | doubles, start) for hand, start in ancestors]
    report(
        "Bred hands", [hardened(first, rules, flags.mutations, rng) for first in ancestors], rules
    )


if __name__ == "__main__":
    main()
