"""What a review finds. It is stored as it is, so a field can be added but never changed."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from mexican_train.oracle.faults import FaultKind, Reason, ReasonAbout
from mexican_train.rules.messages import Wording, wording_of

Verdict = Literal["best", "fine", "slip", "mistake", "blunder"]
# Why a loss that is large enough for blame got none: it may be noise, or it helps to win the game.
Excuse = Literal["unsure", "plays_to_win"]
Cause = Literal["deal", "draws", "others"]

# The least loss, in pips, that earns each word of blame. They are round numbers, set by judgment:
# a blunder costs nearly as much as being left with an average domino, which has 12 pips.
BLAME: dict[Verdict, float] = {"blunder": 10, "mistake": 5, "slip": 2}
CAUSES: tuple[Cause, ...] = "deal", "draws", "others"
USUAL_SEED = 0  # The server always uses it, so that a game has one review.


class GradedMove(TypedDict):
    move: str
    loss: float
    verdict: Verdict
    excuse: NotRequired[Excuse]


class Decision(TypedDict):
    """One choice among several legal moves, graded."""

    index: int  # its place in the round's moves
    played: str
    best: str
    loss: float
    error: float  # the standard error of the loss
    verdict: Verdict
    reason: str | None
    excuse: NotRequired[Excuse | None]  # The first Oracle stored such a loss as 0.
    fault: NotRequired[FaultKind | None]  # what its reason finds wrong, from the second Oracle on
    # The first release stored neither of these. `older_reviews.py` fills them in.
    reason_wording: NotRequired[Wording | None]
    reason_about: NotRequired[ReasonAbout | None]
    moves: list[GradedMove]  # every legal move, best first, or none unless it is blamed


class ExplainedMove(GradedMove):
    """A legal move, with why it is worse than the best and what it leaves in the hand."""

    reason: str | None
    reason_wording: Wording | None
    chain: list[str]
    spares: list[str]


class Choice(TypedDict):
    """The answers to "Why not this one?". They are worked out when asked for, and not stored."""

    moves: list[ExplainedMove]  # best first
    oracle: int


class Swing(TypedDict):
    """One stroke of luck, and the moves that brought it."""

    cause: Cause
    start: int  # how many moves had been made before it
    end: int  # how many had been made after it
    luck: float  # in pips, and above zero if it was in the seat's favor


class FaultTotal(TypedDict):
    """The blamed choices that have one kind of fault."""

    times: int
    loss: float


Faults = dict[FaultKind, FaultTotal]


class RoundFacts(TypedDict):
    """The small part of a round's review, which the history reads for every game."""

    oracle: NotRequired[int]  # the version that made it, as in `versions.py`
    faults: NotRequired[Faults]  # The first Oracle didn't sort its reasons into kinds.


class RoundReview(RoundFacts):
    decisions: list[Decision]
    swings: list[Swing]


class Totals(TypedDict):
    loss: float
    luck: float
    luck_from: dict[Cause, float]


def with_wording(decision: Decision, reason: Reason | None) -> Decision:
    """Adds what the page needs to word the decision's reason, and to show it by the right move."""
    return {
        **decision,
        "reason_wording": wording_of(reason.text) if reason else None,
        "reason_about": reason.about if reason else None,
    }


def totals_of(rounds: Iterable[RoundReview]) -> Totals:
    loss, luck_from = 0.0, dict.fromkeys(CAUSES, 0.0)
    for reviewed in rounds:
        loss += sum(decision["loss"] for decision in reviewed["decisions"])
        for swing in reviewed["swings"]:
            luck_from[swing["cause"]] += swing["luck"]
    return {
        "loss": round(loss, 2),
        "luck": round(sum(luck_from.values()), 2),
        "luck_from": {cause: round(luck, 2) for cause, luck in luck_from.items()},
    }
