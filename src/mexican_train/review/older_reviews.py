"""Reads the reviews that the first release stored, whose reasons were only English.

That release could give only the sentences below. They are stored data, so they stay as they are
here even when today's sentences are reworded.
"""

import re
from collections.abc import Callable

from mexican_train.oracle import merits
from mexican_train.oracle.merits import Merit
from mexican_train.oracle.reasons import Reason, as_reason, broke_a_chain, had_no_cover
from mexican_train.review.results import Decision, RoundReview, with_wording
from mexican_train.rules.messages import as_message

FAULTS: dict[str, Callable[..., Reason]] = {
    r"Your move broke a chain of (?P<chain>\d+) for your own train": broke_a_chain,
    r"You had nothing to cover that double with": had_no_cover,
}
# Each of these follows "The better move".
MERITS: dict[str, Callable[..., Merit]] = {
    r"lets you go out every time that it is tried": merits.always_goes_out,
    r"lets you go out more often: (?P<percent>\d+)% of the time": merits.goes_out_more_often,
    r"leaves you a chain of (?P<chain>\d+) for your own train": merits.leaves_a_chain,
    r"takes your locomotive off, so the others can't play on your train": (
        merits.takes_locomotive_off
    ),
    r"takes your marker off, so the others can't play on your train": merits.takes_marker_off,
    r"sheds a domino that your chain of (?P<chain>\d+) doesn't need": merits.sheds_a_spare,
    r"is a double that you can follow up, so two dominoes go in one turn": (
        merits.follows_up_a_double
    ),
    r"sheds (?P<pips>\d+) pips, and leaves you the lighter dominoes": merits.sheds_pips,
    r"sheds (?P<points>\d+) points, and leaves you the lighter dominoes": merits.sheds_points,
    r"sheds (?P<pips>\d+) pips now, while (?P<name>.+) is down to (?P<left>\d+)": (
        merits.sheds_pips_in_time
    ),
    r"sheds (?P<points>\d+) points now, while (?P<name>.+) is down to (?P<left>\d+)": (
        merits.sheds_points_in_time
    ),
    r"saves your (?P<word>\w+) for a turn when nothing else fits": merits.saves_a_word,
}


def brought_up_to_date(review: RoundReview) -> RoundReview:
    """Gives each decision the `reason_wording` and `reason_about` that it lacks."""
    return {**review, "decisions": [_worded(decision) for decision in review["decisions"]]}


def _worded(decision: Decision) -> Decision:
    if "reason_wording" in decision:
        return decision
    return with_wording(decision, _recognized(decision["reason"]) if decision["reason"] else None)


def _recognized(text: str) -> Reason:
    for pattern, fault in FAULTS.items():
        if found := re.fullmatch(rf"{pattern}\.", text):
            return fault(**_values(found))
    for pattern, merit in MERITS.items():
        if found := re.fullmatch(rf"The better move {pattern}\.", text):
            return as_reason(merit(**_values(found)))
    return Reason(as_message(text), "played", "broke_chain")


def _values(found: re.Match[str]) -> dict[str, str | int]:
    """A player may be called "7", so a value's name says whether it is a number."""
    values = found.groupdict().items()
    return {key: text if key in ("name", "word") else int(text) for key, text in values}
