"""Grades one choice, from the view that it was made in and nothing else.

A move's loss is always the race's estimate, so a worse move never has a smaller one. Its verdict is
a separate matter: blame is held back if the loss may be noise, or if the move plays to win.
"""

from mexican_train.oracle.faults import Reason
from mexican_train.oracle.reasons import plan_after, why_not
from mexican_train.oracle.search import Search
from mexican_train.review.racing import Gap, race
from mexican_train.review.results import BLAME, Decision, ExplainedMove, GradedMove, with_wording
from mexican_train.rules.messages import wording_of
from mexican_train.rules.moves import read_move, without_picks
from mexican_train.rules.view import View


class Comparison:
    """Every legal move at one choice, graded. The one that was played gets the closest look."""

    def __init__(self, view: View, played: str, seed: int) -> None:
        """`played` is as the record has it, with any dominoes that it took unseen."""
        self.chosen = str(without_picks(read_move(played)))
        search = Search(view, seed)
        self._evidence, self._players = search.evidence, view["players"]
        self.best, self.gaps = race(search, self.chosen, view)
        self._ranked = {ranked.move: ranked for ranked in search.ranking()}

    def moves(self) -> list[GradedMove]:
        """The best comes first, and the rest by their losses."""
        order = sorted(self._ranked, key=lambda move: (move != self.best, self.gaps[move].pips))
        return [self.graded(move) for move in order]

    def graded(self, move: str) -> GradedMove:
        if move == self.best:
            return {"move": move, "loss": 0.0, "verdict": "best"}
        return _graded(move, self.gaps[move])

    def why_not(self, move: str) -> Reason | None:
        return why_not(self._evidence, self._players, self._ranked[move], self._ranked[self.best])

    def explained(self) -> list[ExplainedMove]:
        return [self._explained(graded) for graded in self.moves()]

    def _explained(self, graded: GradedMove) -> ExplainedMove:
        move = graded["move"]
        # A reason would pass off a gap that may be noise as a lesson.
        is_worse = graded["loss"] > 0 and self.gaps[move].is_sure
        reason, plan = self.why_not(move) if is_worse else None, plan_after(self._evidence, move)
        return {
            **graded,
            "reason": str(reason.text) if reason else None,
            "reason_wording": wording_of(reason.text) if reason else None,
            "chain": plan.chain,
            "spares": plan.spares,
        }


def grade(view: View, played: str, seed: int) -> Decision:
    comparison = Comparison(view, played, seed)
    graded = comparison.graded(comparison.chosen)
    is_blamed = graded["verdict"] in BLAME
    reason = comparison.why_not(comparison.chosen) if is_blamed else None
    decision: Decision = {
        "index": len(view["moves"]),
        "played": played,
        "best": comparison.best,
        "loss": graded["loss"],
        "error": round(comparison.gaps[comparison.chosen].error, 2),
        "verdict": graded["verdict"],
        "excuse": graded.get("excuse"),
        "reason": str(reason.text) if reason else None,
        "fault": reason.kind if reason else None,
        "moves": comparison.moves() if is_blamed else [],
    }
    return with_wording(decision, reason)


def _graded(move: str, gap: Gap) -> GradedMove:
    loss = round(gap.pips, 2)
    graded: GradedMove = {"move": move, "loss": loss, "verdict": "fine"}
    blame = next((word for word, least in BLAME.items() if loss >= least), None)
    if blame is None:
        return graded
    if not gap.is_sure:
        return {**graded, "excuse": "unsure"}
    if gap.utility >= 0:
        return {**graded, "excuse": "plays_to_win"}
    return {**graded, "verdict": blame}
