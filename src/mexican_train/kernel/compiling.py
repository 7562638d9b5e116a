"""How the kernel is compiled, and where its machine code is kept between runs."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

CACHE_SETTING = "MEXICAN_TRAIN_CACHE"

Function = TypeVar("Function", bound=Callable[..., Any])

# Functions that only the kernel calls need no wrappers, which saves a third of the compile time.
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


def entry_point(function: Function) -> Function:
    """A function that Python calls. It releases the GIL, so plain threads run it side by side."""
    folder = cache_folder()
    # Numba reads this setting as it decorates. Putting it back leaves a host program's alone.
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        options = {"error_model": "numpy", "no_cfunc_wrapper": True}
        return cast(Function, numba.njit(nogil=True, cache=bool(folder), **options)(function))
    finally:
        numba.config.CACHE_DIR = usual


@cache
def cache_folder() -> Path | None:
    """None if nothing can be written there, and then every run compiles afresh.

    Numba doesn't notice a change in a function called from another file, so the folder is named
    by a hash of all the sources.
    """
    root = Path(os.environ.get(CACHE_SETTING) or user_cache_path("mexican-train", appauthor=False))
    folder = root / f"kernel-{source_hash(Path(__file__).parent)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def source_hash(folder: Path) -> str:
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted(folder.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
