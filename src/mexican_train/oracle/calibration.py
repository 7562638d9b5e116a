"""Calibrates forecasts against what following the advice really gives.

Play-outs are too hopeful among careful players, and too gloomy among careless ones. Both grow with
how much of the round is still to come. So the seat's pips are scaled, and so are its odds of going
out and of winning.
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
    """How much of the round is still to come."""

    dominoes: float = 0  # that the move leaves in hand, beyond the last
    against_the_careless: float = 0  # the same, times how far the others fall short of careful


# `training/calibration.py` fits these, for each unit of room.
SHARE_OF_PIPS_SAVED = Room(dominoes=-0.0091, against_the_careless=0.0274)
LOG_ODDS_GAINED = Room(dominoes=-0.0328, against_the_careless=0.0653)


def room_left(hand_size: int, others: Iterable[Style]) -> Room:
    dominoes = max(min(hand_size, LARGEST_HAND) - 2, 0)
    return Room(dominoes, dominoes * (1 - fmean(map(care_of, others))))


def calibrated(ranking: list[RankedMove], room: Room, out_bonus: int) -> list[RankedMove]:
    """The ranking has the best move first. All move alike, so no gap between two changes."""
    best, odds = ranking[0], math.exp(_weighed(room, LOG_ODDS_GAINED))

    def scaled(out: float) -> float:
        return out * odds / (1 - out + out * odds) if 0 < out < 1 else out

    saved = _weighed(room, SHARE_OF_PIPS_SAVED) * (best.pips + out_bonus * best.out)
    saved += out_bonus * (scaled(best.out) - best.out)
    return [
        replace(
            each,
            pips=each.pips - saved,
            out=scaled(each.out),
            margin=each.margin + saved,
            win=each.win and scaled(each.win),
        )
        for each in ranking
    ]


def _weighed(room: Room, weights: Room) -> float:
    return sum(amount * weight for amount, weight in zip(room, weights, strict=True))
