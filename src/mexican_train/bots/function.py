"""A `module:name` bot: a Python callable, which takes a view and returns a move.

Naming one runs its code, so only the arena may, and never the server.
"""

import importlib
import os
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from operator import attrgetter
from pathlib import Path

from mexican_train.bots.program import BotError, chosen_move
from mexican_train.rules.errors import quoted
from mexican_train.rules.view import View

_NAME = re.compile(r"(?P<module>.+\.py|[\w.]+):(?P<name>[^\W\d][\w.]*)")


def names_a_callable(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and not name.startswith("oracle:")


class CallableBot:
    def __init__(self, name: str, title: str) -> None:
        self._title = title
        module, _, path = name.rpartition(":")
        with self._running("could not be loaded"):
            found = attrgetter(path)(_imported(module))
        if not callable(found):
            raise BotError(f"{title} is not a function. It must take a view and return a move.")
        self._choose: Callable[[View], object] = found

    def __call__(self, view: View, rng: random.Random) -> str:
        legal = list(view["legal"])  # The bot is free to change its view.
        random.seed(rng.getrandbits(64))  # This makes a bot that uses `random` repeatable.
        with self._running("failed"):
            answer = self._choose(view)
        return chosen_move(self._title, answer, legal)

    @contextmanager
    def _running(self, failure: str) -> Iterator[None]:
        """What a bot prints goes to standard error, where it can't spoil the arena's JSON."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            what = quoted(f"{type(error).__name__}: {error}", limit=200)
            raise BotError(f"{self._title} {failure}{_place_of(error)}: {what}") from error


def _imported(module: str) -> object:
    """Imports a module by name or by path. The working folder comes first, as in `python -m`."""
    folder = Path.cwd()
    if module.endswith(".py"):
        file = Path(module).resolve(strict=True)
        folder, module = file.parent, file.stem
    if os.fspath(folder) not in sys.path:
        sys.path.insert(0, os.fspath(folder))
    return importlib.import_module(module)


def _place_of(error: BaseException) -> str:
    """The last line reached that is neither this module's nor Python's own."""
    library = os.fspath(Path(random.__file__).parent)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith((__file__, library, "<")):
            return f" at line {frame.lineno} of {Path(frame.filename).name}"
    return ""
