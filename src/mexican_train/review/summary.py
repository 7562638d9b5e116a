"""A review in two sentences: how the game stands, and what luck and choices had to do with it."""

from collections.abc import Sequence
from math import copysign

from mexican_train.review.results import Totals
from mexican_train.rules.messages import Message


def rounded(pips: float) -> int:
    """Rounds halves away from zero, as the page does."""
    return int(pips + copysign(0.5, pips))


def in_words(totals: Totals, scores: Sequence[int], seat: int, *, finished: bool) -> Message:
    """Sums a review up in two sentences. `scores` is each seat's total."""
    lead = min(total for other, total in enumerate(scores) if other != seat) - scores[seat]
    return Message(
        "summary.whole",
        "{standing} {causes}",
        standing=_result(lead) if finished else _standing(lead),
        causes=_causes(rounded(totals["luck"]), rounded(totals["loss"])),
    )


def _result(lead: int) -> Message:
    if lead > 0:
        return Message("summary.won", "You won by {points}.", points=lead)
    if lead < 0:
        return Message("summary.lost", "You lost by {points}.", points=-lead)
    return Message("summary.shared_win", "You shared the win.")


def _standing(lead: int) -> Message:
    if lead > 0:
        return Message("summary.leading", "You lead by {points}.", points=lead)
    if lead < 0:
        return Message("summary.trailing", "You trail by {points}.", points=-lead)
    return Message("summary.shared_lead", "You share the lead.")


def _causes(luck: int, loss: int) -> Message:
    if luck < 0 and loss:
        return Message(
            "summary.bad_luck_and_loss",
            "Luck cost you about {luck}, and your choices about {loss}.",
            luck=-luck,
            loss=loss,
        )
    if luck < 0:
        return Message(
            "summary.bad_luck", "Luck cost you about {luck}, and your choices nothing.", luck=-luck
        )
    if luck > 0 and loss:
        return Message(
            "summary.good_luck_and_loss",
            "Luck saved you about {luck}, and your choices cost you about {loss}.",
            luck=luck,
            loss=loss,
        )
    if luck > 0:
        return Message(
            "summary.good_luck",
            "Luck saved you about {luck}, and your choices cost you nothing.",
            luck=luck,
        )
    if loss:
        return Message(
            "summary.even_luck_and_loss",
            "Luck was even, and your choices cost you about {loss}.",
            loss=loss,
        )
    return Message("summary.even_luck", "Luck was even, and your choices cost you nothing.")
