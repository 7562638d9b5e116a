"""Compares settings of the search on single decisions, which is far cheaper than on whole games.

uv run python -m benchmarks.decisions HORIZON=1 HORIZON=6 "METROPOLIS_STEPS=[0, 0]"

At each choice, every move is played to the end from the true hands, among careful players. A
setting's *miss* is the mean square by which its gaps between moves differ from those true ones.
Most of that is what no seat can know, so each setting is given beside the usual one, on the same
choices. Its *gain* is the margin that its best move earns over the planner's.
"""

import json
import time
from contextlib import nullcontext
from itertools import islice
from unittest.mock import patch

import numpy as np

from benchmarks.choices import choices
from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from benchmarks.true_hands import true_scores
from mexican_train import View
from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.oracle import dealer
from mexican_train.oracle.choosing import planned_choice
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search

USUAL = "the usual"


def margins_by(setting: str, view: View, playouts: int) -> tuple[FloatArray, float]:
    """Each move's margin and the seconds taken, with some of `dealer.py`'s settings changed."""
    pairs = (each.split("=") for each in setting.split(";") if setting != USUAL)
    changes = {name: json.loads(value) for name, value in pairs}
    changes = {name: tuple(v) if isinstance(v, list) else v for name, v in changes.items()}
    with patch.multiple(dealer, **changes) if changes else nullcontext():
        search, began = Search(view, seed=0), time.process_time()
        search.play([playouts // 4] * 4)
    return search.tally.means(Measure.MARGIN), time.process_time() - began


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("settings", nargs="+", help="each is NAME=VALUE, or several with ; between")
    parser.add_argument("--choices", type=int, default=2000)
    parser.add_argument("--playouts", type=int, default=400)
    flags = parser.parse_args()
    settings, rows = [USUAL, *flags.settings], []
    for view, game in islice(choices(["careful"], share=0.5, seed=31), flags.choices):
        scores = np.array([true_scores(game, move, "careful") for move in view["legal"]])
        true = scores[:, 1:].mean(axis=1) - scores[:, 0]
        planned = true[view["legal"].index(planned_choice(view))]
        found = [margins_by(setting, view, flags.playouts) for setting in settings]
        rows.append([(np.var(m - true), true[m.argmax()] - planned, took) for m, took in found])
    misses, gains, seconds = np.array(rows).T
    print(f"The usual miss is {mean_of(misses[0]):.1f}, and the gain {mean_of(gains[0]):.2f}")
    for place, setting in enumerate(settings):
        print(
            f"{setting}: miss {mean_of(misses[place] - misses[0]):+.2f}, "
            f"gain {mean_of(gains[place] - gains[0]):+.2f}, {1000 * seconds[place].mean():.0f} ms"
        )


if __name__ == "__main__":
    main()
