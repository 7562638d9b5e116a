"""Fits what each difference between two moves is worth, which decides the reason that is given.

uv run python -m benchmarks.reason_weights

The gap between the best move and another is modeled as a constant, plus the worth of each
difference in the best one's favor, less the worth of each against it. Only the weights in its favor
are kept. The two are fitted apart, since a reason is wanted only once the ranking is known: a
double with no cover is often a good move, and what matters is its cost when it isn't. The fit is
least squares with no weight below zero, by coordinate descent.
"""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from benchmarks.command_line import parser_for
from benchmarks.reasons import LARGEST_HAND, RULES, choices
from mexican_train import View, ask_oracle
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.explaining.position import Position
from mexican_train.oracle.explaining.weighing import KINDS, WEIGHTS_FILE, differences, terms

Floats = NDArray[np.float64]

# These are judgments. A Trade's hundred moves must not drown out the ordinary choices, and nor must
# the few huge gaps of rules that price a blank at 100.
MOVES_PER_CHOICE = 6
USUAL_GAP = 10
# A rare difference is pulled toward 0, as if it had been worth nothing in this many more pairs.
PRIOR_PAIRS = 10
PLAYOUTS = 120  # The fit averages their noise away, so many choices beat many play-outs.
SWEEPS = 2000


def features(position: Position, best: str, worse: str, players: Sequence[str]) -> Floats:
    """The terms of each kind of difference, which are 0 unless it favors `best`."""
    found = np.zeros((len(KINDS), 2))
    for difference, size in differences(position, best, worse, players):
        found[KINDS.index(type(difference))] = terms(difference, size)
    return found.ravel()


def fit(rankings: Iterable[tuple[View, list[RankedMove]]], rng: random.Random) -> Floats:
    rows, gaps = [], []
    for view, (best, *others) in rankings:
        position, players = Position(read_evidence(view)), view["players"]
        for worse in rng.sample(others, min(len(others), MOVES_PER_CHOICE)):
            favoring = features(position, best.move, worse.move, players)
            against = features(position, worse.move, best.move, players)
            rows.append([*favoring, *-against, 1])
            gaps.append(worse.pips - best.pips)
    x, y = np.array(rows), np.array(gaps)
    damping = np.sqrt(USUAL_GAP / np.maximum(y, USUAL_GAP))
    weights = nonnegative_least_squares(x * damping[:, None], y * damping)
    explained = 1 - np.sum(((y - x @ weights) * damping) ** 2) / np.sum((y * damping) ** 2)
    print(f"{len(y):,} pairs of moves. The fit explains {explained:.0%} of their squared gaps.")
    return weights[: 2 * len(KINDS)].reshape(-1, 2)


def nonnegative_least_squares(x: Floats, y: Floats) -> Floats:
    gram, target, weights = x.T @ x, x.T @ y, np.zeros(x.shape[1])
    gram += np.diag(
        gram.diagonal() * PRIOR_PAIRS / np.maximum(np.count_nonzero(x, axis=0), 1) + 1e-9
    )
    for _ in range(SWEEPS):
        for i in range(len(weights)):
            weights[i] = max(0, weights[i] + (target[i] - gram[i] @ weights) / gram[i, i])
    return weights


def write(weights: Floats) -> None:
    lines = (
        f'  "{kind.__name__}": {json.dumps(row.round(3).tolist())}'
        for kind, row in zip(KINDS, weights, strict=True)
    )
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    print(WEIGHTS_FILE.read_text("utf-8"))


def _usual_choices(rules: str, seed: int) -> Iterator[View]:
    """Larger hands would take most of the time."""
    return (view for _, view in choices(rules, seed) if max(view["hand_sizes"]) <= LARGEST_HAND)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--choices", type=int, default=300, help="for each kind of rules")
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    rankings = (
        (view, ask_oracle(view, playouts=PLAYOUTS, seed=flags.seed, threads=1).moves)
        for rules in RULES
        for view in islice(_usual_choices(rules, flags.seed), flags.choices)
    )
    write(fit(rankings, random.Random(flags.seed)))


if __name__ == "__main__":
    main()
