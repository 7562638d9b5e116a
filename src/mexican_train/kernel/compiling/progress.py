"""Estimates how much of a compile is done.

Numba says when it finishes each function. It optimizes a function together with all that the
function calls, so the work on one is estimated by the size of all that bytecode.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from numba.core import event
from numba.extending import is_jitted

from mexican_train.kernel import OnProgress

# When every function is compiled, the code has still to be saved and loaded.
ALL_COMPILED = 0.99


@contextmanager
def reporting_progress(entry_points: Iterable[Any], on_progress: OnProgress) -> Iterator[None]:
    work = {
        function: sum(len(part.py_func.__code__.co_code) for part in _with_callees([function]))
        for function in _with_callees(entry_points)
        if not function.overloads and function.targetoptions.get("inline") != "always"
    }
    with event.install_listener("numba:compile", _Listener(work, on_progress)):
        yield


class _Listener(event.Listener):  # type: ignore[misc]
    def __init__(self, work: dict[Any, int], on_progress: OnProgress) -> None:
        self._left, self._total = work, sum(work.values())
        self._on_progress = on_progress

    def on_start(self, _event: Any) -> None:
        """Numba requires this, but progress is made only when a function is finished."""

    def on_end(self, finished: Any) -> None:
        if self._left.pop(finished.data["dispatcher"], 0):
            self._on_progress(ALL_COMPILED * (1 - sum(self._left.values()) / self._total))


def _with_callees(functions: Iterable[Any]) -> set[Any]:
    found, waiting = set(), list(functions)
    while waiting:
        if (function := waiting.pop()) not in found:
            found.add(function)
            waiting += _callees(function.py_func)
    return found


def _callees(source: Any) -> list[Any]:
    """The compiled functions that it names, either directly or as in `metropolis.run`."""
    names = source.__code__.co_names
    named = [source.__globals__.get(name) for name in names]
    modules = [vars(each) for each in named if isinstance(each, ModuleType)]
    return list(filter(is_jitted, named + [each.get(name) for each in modules for name in names]))
