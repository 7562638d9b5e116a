from functools import partial

import numpy as np
import pytest

from tests.support import network_outputs
from training import losses
from training.learner import Learner
from training.losses import OUTPUT_UNIT


def fitted_outputs(inputs, loss, *targets):
    learner = Learner(inputs, (OUTPUT_UNIT, 1), seed=1)
    shortfall = partial(loss, np.stack([*targets, np.ones(len(inputs))], axis=1, dtype=np.float32))
    for step in range(300):
        learner.learn(learner.standardized(inputs), shortfall, 1 / (step + 100))
    return network_outputs(learner.for_the_kernel(), inputs).T


def test_the_planner_learns_how_many_pips_lie_between_two_candidates():
    rng = np.random.default_rng(1)
    inputs = rng.integers(0, 12, (600, 8))
    pips = inputs[:, 5] - 2 * inputs[:, 3]
    luck = rng.normal(0, 50, 300).repeat(2)  # Both candidates of a choice have the same.
    gains = (pips + luck) / OUTPUT_UNIT
    ratings, _ = fitted_outputs(inputs, losses.for_the_planner, gains, np.full(600, 2))
    assert np.diff(ratings)[::2] == pytest.approx(np.diff(pips)[::2], abs=1)


def test_the_value_network_learns_the_mean_of_skewed_scores_and_the_chance_of_going_out():
    inputs = np.arange(3).repeat(400)[:, None]
    went_out = np.arange(1200) % 4 <= inputs[:, 0]
    points = 100 * ~went_out / OUTPUT_UNIT
    means, leads = fitted_outputs(inputs, losses.for_the_value_network, points, went_out)
    assert means[::400] == pytest.approx([75, 50, 25], abs=1)
    assert (1 + leads / np.hypot(1, leads))[::400] / 2 == pytest.approx([0.25, 0.5, 0.75], abs=0.02)
