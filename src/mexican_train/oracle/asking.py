"""Asking the Oracle and waiting for its answer."""

import math
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

from mexican_train.oracle.advice import Advice
from mexican_train.oracle.evidence import read_evidence
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.view import View

DEFAULT_PLAYOUTS = 10_000
MAX_PLAYOUTS = 10_000_000
MAX_SECONDS = 3600
MAX_THREADS = 256
BATCHES_PER_THREAD = 4


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_THREADS)


def ask_oracle(
    view: View,
    *,
    playouts: int | None = None,
    seconds: float | None = None,
    threads: int | None = None,
    seed: int | None = None,
) -> Advice:
    """Ranks the legal moves of the seat to move, from its view alone.

    It plays exactly `playouts` rounds for each move, or as many as fit in `seconds`. Given both,
    it stops at whichever comes first, and given neither it plays 10,000. Without `seconds`, the
    same `seed` gives the same answer on any number of `threads`, which is all cores by default.
    """
    _check_count("playouts", playouts, MAX_PLAYOUTS)
    _check_count("threads", threads, MAX_THREADS)
    if seconds is not None and not (
        isinstance(seconds, int | float) and 0 < seconds <= MAX_SECONDS
    ):
        raise BadInputError(
            f"seconds must be above 0 and at most {MAX_SECONDS}, not {quoted(seconds)}."
        )
    read_evidence(view)  # A bad view is refused before the slow import.
    from mexican_train.oracle.dealer import load_kernel
    from mexican_train.oracle.search import Search

    load_kernel()
    search = Search(view, secrets.randbits(64) if seed is None else seed)
    threads = threads or core_count()
    deals = playouts or (MAX_PLAYOUTS if seconds else DEFAULT_PLAYOUTS)
    # Wide waves keep every thread busy, and narrow ones keep to the clock.
    width = threads if seconds else threads * BATCHES_PER_THREAD
    with ThreadPoolExecutor(threads) as pool:
        for _ in search.waves(deals, pool, width):
            if search.seconds >= (seconds or math.inf):
                break
    return search.advice(with_holds=True)


def _check_count(name: str, value: int | None, most: int) -> None:
    if value is not None and not (isinstance(value, int) and 1 <= value <= most):
        raise BadInputError(
            f"{name} must be a whole number from 1 to {most:,}, not {quoted(value)}."
        )
