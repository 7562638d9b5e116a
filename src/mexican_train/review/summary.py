"""A review in two sentences: how the game stands, and whether luck or choices counted for more.

The second has no figures. Beside the margin they would look like a sum that doesn't add up.
"""

from collections.abc import Sequence
from math import copysign, isclose

from mexican_train.review.results import Totals
from mexican_train.rules.messages import Message

# Luck and loss are called about equal within this share, or this many pips. Both are judgments.
EQUAL_SHARE, EQUAL_PIPS = 0.15, 1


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
    if not luck:
        if loss:
            return Message(
                "summary.only_loss", "Luck was even, but your choices could have been better."
            )
        return Message("summary.even_luck", "Luck was even, and your choices cost you nothing.")
    is_equal = isclose(abs(luck), loss, rel_tol=EQUAL_SHARE, abs_tol=EQUAL_PIPS)
    return (_good_luck if luck > 0 else _bad_luck)(abs(luck), loss, is_equal=is_equal)


def _good_luck(saved: int, loss: int, *, is_equal: bool) -> Message:
    if not loss:
        return Message(
            "summary.only_good_luck", "Luck was with you, and your choices cost you nothing."
        )
    if is_equal:
        return Message(
            "summary.good_luck_equal", "Good luck saved you about as much as your choices cost."
        )
    if saved > loss:
        return Message("summary.good_luck_more", "Good luck saved you more than your choices cost.")
    return Message("summary.good_luck_less", "Your choices cost you more than good luck saved.")


def _bad_luck(cost: int, loss: int, *, is_equal: bool) -> Message:
    if not loss:
        return Message(
            "summary.only_bad_luck", "Luck was against you, and your choices cost you nothing."
        )
    if is_equal:
        return Message(
            "summary.bad_luck_equal", "Bad luck and your choices cost you about the same."
        )
    if cost > loss:
        return Message("summary.bad_luck_more", "Bad luck cost you more than your choices did.")
    return Message("summary.bad_luck_less", "Your choices cost you more than bad luck did.")
