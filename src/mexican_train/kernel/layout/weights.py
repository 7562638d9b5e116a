"""The planner's weights, which are stored with the names of the inputs that they were fitted to."""

from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel.errors import KernelError
from mexican_train.kernel.layout.network import HIDDEN_UNITS, INPUTS, MOVE_KINDS, input_names
from mexican_train.rules.messages import Message

WEIGHTS_FILE = Path(__file__).with_name("planner.npz")

# For each kind of move, a row for each input, then one for the output. Columns are hidden units.
Weights = NDArray[np.floating[Any]]
WEIGHTS_SHAPE = (MOVE_KINDS, INPUTS + 1, HIDDEN_UNITS)


@cache
def fitted_weights() -> Weights:
    return load_weights(WEIGHTS_FILE)


def load_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        weights, names = stored["weights"], stored["inputs"].tolist()
    if names != input_names() or weights.shape != WEIGHTS_SHAPE:
        raise KernelError(
            Message(
                "kernel.stale_weights",
                "The weights in {file} were fitted to another network, or to other inputs. "
                "Run `python -m training.planner` to fit them again.",
                file=path.name,
            )
        )
    return cast(Weights, weights)


def save_weights(path: Path, weights: Weights) -> None:
    with path.open("wb") as file:  # Given a name, NumPy would add its own suffix.
        np.savez_compressed(file, weights=weights, inputs=input_names())
