"""Loads the kernel when asked to. Importing this module is quick, since it doesn't import Numba."""

from mexican_train.kernel import OnProgress


def load_kernel(on_progress: OnProgress = lambda _: None, *, in_worker: bool = False) -> None:
    """The first call to the kernel would do this too, but could show no progress."""
    from mexican_train.kernel import api

    api.load(on_progress, in_worker=in_worker)
