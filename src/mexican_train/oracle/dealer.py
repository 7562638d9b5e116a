"""Deals the dominoes that a seat can't see, and has the kernel play the round out from there."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mexican_train.kernel import likelihood, playouts, state, story
from mexican_train.kernel.coding import TILE_CODES, code_position, code_tile
from mexican_train.kernel.machine import Array
from mexican_train.kernel.positions import workspaces_for
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.sampling import code_hidden
from mexican_train.oracle.slots import Puzzle
from mexican_train.oracle.story import code_story

HOLDS_DEALS = 40_000
# Steps of reading before a batch's first deal, and between its deals.
EFFORT = (800, 32)
NO_READING = (0, 0)
# Nobody is taken to follow their habits more surely than this allows.
LEAST_SLIP = 0.08
# A planner's, in a play-out. It lasts two or three choices of a full hand, or all of a small one.
PATIENCE = 120


@dataclass(frozen=True)
class Habits:
    """How a player makes their choices: with care, heaviest first, or anyhow. A stranger's, unless
    given."""

    shares: Sequence[float] = (0.9, 0.04, 0.06)  # of their choices
    styles: Sequence[float] = (1, 0, 0)  # the chance that each habit rules a whole play-out
    manner: int = state.CAREFUL  # the kernel's style that their care is most like

    @property
    def seems_careful(self) -> bool:
        return self.styles[likelihood.WITH_CARE] > 1 / 2


class Dealer:
    """Tell it what to `assume` of the others before anything is played out."""

    def __init__(self, evidence: Evidence, seed: int) -> None:
        self._evidence, self._seed = evidence, seed
        self._position = code_position(evidence.public, {evidence.seat: evidence.hand})
        puzzle = Puzzle(evidence)
        self._hidden = code_hidden(evidence, puzzle, self._seeded("start"))
        self._story = code_story(evidence, puzzle)
        self._odds = np.zeros(likelihood.ODDS_SIZE)
        self._effort = NO_READING

    def assume(
        self, habits: Mapping[int, Habits], *, reading: bool = True, steady: bool = False
    ) -> None:
        """How the others play. With `reading`, deals are also weighed by the moves they made.

        With `steady`, this seat is merely careful and no planner tires. Then everyone plays alike
        wherever a play-out begins, so figures from two moments of a round can be compared.
        """
        own = Habits(manner=state.CAREFUL if steady else state.PLANNER)
        for seat in range(self._evidence.public.players):
            habit = own if seat == self._evidence.seat else habits.get(seat, Habits())
            shares = np.array(habit.shares) * (1 - LEAST_SLIP)
            shares[likelihood.ANYHOW] += LEAST_SLIP
            row = seat * len(shares) + np.arange(len(shares))
            self._odds[likelihood.HABITS_OF + row] = shares
            self._odds[likelihood.STYLES_OF + row] = habit.styles
            self._story[story.MANNERS + seat] = habit.manner
            self._position[state.PATIENCE + seat] = 0 if steady else PATIENCE
        has_moved = any(history.exits for history in self._evidence.others.values())
        self._effort = EFFORT if reading and has_moved else NO_READING

    def play_out(self, moves: Array, deals: int, batch: int) -> Array:
        """Scores by deal, then by move, then by seat. Each batch is a chain of deals of its own."""
        return self._run(moves, deals, batch)[0]

    def story_as_read(self) -> Array:
        """With its notes on each choice filled in, from one likely deal."""
        return self._run(np.zeros(0, np.int64), 0, 0)[1]

    def holds(self) -> dict[str, dict[str, float]]:
        """From the proofs alone, and from deals of its own."""
        counts = np.zeros((2, TILE_CODES, state.SEATS), np.int64)
        playouts.count_holders(self._seeded("holds"), self._hidden.copy(), HOLDS_DEALS, counts)
        return {
            str(seat): {
                str(tile): int(counts[0, code_tile(tile), seat]) / HOLDS_DEALS
                for tile in self._evidence.unseen
            }
            for seat in self._evidence.others
        }

    def _run(self, moves: Array, deals: int, batch: int) -> tuple[Array, Array]:
        scores = np.zeros((deals, len(moves), self._evidence.public.players), np.int64)
        positions, noted = workspaces_for(self._seeded(batch)), self._story.copy()
        playouts.play_out_moves(
            positions, self._hidden.copy(), noted, self._odds.copy(), self._effort, moves, scores
        )
        return scores, noted

    def _seeded(self, purpose: int | str) -> Array:
        digest = hashlib.sha256(f"{self._seed} {purpose}".encode()).digest()
        position = self._position.copy()
        position[state.RANDOM] = int.from_bytes(digest[:8], signed=True)
        return position
