"""The three ways in which a function that only the kernel calls is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# They need no wrappers for Python to call, which saves a third of the compile time.
_INNER = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def inlined(function: Function) -> Function:
    """A small step, which melts into its callers."""
    return cast(Function, numba.njit(forceinline=True, **_INNER)(function))


def spliced(function: Function) -> Function:
    """A step that leads to much code. Numba compiles all that a function calls afresh with it, so
    this is pasted into its callers, and never compiled on its own."""
    return cast(Function, numba.njit(inline="always", **_INNER)(function))


def compiled(function: Function) -> Function:
    """A larger step, which only other kernel functions call."""
    return cast(Function, numba.njit(**_INNER)(function))
