"""The PettingZoo environment's steps a CPU second, with an observation and a random move in each.

uv run python -m benchmarks.environment
"""

import random
import time

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from mexican_train import pettingzoo_env
from mexican_train.rules.options import PRESETS

GAMES = 10


def steps_a_second(preset: str, seed: int) -> float:
    env, rng, steps = pettingzoo_env(4, {"preset": preset}), random.Random(seed), 0
    began = time.process_time()
    env.reset(seed=seed)
    for _ in env.agent_iter():
        seen, _, terminated, _, _ = env.last()
        env.step(None if terminated else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps / (time.process_time() - began)


def main() -> None:
    parser_for(__doc__).parse_args()
    for preset in PRESETS:
        rates = [steps_a_second(preset, seed) for seed in range(GAMES)]
        print(f"{preset}: {mean_of(rates):,.0f} steps a CPU second")


if __name__ == "__main__":
    main()
