import numpy as np
import pytest

from mexican_train import Game
from mexican_train.kernel import api
from mexican_train.kernel.errors import KernelError
from mexican_train.kernel.layout import codes, network, state, weights
from mexican_train.kernel.layout.inputs import PLANNER_INPUTS, PLANNER_SIZE
from mexican_train.kernel.layout.weights import fitted_weights, load_weights, save_weights
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.history import replayed
from tests.support import NAMES, network_outputs


def test_weights_come_back_as_they_were_saved(tmp_path):
    save_weights(tmp_path / "saved", fitted_weights())
    assert all(map(np.array_equal, load_weights(tmp_path / "saved"), fitted_weights()))


@pytest.mark.parametrize(
    "names",
    [
        [*PLANNER_INPUTS[:-1], "something_else"],
        [PLANNER_INPUTS[1], PLANNER_INPUTS[0], *PLANNER_INPUTS[2:]],
        [*PLANNER_INPUTS, "one_more"],
    ],
    ids=["renamed", "reordered", "added"],
)
def test_weights_that_were_fitted_to_other_inputs_are_refused(monkeypatch, names):
    monkeypatch.setattr(weights, "PLANNER_INPUTS", names)
    with pytest.raises(KernelError, match=r"python -m training\.planner"):
        load_weights(weights.WEIGHTS_FILE)


def test_the_kernel_does_not_load_with_the_weights_of_a_wider_network(monkeypatch):
    monkeypatch.setattr(network, "FIRST_UNITS", network.FIRST_UNITS - 1)
    monkeypatch.setattr(api, "fitted_weights", lambda: load_weights(weights.WEIGHTS_FILE))
    with pytest.raises(KernelError, match="another network"):
        api.load(print, in_worker=False)


@pytest.mark.parametrize("seed", range(5))
def test_the_kernels_network_gives_what_plain_matrix_products_do(seed):
    view = Game(NAMES[:2], {"station": "placed", "hand_size": 40}, seed=seed).view()
    workspace = workspaces_for(replayed(read_evidence(view)).position)[0]
    workspace[state.POLICIES + view["seat"]] = codes.PLANNER
    api.choose_move(workspace)
    # The last move's inputs are still there.
    inputs = workspace[state.NETWORK_INPUTS :][:PLANNER_SIZE]
    rating = workspace[state.RATINGS + len(view["legal"]) - 1] / network.RATING_PER_PIP
    assert rating == pytest.approx(network_outputs(fitted_weights().planner, inputs)[0], abs=0.02)
