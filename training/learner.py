"""Fits the planner's network by backpropagation, with the AdamW optimizer.

The loss is a weighted squared error on the differences between the candidates of one choice, since
only those decide the move. The settings were chosen by judgment, and `benchmarks/strength.py
planner` measures the result.
"""

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.network import INPUTS, MOVE_KINDS
from mexican_train.kernel.layout.samples import CANDIDATE_COUNT, MOVE_KIND
from mexican_train.kernel.layout.weights import WEIGHTS_SHAPE

Floats = NDArray[np.float32]

OUTPUT_UNIT = 10.0  # pips. While it learns, the network's output is in these, so that it is near 1.
MIN_INPUT_SCALE = 0.5  # so that a rare flag isn't scaled up to a huge value
INITIAL_SPREAD = 0.1  # the standard deviation of the random weights that it starts from
# The candidates that the network is likely to choose matter most. So this share of a choice's
# weight is spread evenly, and the rest by a softmax of the ratings at this temperature.
EVEN_SHARE, TEMPERATURE = 0.3, 0.3
# How fast Adam's moments move, which is one minus its usual betas.
FIRST_MOMENT_RATE, SECOND_MOMENT_RATE = 0.1, 0.01
EPSILON, WEIGHT_DECAY = 1e-6, 0.01


class Learner:
    def __init__(self, inputs: IntArray, seed: int) -> None:
        """`inputs` are some typical ones, by which all later ones are standardized."""
        self._center = inputs.mean(axis=0).astype(np.float32)
        self._scale = np.maximum(inputs.std(axis=0), MIN_INPUT_SCALE).astype(np.float32)
        self._center[0], self._scale[0] = 0, 1  # The first input is the bias.
        rng = np.random.default_rng(seed)
        self._weights = rng.normal(0, INITIAL_SPREAD, WEIGHTS_SHAPE).astype(np.float32)
        self._first_moment, self._second_moment = np.zeros((2, *WEIGHTS_SHAPE), np.float32)
        self._steps = 0

    def for_the_kernel(self) -> Floats:
        """The weights with the scaling folded in, so that they take raw inputs and give pips."""
        weights = self._weights.copy()
        weights[:, :-1] /= self._scale[:, None]
        weights[:, 0] -= self._center @ weights[:, :-1]
        weights[:, -1] *= OUTPUT_UNIT
        return weights

    def learn(self, samples: IntArray, gains: Floats, rate: float) -> None:
        """Takes one step. `gains` is how well each sample did, in OUTPUT_UNIT."""
        downhill = self._negative_gradient(samples, gains)
        self._steps += 1
        self._first_moment += FIRST_MOMENT_RATE * (downhill - self._first_moment)
        # At first this is a plain mean, which corrects for its starting at zero.
        second_rate = max(SECOND_MOMENT_RATE, 1 / self._steps)
        self._second_moment += second_rate * (downhill**2 - self._second_moment)
        step = self._first_moment / (np.sqrt(self._second_moment) + EPSILON)
        self._weights += rate * (step - WEIGHT_DECAY * self._weights)

    def _negative_gradient(self, samples: IntArray, gains: Floats) -> Floats:
        inputs = (samples[:, :INPUTS].astype(np.float32) - self._center) / self._scale
        rows_by_kind = [np.flatnonzero(samples[:, MOVE_KIND] == kind) for kind in range(MOVE_KINDS)]
        layers, ratings = [], np.zeros(len(samples), np.float32)
        for rows, weights in zip(rows_by_kind, self._weights, strict=True):
            layers.append(np.maximum(inputs[rows] @ weights[:-1], 0))
            ratings[rows] = layers[-1] @ weights[-1]
        errors = _weighted_errors(ratings, gains, samples[:, CANDIDATE_COUNT])
        downhill = np.zeros_like(self._weights)
        for kind, (rows, layer) in enumerate(zip(rows_by_kind, layers, strict=True)):
            downhill[kind, -1] = errors[rows] @ layer
            through_relu = errors[rows, None] * (layer > 0)
            downhill[kind, :-1] = inputs[rows].T @ through_relu * self._weights[kind, -1]
        return downhill


def _weighted_errors(ratings: Floats, gains: Floats, candidates: IntArray) -> Floats:
    """How far each rating falls short, beyond the mean of its choice, times its sample's weight."""
    # A choice's candidates are consecutive, and their shares of it add up to 1.
    choice = np.floor(np.cumsum(1 / candidates) - 0.5 / candidates).astype(int)
    firsts = np.flatnonzero(np.diff(choice, prepend=-1))
    odds = np.exp((ratings - np.maximum.reduceat(ratings, firsts)[choice]) / TEMPERATURE)
    softmax = odds / np.add.reduceat(odds, firsts)[choice]
    weights = (EVEN_SHARE / candidates + (1 - EVEN_SHARE) * softmax).astype(np.float32)
    errors = gains - ratings
    return np.asarray(weights * (errors - np.add.reduceat(errors * weights, firsts)[choice]))
