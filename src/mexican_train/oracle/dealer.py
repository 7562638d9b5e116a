"""Determinization: deals the dominoes that a seat can't see, and plays the round out from there.

The kernel does the work. This module prepares its four arrays: the position that the seat sees, the
constraints on the hidden dominoes (`hidden.py`), the others' moves (`history.py`), and a model of
each player's habits. To *read* the others is to favor the deals that explain their moves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, history, opponents, state
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.kernel.layout.coding import code_position, code_tile
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.constraints import Constraints
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.hidden import code_hidden
from mexican_train.oracle.history import code_history
from mexican_train.oracle.seeds import seed_from

# The deals that `holds` is counted over. If they were independent, the standard error of each
# chance would be at most 0.25%.
HOLDS_DEALS = 40_000
# The Metropolis steps before a batch's first deal, and between its deals. They are judgments that
# trade time against deals that resemble each other, which `Tally` allows for in its errors.
METROPOLIS_STEPS = (800, 32)
NO_READING = (0, 0)  # With no such steps, deals come from the proofs alone.
# This share of everybody's choices is taken to be random, on top of their habits, so that one odd
# move can't rule out the true hand. The figure is a judgment.
MIN_RANDOM_SHARE = 0.08
# The planner is slow, so in a play-out it hands over to the careful policy once it has spent this
# much. A choice costs its number of candidate moves times the size of the hand. The figure is a
# judgment, and lasts for two or three choices with a full hand, or to the end with a small one.
PLANNER_BUDGET = 120


@dataclass(frozen=True)
class Habits:
    """How a player makes their choices: with care, heaviest first, or at random.

    The defaults are the prior for a stranger. They are a judgment that most people play with care,
    and `benchmarks/reading.py` checks that this does no harm against those who don't.
    """

    shares: Sequence[float] = (0.9, 0.04, 0.06)  # of their choices, for each habit
    chances: Sequence[float] = (1, 0, 0)  # that they keep to each habit through a whole play-out
    careful_policy: int = codes.CAREFUL  # the kernel's policy that best matches their careful play

    @property
    def seems_careful(self) -> bool:
        return self.chances[opponents.WITH_CARE] > 1 / 2


class Dealer:
    """Call `assume` before anything is played out."""

    def __init__(self, evidence: Evidence, seed: int) -> None:
        self._evidence, self._seed = evidence, seed
        self._position = code_position(evidence.public, {evidence.seat: evidence.hand})
        constraints = Constraints(evidence)
        self._hidden = code_hidden(evidence, constraints, self._seeded("start"))
        self._history = code_history(evidence, constraints)
        self._model = opponents.blank_model()
        self._metropolis_steps = NO_READING

    def assume(
        self, habits: Mapping[int, Habits], *, reading: bool = True, steady: bool = False
    ) -> None:
        """Sets how the others play. With `reading`, deals are also weighed by the moves they made.

        With `steady`, this seat plays as the careful policy, and a planner has no budget to run out
        of. Then everyone plays alike wherever a play-out begins, so figures from two moments of a
        round can be compared.
        """
        own = Habits(careful_policy=codes.CAREFUL if steady else codes.PLANNER)
        for seat in range(self._evidence.public.players):
            habit = own if seat == self._evidence.seat else habits.get(seat, Habits())
            shares = np.array(habit.shares) * (1 - MIN_RANDOM_SHARE)
            shares[opponents.RANDOMLY] += MIN_RANDOM_SHARE
            row = seat * len(shares) + np.arange(len(shares))
            self._model[opponents.HABIT_SHARES + row] = shares
            self._model[opponents.HABIT_CHANCES + row] = habit.chances
            self._history[history.CAREFUL_POLICIES + seat] = habit.careful_policy
            self._position[state.PLANNER_BUDGETS + seat] = 0 if steady else PLANNER_BUDGET
        has_moved = any(hand.exits for hand in self._evidence.others.values())
        self._metropolis_steps = METROPOLIS_STEPS if reading and has_moved else NO_READING

    def play_out(self, moves: IntArray, deals: int, batch: int) -> IntArray:
        """Scores by deal, move and seat, with WENT_OUT for whoever does.

        Each batch has its own seed and its own Markov chain.
        """
        return self._run(moves, deals, batch)[0]

    def annotated_history(self) -> IntArray:
        """The history, with the notes on each choice filled in from one likely deal."""
        return self._run(np.zeros(0, np.int64), 0, 0)[1]

    def holds(self) -> dict[str, dict[str, float]]:
        """The chance that each other seat holds each unseen domino, from the proofs alone."""
        counts = np.zeros((2, codes.TILE_CODES, codes.MAX_SEATS), np.int64)
        api.count_holders(self._seeded("holds"), self._hidden.copy(), HOLDS_DEALS, counts)
        return {
            str(seat): {
                str(tile): int(counts[0, code_tile(tile), seat]) / HOLDS_DEALS
                for tile in self._evidence.unseen
            }
            for seat in self._evidence.others
        }

    def _run(self, moves: IntArray, deals: int, batch: int) -> tuple[IntArray, IntArray]:
        scores = np.zeros((deals, len(moves), self._evidence.public.players), np.int64)
        positions, noted = workspaces_for(self._seeded(batch)), self._history.copy()
        api.play_out_moves(
            positions,
            self._hidden.copy(),
            noted,
            self._model.copy(),
            self._metropolis_steps,
            moves,
            scores,
        )
        return scores, noted

    def _seeded(self, purpose: int | str) -> IntArray:
        """A copy of the position, whose random numbers depend only on the seed and the purpose."""
        position = self._position.copy()
        position[state.RNG_STATE] = seed_from(f"{self._seed} {purpose}", size=8, signed=True)
        return position
