"""The rounds that the planner learns from.

The mix of tables and opponents was chosen by judgment. Most are Classic tables of four with careful
players, and the rest are there so that the planner meets every preset, size of table and way
of scoring.
"""

import random
from dataclasses import replace

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import state
from mexican_train.kernel.layout.arrays import IntArray, write
from mexican_train.kernel.layout.codes import CAREFUL, GREEDY, PLANNER
from mexican_train.kernel.layout.coding import code_position
from mexican_train.kernel.layout.samples import OTHERS_POINTS, OWN_POINTS, SAMPLE_SIZE
from mexican_train.kernel.layout.workspaces import new_workspaces, write_weights
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import PRESETS, Rules
from mexican_train.rules.referee import Round
from training.learner import OUTPUT_UNIT, Floats

CLASSIC = PRESETS["classic"]
# Each table's rules and players, and how often it is played beside the others.
TABLES = {
    (CLASSIC, 4): 16,
    **{(CLASSIC, players): 1 for players in (2, 3, 6, 8)},
    **{(PRESETS[name], n): 1 + (n == 4) for name in ("deluxe", "traditional") for n in (2, 4, 8)},
    (replace(CLASSIC, blank=25, station="highest"), 4): 1,
    (replace(CLASSIC, blank=50, doubles_count="twice", draws="until_play"), 3): 1,
    (replace(CLASSIC, blank=100, double_blank=100), 4): 1,
    (replace(CLASSIC, set=9), 3): 1,
    (replace(CLASSIC, set=6, doubles="free"), 4): 1,
    (replace(CLASSIC, set=15, doubles="free"), 5): 1,
}
OPPONENTS = {CAREFUL: 14, PLANNER: 5, GREEDY: 1}
# These sizes are judgments too, which keep a whole training to about ten minutes.
STARTS_PER_TABLE = 60
TABLES_PER_STEP, ROUNDS_PER_TABLE, MAX_SAMPLES_PER_TABLE = 12, 10, 2000
OTHERS_WEIGHT = 0.8  # what a pip in the others' hands is worth, beside one in the planner's own


class SelfPlay:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)
        self._starts = {
            table: [_start_of_round(*table, self._rng) for _ in range(STARTS_PER_TABLE)]
            for table in TABLES
        }
        self._workspaces = new_workspaces(2)

    def use(self, weights: Floats) -> None:
        write_weights(self._workspaces, weights)

    def samples(self) -> tuple[IntArray, Floats]:
        """One step's samples, and how well each did, in OUTPUT_UNIT."""
        rng, rows, gains = self._rng, [], []
        for table in rng.choices(list(TABLES), list(TABLES.values()), k=TABLES_PER_STEP):
            players = table[1]
            policies = rng.choices(list(OPPONENTS), list(OPPONENTS.values())) * players
            policies[rng.randrange(players)] = PLANNER
            # Two players' rounds, and planners' moves, take far longer.
            rounds = ROUNDS_PER_TABLE // policies.count(PLANNER) if players > 2 else 1
            start = rng.choice(self._starts[table])
            samples, _ = self._play(start, policies, rounds, MAX_SAMPLES_PER_TABLE)
            others = samples[:, OTHERS_POINTS] / (players - 1)
            rows.append(samples)
            gains.append((OTHERS_WEIGHT * others - samples[:, OWN_POINTS]) / OUTPUT_UNIT)
        return np.concatenate(rows), np.concatenate(gains, dtype=np.float32)

    def ratio(self, table: tuple[Rules, int], rounds: int) -> float:
        """The planner's points over the mean of careful players'."""
        players, own, others = table[1], 0, 0
        for start in self._starts[table]:
            for seat in range(players):
                policies = [PLANNER if n == seat else CAREFUL for n in range(players)]
                _, totals = self._play(start, policies, rounds // STARTS_PER_TABLE // players, 0)
                own, others = own + totals[seat], others + totals.sum() - totals[seat]
        return own * (players - 1) / others

    def _play(
        self, start: IntArray, policies: list[int], rounds: int, max_samples: int
    ) -> tuple[IntArray, IntArray]:
        """The samples, and each seat's points."""
        start[state.RNG_STATE] = self._rng.getrandbits(63)
        write(start, state.POLICIES, policies)
        samples = np.zeros((max_samples, SAMPLE_SIZE), np.int64)
        totals = np.zeros(len(policies), np.int64)
        count = api.play_training_rounds(start, self._workspaces, rounds, samples, totals)
        return samples[:count], totals


def _start_of_round(rules: Rules, players: int, rng: random.Random) -> IntArray:
    """Its hand sizes are real, and its dominoes are left for the kernel to deal."""
    index = rng.randrange(rules.round_count)
    dealt = Round(
        rules, rules.stations[:index], shuffled_deal(rules, players, index, rng), index % players
    )
    tiles = [tile for tile in rules.dominoes if tile != dealt.public.start.station]
    return code_position(dealt.public, {}, tiles)
