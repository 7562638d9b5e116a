"""Tells the terminal how much of the kernel has been compiled."""

import sys
from contextlib import suppress

from mexican_train.kernel import OnProgress
from mexican_train.oracle.loading import load_kernel

LINES_IN_A_LOG = 5


def warm_up_reporter(meanwhile: str = "") -> OnProgress:
    """A terminal gets one line that counts up, and a log gets a few."""
    lines_logged = 0

    def report(done: float) -> None:
        nonlocal lines_logged
        if done == 0:
            _say(f"The Oracle is warming up. This takes a minute or two.{meanwhile}\n")
        elif done == 1:
            _say("The Oracle is ready.\n")
        elif sys.stderr.isatty():
            _say(f"Warming up: {done:.0%}\r")
        elif int(done * LINES_IN_A_LOG) > lines_logged:
            lines_logged = int(done * LINES_IN_A_LOG)
            _say(f"Warming up: {done:.0%}\n")

    return report


def warm_up(as_json: bool) -> None:
    """A program that asked for JSON is told nothing, but a person at a terminal is."""
    if as_json and not sys.stderr.isatty():
        load_kernel()
    else:
        load_kernel(warm_up_reporter())


def _say(text: str) -> None:
    with suppress(OSError):  # A full disk under the log must not stop the compiling.
        print(text, end="", file=sys.stderr, flush=True)
