import numpy as np
import pytest

from mexican_train.kernel.layout.network import INPUTS, MOVE_KINDS
from mexican_train.kernel.layout.samples import CANDIDATE_COUNT, MOVE_KIND, SAMPLE_SIZE
from training.learner import OUTPUT_UNIT, Learner


def test_the_weights_for_the_kernel_learn_how_many_pips_lie_between_two_candidates():
    rng = np.random.default_rng(1)
    samples = rng.integers(0, 12, (1000, SAMPLE_SIZE))
    samples[:, 0], samples[:, CANDIDATE_COUNT] = 1, 2
    samples[:, MOVE_KIND] = MOVE_KINDS - 1
    pips = samples[:, 5] - 2 * samples[:, 30]
    luck = rng.normal(0, 50, 500).repeat(2)  # Both candidates of a choice have the same.
    learner = Learner(samples[:, :INPUTS], seed=1)
    for step in range(400):
        learner.learn(samples, ((pips + luck) / OUTPUT_UNIT).astype(np.float32), 1 / (step + 100))
    weights = learner.for_the_kernel()[-1]
    ratings = np.maximum(samples[:, :INPUTS] @ weights[:-1], 0) @ weights[-1]
    assert np.diff(ratings)[::2] == pytest.approx(np.diff(pips)[::2], abs=1)
