"""What `training/` fits: the networks' weights, and the styles that players are compared with.

Each is stored with the names of the inputs that it was fitted to.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel.errors import KernelError
from mexican_train.kernel.layout.arrays import FloatArray, IntArray
from mexican_train.kernel.layout.inputs import PLANNER_INPUTS, VALUE_INPUTS
from mexican_train.kernel.layout.network import layer_shapes
from mexican_train.kernel.layout.styles import Traits
from mexican_train.rules.messages import Message

WEIGHTS_FILE = Path(__file__).with_name("planner.npz")
STYLES_FILE = Path(__file__).with_name("styles.npz")


class Weights(NamedTuple):
    planner: NDArray[np.float32]
    value: NDArray[np.float32]


class Styles(NamedTuple):
    rows: IntArray
    policies: IntArray  # BY_STYLE; or PLANNER, which uses none of its row's weights
    priors: FloatArray


@cache
def fitted_weights() -> Weights:
    return load_weights(WEIGHTS_FILE)


@cache
def known_styles() -> Styles:
    return Styles(**_load(STYLES_FILE, list(Traits._fields), "styles"))


def load_weights(path: Path) -> Weights:
    return Weights(**_load(path, network_names(), "planner"))


def save_weights(path: Path, weights: Weights) -> None:
    _save(path, network_names(), weights._asdict())


def save_styles(path: Path, styles: Styles) -> None:
    _save(path, list(Traits._fields), styles._asdict())


def network_names() -> list[str]:
    """The inputs and the layers of each network."""
    networks = PLANNER_INPUTS, VALUE_INPUTS
    return [name for inputs in networks for name in (*inputs, str(layer_shapes(len(inputs))))]


def _load(path: Path, names: list[str], script: str) -> dict[str, Any]:
    with np.load(path) as stored:
        arrays = dict(stored)
    if arrays.pop("inputs").tolist() != names:
        raise KernelError(
            Message(
                "kernel.stale_weights",
                "The weights in {file} were fitted to another network, or to other inputs. "
                "Run `python -m training.{script}` to fit them again.",
                file=path.name,
                script=script,
            )
        )
    return arrays


def _save(path: Path, names: list[str], arrays: dict[str, Any]) -> None:
    with path.open("wb") as file:  # Given a name, NumPy would add its own suffix.
        np.savez_compressed(file, inputs=names, **arrays)
