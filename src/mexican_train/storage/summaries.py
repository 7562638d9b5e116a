"""A game's summary: the stored JSON that lists of games show. `index_entry_of` makes it."""

from typing import NotRequired, TypedDict

from mexican_train.rules.options import read_rules
from mexican_train.rules.view import BriefRules
from mexican_train.storage.shapes import parsed


class Allowed(TypedDict):
    """What the host lets the players use."""

    oracle: bool
    aids: bool
    take_back: bool


class Summary(TypedDict):
    players: list[str | None]
    bots: list[str | None]
    rules: BriefRules
    allowed: Allowed
    started: bool
    round: int
    round_count: int
    totals: list[int]
    winners: list[int]
    assisted: bool
    # The first schema's games lack all of these, and an unfinished game the last two.
    daily: NotRequired[str | None]
    scores: NotRequired[list[list[int]]]
    dealt: NotRequired[list[dict[str, int]]]


def read_summary(text: str) -> Summary:
    summary: Summary = parsed(text, Summary)
    if not 1 <= summary["round_count"] <= read_rules(summary["rules"]).round_count:
        raise ValueError("its rounds don't agree")
    players = summary["players"]
    if not len(players) == len(summary["bots"]) == len(summary["totals"]):
        raise ValueError("its seats don't agree")
    if summary["winners"] and not (all(players) and max(summary["winners"]) < len(players)):
        raise ValueError("its winner has no seat")
    return summary
