"""Loads the kernel. Importing this doesn't."""

from collections.abc import Callable

# It is given the share of a compile that is done: 0 at the start, and 1 once the kernel is ready.
OnProgress = Callable[[float], None]


def load_kernel(on_progress: OnProgress = lambda _: None, *, in_worker: bool = False) -> None:
    """The first call to the kernel would do this too, but could show no progress."""
    from mexican_train.kernel.playouts import library

    library.load(on_progress, in_worker=in_worker)
