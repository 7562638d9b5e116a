"""The bots at a benchmark's table.

Beside the arena's own names, there are `sparring`, which is the baseline, and those in `styles`.
"""

from collections.abc import Sequence
from itertools import cycle, islice

from benchmarks.styles import FITTED_ON, FOR_CALIBRATION, HELD_OUT

SPARRING_MODULE = "benchmarks.baselines.sparring_bot"
BASELINES = {"sparring": f"{SPARRING_MODULE}:choose"} | {
    name: f"benchmarks.styles:{name}" for name in FITTED_ON + HELD_OUT + FOR_CALIBRATION
}


def seated(bot: str, against: Sequence[str], players: int) -> tuple[str, ...]:
    """The arena's name for each seat's bot: `bot` first, and then those `against` it in turn."""
    names = [bot, *islice(cycle(against), players - 1)]
    return tuple(BASELINES.get(name, name) for name in names)
