"""The functions that Python calls, and how their machine code is compiled and loaded.

Numba's own cache loads a damaged file unchecked, fails on a full disk, and misses a change to a
function in another file. So the code is taken out of Numba as bytes, by the same two methods that
its cache uses, and those bytes can come from our own cache or from another process.
"""

import gc
import hashlib
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from typing import Any, cast

import llvmlite
import numba
from numba.core import serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target

from mexican_train.kernel import OnProgress
from mexican_train.kernel.compiling.cache import CacheFile
from mexican_train.kernel.compiling.decorators import NUMBA_OPTIONS, Function
from mexican_train.kernel.compiling.progress import reporting_progress
from mexican_train.kernel.compiling.worker import compile_in_worker
from mexican_train.kernel.errors import KernelError
from mexican_train.kernel.layout.arrays import CHECK_BOUNDS
from mexican_train.rules.messages import Message

SOURCE_FOLDER = Path(__file__).parents[1]


class Library:
    """One module's entry points, which load together. The module must call it `library`."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._signatures: dict[Any, str] = {}  # by Numba's dispatcher
        self._lock = threading.Lock()
        self._loaded = False

    def entry_point(self, signature: str) -> Callable[[Function], Function]:
        """Marks a function that Python may call, with exactly the types in Numba's `signature`.

        It releases the GIL, so plain threads can run it side by side. Numba's `parallel=True` isn't
        used, because it can abort the process when two threads call it at once.
        """

        def decorate(function: Function) -> Function:
            dispatcher = numba.njit(nogil=True, **NUMBA_OPTIONS)(function)
            self._signatures[dispatcher] = signature

            @wraps(function)
            def call(*arguments: object) -> object:
                if not self._loaded:
                    self.load()
                return dispatcher(*arguments)

            return cast(Function, call)

        return decorate

    def load(self, on_progress: OnProgress = lambda _: None, *, in_worker: bool = False) -> None:
        """Takes the code from the cache, or else compiles it. Only a compile reports progress."""
        with self._lock:
            if self._loaded:
                return
            if numba.config.DISABLE_JIT:
                raise KernelError(
                    Message(
                        "kernel.jit_disabled",
                        "The Oracle can't run while NUMBA_DISABLE_JIT is set. "
                        "Unset that variable, and start again.",
                    )
                )
            file = CacheFile(build_id(), self._module)
            file.clear_unused()
            if code := file.read():
                self._install(code)
                return
            on_progress(0)
            if in_worker:
                code = compile_in_worker(self._module, build_id(), on_progress)
            else:
                code = self.compile(on_progress)
            file.write(code)
            self._install(code)
            on_progress(1)

    def compile(self, on_progress: OnProgress) -> bytes:
        with _without_collecting(), reporting_progress(list(self._signatures), on_progress):
            for dispatcher, signature in self._signatures.items():
                dispatcher.compile(signature)
        results = [entry.overloads[entry.signatures[0]] for entry in self._signatures]
        return cast(bytes, serialize.dumps([result._reduce() for result in results]))

    def _install(self, code: bytes) -> None:
        with global_compiler_lock:
            for dispatcher, reduced in zip(self._signatures, pickle.loads(code), strict=True):
                if not dispatcher.overloads:  # One that was compiled here has its code already.
                    dispatcher.targetctx.refresh()
                    dispatcher.add_overload(CompileResult._rebuild(dispatcher.targetctx, *reduced))
                dispatcher.disable_compile()
        self._loaded = True


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Looking for garbage among Numba's many objects would take a tenth of a compile."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@cache
def build_id() -> str:
    """A hash of all that machine code depends on: sources, compilers, settings and processor."""
    tools = sys.version, numba.__version__, llvmlite.__version__
    settings = repr(numba.config.OPT), numba.config.BOUNDSCHECK, CHECK_BOUNDS
    processor = cpu_target.target_context.codegen().magic_tuple()
    facts = _SOURCES, tools, settings, processor
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def source_hash(folder: Path) -> str:
    sources = (source.read_bytes() for source in sorted(folder.rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()


# Taken on import, since an upgrade may replace the files while this process runs.
_SOURCES = source_hash(SOURCE_FOLDER)
