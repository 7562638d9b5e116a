import pytest

from mexican_train.kernel import api
from mexican_train.kernel.errors import KernelError
from mexican_train.kernel.layout import weights
from mexican_train.kernel.layout.network import input_names
from mexican_train.kernel.layout.weights import fitted_weights, load_weights, save_weights


def test_weights_come_back_as_they_were_saved(tmp_path):
    save_weights(tmp_path / "saved", fitted_weights())
    assert (load_weights(tmp_path / "saved") == fitted_weights()).all()


@pytest.mark.parametrize(
    "change",
    [
        lambda names: [*names[:-1], "something_else"],
        lambda names: [names[1], names[0], *names[2:]],
        lambda names: [*names, "one_more"],
    ],
    ids=["renamed", "reordered", "added"],
)
def test_weights_that_were_fitted_to_other_inputs_are_refused(monkeypatch, change):
    monkeypatch.setattr(weights, "input_names", lambda: list(map(change, input_names())))
    with pytest.raises(KernelError, match=r"python -m training\.planner"):
        load_weights(weights.WEIGHTS_FILE)


def test_the_kernel_does_not_load_with_the_weights_of_a_narrower_network(tmp_path, monkeypatch):
    save_weights(tmp_path / "narrow", fitted_weights()[..., 1:])
    monkeypatch.setattr(api, "fitted_weights", lambda: load_weights(tmp_path / "narrow"))
    with pytest.raises(KernelError, match="another network"):
        api.load(print, in_worker=False)
