"""Calibrates forecasts, since a player who keeps taking advice does better than a play-out does.

In a play-out the seat goes on as the planner, which doesn't search. So a share of its pips is taken
off, and its odds of going out and of winning are raised,
by how many choices are still to come.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.styles import Style, care_of

LARGEST_HAND = 16  # The fit saw few larger ones, so the room stops growing here.


class Room(NamedTuple):
    """How much later advice can still help."""

    dominoes: float = 0  # that the move leaves in hand, beyond the last
    against_the_careless: float = 0  # the same, times how far the others fall short of careful


# `training/calibration.py` fits these, for each unit of room.
SHARE_OF_PIPS_SAVED = Room(0.0, 0.0)
LOG_ODDS_GAINED = Room(0.0, 0.0)


def room_to_gain(hand_size: int, others: Iterable[Style]) -> Room:
    dominoes = max(min(hand_size, LARGEST_HAND) - 2, 0)
    return Room(dominoes, dominoes * (1 - fmean(map(care_of, others))))


def calibrated(ranking: list[RankedMove], room: Room, out_bonus: int) -> list[RankedMove]:
    """The ranking has the best move first. All are lowered alike, so no gap between two changes."""
    best, odds = ranking[0], math.exp(_weighed(room, LOG_ODDS_GAINED))

    def raised(out: float) -> float:
        return out * odds / (1 - out + out * odds) if 0 < out < 1 else out

    saved = _weighed(room, SHARE_OF_PIPS_SAVED) * (best.pips + out_bonus * best.out)
    saved += out_bonus * (raised(best.out) - best.out)
    return [
        replace(
            each,
            pips=each.pips - saved,
            out=raised(each.out),
            margin=each.margin + saved,
            win=each.win and raised(each.win),
        )
        for each in ranking
    ]


def _weighed(room: Room, weights: Room) -> float:
    return sum(amount * weight for amount, weight in zip(room, weights, strict=True))
