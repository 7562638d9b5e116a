"""Plays the rounds that training learns from, and those that measure a player."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import state
from mexican_train.kernel.layout.arrays import IntArray, write
from mexican_train.kernel.layout.codes import CAREFUL
from mexican_train.kernel.layout.results import NO_HORIZON, OUT, POINTS, RESULT_SIZE, UNIT
from mexican_train.kernel.layout.samples import SAMPLE_SIZE
from mexican_train.kernel.layout.styles import BURDEN, PACE, STYLE_SIZE
from mexican_train.kernel.layout.weights import Weights
from mexican_train.kernel.layout.workspaces import new_workspaces, write_weights
from training.tables import USUAL, Table, start_of_round

STARTS_TO_MEASURE = 250  # They differ in how much drawing there was for the station.
MAX_SAMPLES = 1000  # from one call


class Player(NamedTuple):
    policy: int
    style: IntArray


class Record(NamedTuple):
    """How a player does against others, as a style's PACE and BURDEN, but not in percent."""

    pace: float
    burden: float


def unrated(policy: int) -> Player:
    return Player(policy, np.zeros(STYLE_SIZE, np.int64))


def careful_player(players: int = USUAL.players) -> Player:
    player = unrated(CAREFUL)
    player.style[[PACE, BURDEN]] = 100 // players, 100
    return player


class SelfPlay:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)
        self._workspaces = new_workspaces(2)
        self._samples = np.zeros((2, MAX_SAMPLES, SAMPLE_SIZE), np.int64)
        self._starts: dict[Table, list[IntArray]] = {}

    def use(self, weights: Weights) -> None:
        write_weights(self._workspaces, weights)

    def samples(
        self, start: IntArray, players: Sequence[Player], rounds: int, horizon: int
    ) -> tuple[IntArray, IntArray]:
        """The planner's samples, and the value network's. The next call overwrites them."""
        moves, seats = self._samples
        counts = self._play(start, players, rounds, horizon, MAX_SAMPLES)[0]
        return moves[: counts[0]], seats[: counts[1]]

    def record(self, player: Player, rounds: int, table: Table = USUAL) -> Record:
        """Against careful players."""
        if table not in self._starts:
            self._starts[table] = [
                start_of_round(table, self._rng) for _ in range(STARTS_TO_MEASURE)
            ]
        each = rounds // STARTS_TO_MEASURE // table.players
        own, everyone = np.zeros((2, RESULT_SIZE))
        for start in self._starts[table]:
            for seat in range(table.players):
                players = [player if n == seat else careful_player() for n in range(table.players)]
                totals = self._play(start, players, each, NO_HORIZON, 0)[1]
                own, everyone = own + totals[seat], everyone + totals.sum(axis=0)
        played = each * STARTS_TO_MEASURE * table.players
        burden = own[POINTS] * (table.players - 1) / (everyone - own)[POINTS]
        return Record(own[OUT] / UNIT / played, burden)

    def _play(
        self, start: IntArray, players: Sequence[Player], rounds: int, horizon: int, room: int
    ) -> tuple[tuple[int, int], IntArray]:
        """How many samples of each kind were written, and each seat's results in all."""
        start[state.RNG_STATE] = self._rng.getrandbits(63)
        write(start, state.POLICIES, [player.policy for player in players])
        write(start, state.STYLES, np.concatenate([player.style for player in players]))
        totals = np.zeros((len(players), RESULT_SIZE), np.int64)
        moves, seats = self._samples[:, :room]
        counts = api.play_training_rounds(
            start, self._workspaces, rounds, horizon, moves, seats, totals.ravel()
        )
        return counts, totals
