"""How kernel functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from mexican_train.kernel.layout.arrays import CHECK_BOUNDS

Function = TypeVar("Function", bound=Callable[..., Any])

NUMBA_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "boundscheck": CHECK_BOUNDS}
# Functions that only the kernel calls need no wrapper for Python, which saves a third of the
# compile time.
_INNER = NUMBA_OPTIONS | {"no_cpython_wrapper": True}


def inlined(function: Function) -> Function:
    """For a small function. It is compiled once, and LLVM inlines it wherever it is called."""
    return cast(Function, numba.njit(forceinline=True, **_INNER)(function))


def inlined_by_numba(function: Function) -> Function:
    """For a function that calls a lot of code. Numba pastes it into its callers before compiling.

    Numba optimizes each function together with all that it calls, so compiling this one on its own
    as well would repeat that work.
    """
    return cast(Function, numba.njit(inline="always", **_INNER)(function))


def compiled(function: Function) -> Function:
    """For a larger function, which is called in the usual way."""
    return cast(Function, numba.njit(**_INNER)(function))
