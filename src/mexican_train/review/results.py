"""What a review finds. These are stored as they are, so their fields can never change."""

from collections.abc import Iterable, Sequence
from math import copysign
from typing import Literal, TypedDict

Verdict = Literal["best", "fine", "slip", "mistake", "blunder"]
Cause = Literal["deal", "draws", "others"]

# The least loss, in pips, that earns each word of blame.
BLAME: dict[Verdict, float] = {"blunder": 10, "mistake": 5, "slip": 2}
CAUSES: tuple[Cause, ...] = "deal", "draws", "others"
USUAL_SEED = 0


class GradedMove(TypedDict):
    move: str
    loss: float
    verdict: Verdict


class Decision(TypedDict):
    index: int  # in the round's moves
    played: str
    best: str
    loss: float
    error: float  # of the loss
    verdict: Verdict
    reason: str | None
    moves: list[GradedMove]  # every legal one, best first, but only where there is blame


class Swing(TypedDict):
    """In pips, and above zero if it was in the seat's favour."""

    cause: Cause
    start: int  # how many moves had been made before it,
    end: int  # and after
    luck: float


class RoundReview(TypedDict):
    decisions: list[Decision]
    swings: list[Swing]


class Totals(TypedDict):
    loss: float
    luck: float
    luck_from: dict[Cause, float]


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


def whole(pips: float) -> int:
    """Halves go away from zero, as on the page."""
    return int(pips + copysign(0.5, pips))


def in_words(totals: Totals, scores: Sequence[int], seat: int, *, finished: bool) -> str:
    """`scores` is each seat's total."""
    lead = min(total for other, total in enumerate(scores) if other != seat) - scores[seat]
    ahead, level, behind = (
        ("You won by", "You shared the win", "You lost by")
        if finished
        else ("You lead by", "You share the lead", "You trail by")
    )
    standing = f"{ahead if lead > 0 else behind} {abs(lead)}" if lead else level
    luck, loss = whole(totals["luck"]), whole(totals["loss"])
    if luck < 0:
        choices = f"about {loss}" if loss else "nothing"
        return f"{standing}. Luck cost you about {-luck}, and your choices {choices}."
    fortune = f"saved you about {luck}" if luck else "was even"
    choices = f"you about {loss}" if loss else "you nothing"
    return f"{standing}. Luck {fortune}, and your choices cost {choices}."
