"""Reads the reviews that the first release stored, whose reasons were only English.

That release could give only the sentences below. They are stored data, so they stay as they are
here even when today's sentences are reworded.
"""

import re
from collections.abc import Callable

from mexican_train.oracle.faults import ReasonAbout
from mexican_train.review import older_reasons as older
from mexican_train.review.results import Decision, RoundReview
from mexican_train.rules.messages import Message, wording_of

FAULTS: dict[str, Callable[..., Message]] = {
    r"Your move broke a chain of (?P<chain>\d+) for your own train": older.broke_a_chain,
    r"You had nothing to cover that double with": older.had_no_cover,
}
# Each of these follows "The better move".
MERITS: dict[str, Callable[..., older.Merit]] = {
    r"lets you go out every time that it is tried": older.always_goes_out,
    r"lets you go out more often: (?P<percent>\d+)% of the time": older.goes_out_more_often,
    r"leaves you a chain of (?P<chain>\d+) for your own train": older.leaves_a_chain,
    r"takes your locomotive off, so the others can't play on your train": (
        older.takes_locomotive_off
    ),
    r"takes your marker off, so the others can't play on your train": older.takes_marker_off,
    r"sheds a domino that your chain of (?P<chain>\d+) doesn't need": older.sheds_a_spare,
    r"is a double that you can follow up, so two dominoes go in one turn": (
        older.follows_up_a_double
    ),
    r"sheds (?P<pips>\d+) pips, and leaves you the lighter dominoes": older.sheds_pips,
    r"sheds (?P<points>\d+) points, and leaves you the lighter dominoes": older.sheds_points,
    r"sheds (?P<pips>\d+) pips now, while (?P<name>.+) is down to (?P<left>\d+)": (
        older.sheds_pips_in_time
    ),
    r"sheds (?P<points>\d+) points now, while (?P<name>.+) is down to (?P<left>\d+)": (
        older.sheds_points_in_time
    ),
    r"saves your (?P<word>\w+) for a turn when nothing else fits": older.saves_a_word,
}


def brought_up_to_date(review: RoundReview) -> RoundReview:
    """Gives each decision the `reason_wording` and `reason_about` that it lacks."""
    return {**review, "decisions": [_worded(decision) for decision in review["decisions"]]}


def _worded(decision: Decision) -> Decision:
    if "reason_wording" in decision:
        return decision
    if not decision["reason"]:
        return {**decision, "reason_wording": None, "reason_about": None}
    text, about = _recognized(decision["reason"])
    return {**decision, "reason_wording": wording_of(text), "reason_about": about}


def _recognized(text: str) -> tuple[str, ReasonAbout]:
    for pattern, fault in FAULTS.items():
        if found := re.fullmatch(rf"{pattern}\.", text):
            return fault(**_values(found)), "played"
    for pattern, merit in MERITS.items():
        if found := re.fullmatch(rf"The better move {pattern}\.", text):
            return merit(**_values(found)).of_the_better_move, "best"
    return text, "played"


def _values(found: re.Match[str]) -> dict[str, str | int]:
    """A player may be called "7", so a value's name says whether it is a number."""
    values = found.groupdict().items()
    return {key: text if key in ("name", "word") else int(text) for key, text in values}
