"""Fits the planner's weights by self-play, and writes them into the package.

uv run python -m training.planner

This is policy iteration with Monte Carlo rollouts. Each step plays rounds with the weights as they
stand. At each of the planner's choices, every candidate is played out on the true deal, and the
network learns to predict how each does against the others. It sees only what the seat could see, so
the luck of the deal averages out.

Five times along the way, it prints the planner's points over the mean of three careful players'.
"""

import argparse
from pathlib import Path

from mexican_train.kernel.layout.network import INPUTS
from mexican_train.kernel.layout.weights import WEIGHTS_FILE, save_weights
from training.learner import Learner
from training.self_play import CLASSIC, SelfPlay

# The rate was chosen by judgment. It falls in a straight line to a hundredth of this.
LEARNING_RATE = 0.006
REPORTS, ROUNDS_PER_REPORT = 5, 48_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    games = SelfPlay(given.seed)
    learner = Learner(games.samples()[0][:, :INPUTS], given.seed)
    for step in range(1, given.steps + 1):
        done = step / given.steps
        games.use(learner.for_the_kernel())
        learner.learn(*games.samples(), LEARNING_RATE * (1.01 - done))
        if step % max(given.steps // REPORTS, 1) == 0:
            print(f"{done:4.0%}  {games.ratio((CLASSIC, 4), ROUNDS_PER_REPORT):.3f}", flush=True)
    save_weights(given.output, learner.for_the_kernel())


if __name__ == "__main__":
    main()
