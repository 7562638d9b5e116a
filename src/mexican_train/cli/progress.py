"""Shows on standard error how far some long work has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.progress import BarColumn, Progress, TimeRemainingColumn

from mexican_train.cli.output import console

LINES_IN_A_LOG = 10


@contextmanager
def progress(total: int, things: str, as_json: bool) -> Iterator[Callable[[], None]]:
    """Yields a function to call as each thing is done.

    A terminal gets a bar. A log gets a few lines, unless the output is for a program.
    """
    errors = console(stderr=True)
    if errors.is_terminal:
        columns = (
            f"{{task.completed:,}} of {total:,} {things}",
            BarColumn(),
            TimeRemainingColumn(),
        )
        with Progress(*columns, console=errors, transient=True) as bar:
            task = bar.add_task(things, total=total)
            yield lambda: bar.advance(task)
        return
    counter = count(1)

    def tick() -> None:
        done = next(counter)
        if not as_json and done * LINES_IN_A_LOG % total < LINES_IN_A_LOG:
            print(f"{done:,} of {total:,} {things}", file=sys.stderr)

    yield tick
