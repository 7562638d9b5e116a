"""Fits the planner's weights by self-play, and writes them into the package.

uv run python benchmarks/train_planner.py

At each of the planner's choices, every candidate is played out on the true deal. The network learns
to predict how each does against the others. It sees only what the seat could see, so the luck of
the deal averages out.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mexican_train.kernel import practice, state
from mexican_train.kernel.coding import code_position
from mexican_train.kernel.machine import Array
from mexican_train.kernel.network import WEIGHTS_FILE, write_weights
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import PRESETS, Rules
from mexican_train.rules.referee import Round

Reals = NDArray[np.float32]

CLASSIC = PRESETS["classic"]
# Each table's rules and players, and its share of the practice.
TABLES = {
    (CLASSIC, 4): 16,
    **{(CLASSIC, players): 1 for players in (2, 3, 6, 8)},
    **{(PRESETS[name], n): 1 + (n == 4) for name in ("deluxe", "traditional") for n in (2, 4, 8)},
    (replace(CLASSIC, set=9), 3): 1,
    (replace(CLASSIC, set=6, doubles="free"), 4): 1,
    (replace(CLASSIC, set=15, doubles="free"), 5): 1,
}
OPPONENTS = {state.CAREFUL: 14, state.PLANNER: 5, state.GREEDY: 1}
STARTS_FOR_EACH_TABLE = 60
TABLES_A_STEP, ROUNDS_A_TABLE, MOST_LESSONS = 12, 10, 2000
OTHERS_WEIGHT = 0.8  # what a pip in the others' hands is worth, beside one of its own
PIPS = 10.0  # the unit of the network's output as it learns
# Most heed goes to the candidates that it might choose, and this much to all alike.
HEED_OF_ALL = 0.3
TEMPERATURE = 0.3
RATE = 0.006


def start_of_round(rules: Rules, players: int, chance: random.Random) -> Array:
    """Its hand sizes are real, and its dominoes are left for the kernel to deal."""
    index = chance.randrange(rules.round_count)
    dealt = Round(rules, index, shuffled_deal(rules, players, index, chance), index % players)
    tiles = [tile for tile in rules.dominoes if tile != rules.station_in(index)]
    return code_position(dealt.public, {}, tiles)


class Learner:
    """The network, with its features scaled to about 1, and Adam's running averages."""

    def __init__(self, features: Array, seed: int) -> None:
        self.centre = features.mean(axis=0).astype(np.float32)
        self.scale = np.maximum(features.std(axis=0), 0.5).astype(np.float32)
        self.centre[0], self.scale[0] = 0, 1  # The first feature is always 1.
        shape = (state.MOVE_KINDS, state.INPUTS + 1, state.UNITS)
        self.weights = np.random.default_rng(seed).normal(0, 0.1, shape).astype(np.float32)
        self.drift, self.spread = np.zeros((2, *shape), np.float32)
        self.steps = 0

    def for_the_kernel(self) -> Reals:
        weights = self.weights.copy()
        weights[:, :-1] /= self.scale[:, None]
        weights[:, 0] -= self.centre @ weights[:, :-1]
        weights[:, -1] *= PIPS
        return weights

    def learn(self, lessons: Array, gains: Reals, rate: float) -> None:
        inputs = (lessons[:, : state.INPUTS].astype(np.float32) - self.centre) / self.scale
        kinds = [
            np.flatnonzero(lessons[:, practice.KIND_OF_MOVE] == k) for k in range(state.MOVE_KINDS)
        ]
        layers = [
            np.maximum(inputs[rows] @ w[:-1], 0)
            for rows, w in zip(kinds, self.weights, strict=True)
        ]
        merits = np.zeros(len(lessons), np.float32)
        for rows, layer, weights in zip(kinds, layers, self.weights, strict=True):
            merits[rows] = layer @ weights[-1]
        pull = wanted_change(merits, gains, lessons[:, practice.CANDIDATES])
        slope = np.zeros_like(self.weights)
        for kind, (rows, layer) in enumerate(zip(kinds, layers, strict=True)):
            slope[kind, -1] = pull[rows] @ layer
            slope[kind, :-1] = (
                inputs[rows].T @ (pull[rows, None] * (layer > 0)) * self.weights[kind, -1]
            )
        self.steps += 1
        self.drift += 0.1 * (slope - self.drift)
        self.spread += max(0.01, 1 / self.steps) * (slope**2 - self.spread)
        self.weights += rate * (self.drift / (np.sqrt(self.spread) + 1e-6) - 0.01 * self.weights)


def wanted_change(merits: Reals, gains: Reals, candidates: Array) -> Reals:
    """Which way each merit should move. Only the differences within one choice matter."""
    choice = np.floor(np.cumsum(1 / candidates) - 0.5 / candidates).astype(int)
    firsts = np.flatnonzero(np.diff(choice, prepend=-1))

    def about_the_mean(values: Reals, weights: Reals) -> Reals:
        return np.asarray(values - np.add.reduceat(values * weights, firsts)[choice])

    odds = np.exp((merits - np.maximum.reduceat(merits, firsts)[choice]) / TEMPERATURE)
    chances = odds / np.add.reduceat(odds, firsts)[choice]
    heed = (HEED_OF_ALL / candidates + (1 - HEED_OF_ALL) * chances).astype(np.float32)
    return np.asarray(heed * about_the_mean(gains - merits, heed))


class Practice:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.starts = {
            table: [start_of_round(*table, self.chance) for _ in range(STARTS_FOR_EACH_TABLE)]
            for table in TABLES
        }
        self.scratch = np.zeros((2, state.WORKSPACE_SIZE), np.int64)

    def use(self, weights: Reals) -> None:
        for position in self.scratch:
            write_weights(position, weights)

    def play(self, start: Array, styles: list[int], rounds: int, room: int) -> tuple[Array, Array]:
        """The lessons, and each seat's points."""
        start[state.RANDOM] = self.chance.getrandbits(63)
        start[state.STYLES : state.STYLES + len(styles)] = styles
        lessons = np.empty((room, practice.LESSON_SIZE), np.int64)
        totals = np.zeros(len(styles), np.int64)
        return lessons[: practice.practise(start, self.scratch, rounds, lessons, totals)], totals

    def lessons(self) -> tuple[Array, Reals]:
        """A row for each candidate, and how well it did."""
        chance, rows, gains = self.chance, [], []
        for table in chance.choices(list(TABLES), list(TABLES.values()), k=TABLES_A_STEP):
            players = table[1]
            styles = chance.choices(list(OPPONENTS), list(OPPONENTS.values())) * players
            styles[chance.randrange(players)] = state.PLANNER
            # Two players' rounds, and planners' moves, take far longer.
            rounds = ROUNDS_A_TABLE // styles.count(state.PLANNER) if players > 2 else 1
            lessons, _ = self.play(chance.choice(self.starts[table]), styles, rounds, MOST_LESSONS)
            others = lessons[:, practice.OTHERS_POINTS] / (players - 1)
            rows.append(lessons)
            gains.append((OTHERS_WEIGHT * others - lessons[:, practice.OWN_POINTS]) / PIPS)
        return np.concatenate(rows), np.concatenate(gains, dtype=np.float32)

    def ratio(self, table: tuple[Rules, int], rounds: int) -> float:
        """The planner's points over the mean of careful players'."""
        players, own, others = table[1], 0, 0
        for start in self.starts[table]:
            for seat in range(players):
                styles = [state.PLANNER if n == seat else state.CAREFUL for n in range(players)]
                _, totals = self.play(start, styles, rounds // STARTS_FOR_EACH_TABLE // players, 0)
                own, others = own + totals[seat], others + totals.sum() - totals[seat]
        return own * (players - 1) / others


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    games = Practice(given.seed)
    learner = Learner(games.lessons()[0][:, : state.INPUTS], given.seed)
    for step in range(1, given.steps + 1):
        done = step / given.steps
        games.use(learner.for_the_kernel())
        learner.learn(*games.lessons(), RATE * (1.01 - done))
        if step % (given.steps // 5) == 0:
            print(f"{done:4.0%}  {games.ratio((CLASSIC, 4), 48_000):.3f}", flush=True)
    np.save(given.output, learner.for_the_kernel())


if __name__ == "__main__":
    main()
