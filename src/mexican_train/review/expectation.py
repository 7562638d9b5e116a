"""The pips that a seat can expect to be left with, at some moment of a round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from mexican_train.kernel.coding import code_move
from mexican_train.kernel.playouts import AS_THEY_LIKE
from mexican_train.kernel.state import CAREFUL
from mexican_train.oracle.dealer import Dealer, Habits
from mexican_train.oracle.evidence import DEALT, Arrival, Evidence, HandHistory, read_evidence
from mexican_train.rules.moves import read_move
from mexican_train.rules.public import PublicRound
from mexican_train.rules.view import View

DEALS = 600
DEALS_FOR_A_START = 80


def deals_for(view: View, usual: int) -> int:
    """Each of two players has several times as many moves to look at, so each move gets fewer."""
    return usual * 3 // 5 if len(view["players"]) == 2 else usual


@dataclass(frozen=True)
class Yardstick:
    """One way of playing for each seat, all through a round, so that its figures can be compared.

    The seat's own choices are a careful player's. What it really chose is no part of its luck.
    """

    seat: int
    habits: Mapping[int, Habits]

    def before_seeing(self, start: PublicRound, seed: int) -> float:
        """Over all the hands that the round could have begun with."""
        hands = {seat: HandHistory([Arrival(DEALT)] * n) for seat, n in enumerate(start.hand_sizes)}
        evidence = Evidence(self.seat, [], start, hands)
        return self._expect(evidence, [AS_THEY_LIKE], seed, DEALS_FOR_A_START)[0]

    def around(self, view: View, played: str | None, seed: int) -> tuple[float, float]:
        """Just before the seat makes a choice, and just after. With none to make, they are one."""
        evidence, moves = read_evidence(view, any_turn=True), [AS_THEY_LIKE]
        if played and len(view["legal"]) > 1:
            moves.append(code_move(read_move(played), evidence.public.players))
        pips = self._expect(evidence, moves, seed, deals_for(view, DEALS))
        return pips[0], pips[-1]

    def _expect(
        self, evidence: Evidence, moves: Sequence[int], seed: int, deals: int
    ) -> list[float]:
        """A figure in mid-round ends one swing and begins the next, so its bias is no part of their
        sum. It can do without what is slow: planners, and reading the others' moves."""
        dealer, habits = Dealer(evidence, seed), self.habits
        if evidence.public.moves:
            habits = {seat: replace(each, manner=CAREFUL) for seat, each in habits.items()}
        dealer.assume(habits, reading=False, steady=True)
        scores = dealer.play_out(np.array(moves, np.int64), deals, 0)
        return [float(pips) for pips in scores[..., self.seat].clip(0).mean(axis=0)]
