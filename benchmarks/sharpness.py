"""The time that it takes to tell two moves apart, beside another copy of the package.

git worktree add ../release bd63f6d
uv run --with orjson python -m benchmarks.sharpness ../release/src

The figure is the variance between seeds of the gap between the two best moves, times the seconds
that a search takes on one thread. Low is good. The two copies take turns at the same choices, each
in a process of its own.
"""

import json
import math
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.choices import choices
from benchmarks.command_line import parser_for
from benchmarks.estimates import Estimate, mean_of
from benchmarks.styles import HELD_OUT

TABLES = {"careful": ["sparring"], "human-like": list(HELD_OUT[1:])}
SHARE_OF_CHOICES, RESAMPLES = 0.08, 500
# It uses only the public API, which every release has. The first search learns the others' styles.
WORKER = """
import json, sys
from mexican_train import ask_oracle
for line in sys.stdin:
    view, playouts, seeds = json.loads(line)
    ask_oracle(view, playouts=1, threads=1)
    runs = [ask_oracle(view, playouts=playouts, threads=1, seed=n) for n in range(seeds)]
    rows = [[r.seconds, *(m.pips for m in sorted(r.moves, key=lambda m: m.move))] for r in runs]
    print(json.dumps(rows), flush=True)
"""


def worker(source: Path) -> subprocess.Popen[str]:
    env = os.environ | {"PYTHONPATH": str(source)}
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-c", WORKER], stdin=pipe, stdout=pipe, text=True, env=env
    )


def measured(workers: list[subprocess.Popen[str]], question: str) -> Iterator[tuple[float, float]]:
    """For each copy, the variance and the seconds. The two moves are the best by both together."""
    answers = []
    for each in workers:
        assert each.stdin
        assert each.stdout
        print(question, file=each.stdin, flush=True)
        answers.append(np.array(json.loads(each.stdout.readline())))
    best, second = np.mean(answers, axis=(0, 1))[1:].argsort()[:2] + 1
    for runs in answers:
        yield float(np.var(runs[:, best] - runs[:, second], ddof=1)), float(runs[:, 0].mean())


def ratio_of_sums(costs: np.ndarray) -> Estimate:
    """The error comes from resampling the choices, which is the bootstrap."""
    picks = np.random.default_rng(0).integers(len(costs), size=(RESAMPLES, len(costs)))
    sums = costs[picks].sum(axis=1)
    return Estimate(costs[:, 0].sum() / costs[:, 1].sum(), float(np.std(sums[:, 0] / sums[:, 1])))


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("other", type=Path, help="the folder that holds the other package")
    parser.add_argument("--choices", type=int, default=50, help="at each table")
    parser.add_argument("--playouts", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=6)
    flags = parser.parse_args()
    sources = Path(__file__).parents[1] / "src", flags.other
    with ExitStack() as stack:
        workers = [stack.enter_context(worker(source)) for source in sources]
        for name, against in TABLES.items():
            views = islice(choices(against, SHARE_OF_CHOICES, seed=21), flags.choices)
            questions = (json.dumps([view, flags.playouts, flags.seeds]) for view, _ in views)
            figures = np.array([list(measured(workers, each)) for each in questions])
            costs = figures.prod(axis=2)
            logs = mean_of(math.log(own / other) for own, other in costs if min(own, other) > 1e-9)
            typical = Estimate(math.exp(logs.value), math.exp(logs.value) * logs.error)
            print(f"{name}: {ratio_of_sums(costs):.2f} in all, and {typical:.2f} at a usual choice")
            for source, (variance, seconds) in zip(sources, figures.mean(axis=0), strict=True):
                print(f"  {source}: a variance of {variance:.2f}, in {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    main()
