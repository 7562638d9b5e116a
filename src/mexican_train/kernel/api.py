"""The one module through which Python calls compiled code. Importing it imports Numba.

Each function takes only numbers and the arrays of `layout`, and trusts them. They come in three
libraries, each compiled or loaded at its first call, so a player waits only for the Oracle's.
"""

from mexican_train.kernel import OnProgress, playouts
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.state import RESULTS
from mexican_train.kernel.layout.weights import fitted_weights, known_styles
from mexican_train.kernel.playouts import (
    count_holders,
    find_a_deal,
    play_by_policy,
    play_out_moves,
    weigh_styles,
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
    "weigh_styles",
    "write_snapshots",
]


def choose_move(position: IntArray) -> int:
    """The move that the seat's policy makes. Its candidates are left in MOVES and RATINGS."""
    return play_by_policy(position, False)[0]


def play_one_round(position: IntArray, results: IntArray) -> tuple[int, int]:
    """Plays a round whose every domino is known, and fills `results` by seat.

    Returns how many moves put a domino down, and how many didn't.
    """
    _, plays, others = play_by_policy(position, True)
    results[:] = position[RESULTS : RESULTS + results.size].reshape(results.shape)
    return plays, others


def load(on_progress: OnProgress, *, in_worker: bool) -> None:
    """Readies all that the Oracle and the bots need, or raises `KernelError`."""
    fitted_weights()
    known_styles()
    playouts.library.load(on_progress, in_worker=in_worker)
