"""The one module through which Python calls compiled code. Importing it imports Numba.

Each function takes only numbers and the arrays of `layout`, and trusts them. They come in three
libraries, each compiled or loaded at its first call, so a player waits only for the Oracle's.
"""

from mexican_train.kernel import OnProgress, playouts
from mexican_train.kernel.layout.weights import fitted_weights
from mexican_train.kernel.playouts import (
    choose_move,
    count_holders,
    find_a_deal,
    play_one_round,
    play_out_moves,
    write_snapshots,
)
from mexican_train.kernel.stepping import play_random_rounds, score, step
from mexican_train.kernel.training.self_play import play_training_rounds

__all__ = [
    "choose_move",
    "count_holders",
    "find_a_deal",
    "load",
    "play_one_round",
    "play_out_moves",
    "play_random_rounds",
    "play_training_rounds",
    "score",
    "step",
    "write_snapshots",
]


def load(on_progress: OnProgress, *, in_worker: bool) -> None:
    """Readies all that the Oracle and the bots need, or raises `KernelError`."""
    fitted_weights()
    playouts.library.load(on_progress, in_worker=in_worker)
