"""Calibrates forecasts against what following the advice really gives.

Play-outs are too gloomy among careless players. Among strong ones they are too hopeful, because an
imitation keeps a worse hand and plays it worse than the player does. Both fade as the seat comes
down to its last dominoes. So its pips are shifted, and its odds of going out and of winning are
scaled. `training/calibration.py` fits how much.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from mexican_train.kernel.layout.styles import PACE, PARTS, SLIPS
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.styles import CAREFUL_PACE, Style
from mexican_train.rules.moves import Draw, Move, Pass
from mexican_train.rules.options import Rules

# The room grows from 0 to 1 between hands of these sizes, which fitted best of the few tried.
SMALL_HAND, LARGE_HAND = 2, 6
# The weights were fitted against this many players. Among more they overshoot, so the room shrinks.
RIVALS = 3
TURNS_TO_BE_STUCK = 5  # By judgment, a player is usually stuck once in this many turns.
# A position has no moves to read, which makes its play-outs hopeful. So it gets the clearest run.
UNSEEN_RUN = 1.0


class Room(NamedTuple):
    """How much of the round is still to come, and that scaled by three signs of danger."""

    dominoes: float = 0
    against_the_quick: float = 0  # the others' strength, which is the square of their pace
    against_a_clear_run: float = 0  # a strong player who has gone on without being stuck
    against_the_misread: float = 0  # a strong player whose choices look like slips to the Oracle


DOMINOES_SAVED = Room(0.565, -0.648, -0.576, -0.665)
LOG_ODDS_GAINED = Room(0.497, -0.362, -0.708, -1.153)
# Whoever follows the advice has an edge in the rounds to come, which the search takes as pure luck.
LOG_ODDS_OF_EDGE = 0.476


def room_left(hand_size: int, others: Mapping[int, Style], moves: Iterable[Move] | None) -> Room:
    room = min(max((hand_size - SMALL_HAND) / (LARGE_HAND - SMALL_HAND), 0), 1)
    room *= min(RIVALS / len(others), 1)
    paces = {seat: style[PACE] / CAREFUL_PACE for seat, style in others.items()}
    runs = dict.fromkeys(others, UNSEEN_RUN) if moves is None else _clear_runs(moves, others)
    return Room(
        room,
        room * fmean(pace**2 for pace in paces.values()),
        room * max(pace * runs[seat] for seat, pace in paces.items()),
        room * max(pace**2 * others[seat][SLIPS] / PARTS for seat, pace in paces.items()),
    )


def _clear_runs(moves: Iterable[Move], seats: Iterable[int]) -> dict[int, float]:
    """0 for a seat that is stuck as often as usual, and nearer 1 the longer it goes without."""
    turns, stuck = Counter[int](), Counter[int]()
    for seat, turn in groupby(moves, attrgetter("seat")):
        turns[seat] += 1
        stuck[seat] += any(isinstance(move, Draw | Pass) for move in turn)
    # Each seat starts with one usual stretch, so that its first few turns count for little.
    rates = {seat: (stuck[seat] + 1) / (turns[seat] + TURNS_TO_BE_STUCK) for seat in seats}
    return {seat: max(1 - TURNS_TO_BE_STUCK * rate, 0) for seat, rate in rates.items()}


def calibrated(
    ranking: list[RankedMove], room: Room, rules: Rules, rounds_to_come: int
) -> list[RankedMove]:
    """The ranking has the best move first. All move alike, so no gap in pips changes."""
    best, gain = ranking[0], weighed(room, LOG_ODDS_GAINED)
    in_hand = best.pips + rules.out_bonus * best.out
    saved = weighed(room, DOMINOES_SAVED) * worth_of_a_domino(in_hand, rules)
    saved += rules.out_bonus * (scaled(best.out, gain) - best.out)
    this_round, later_rounds = shares_in_a_win(rounds_to_come)
    gain_in_winning = this_round * gain + later_rounds * LOG_ODDS_OF_EDGE
    return [
        replace(
            each,
            pips=each.pips - saved,
            out=scaled(each.out, gain),
            margin=each.margin + saved,
            win=each.win and scaled(each.win, gain_in_winning),
        )
        for each in ranking
    ]


def worth_of_a_domino(in_hand: float, rules: Rules) -> float:
    """It is under an average domino's pips, and under all that the hand is likely to be left."""
    return in_hand * rules.set / (in_hand + rules.set)


def shares_in_a_win(rounds_to_come: int) -> tuple[float, float]:
    """What a gain in this round counts for, and one in every later round. Gains add up with the
    rounds, and the luck that they must outweigh grows with the square root."""
    return 1 / math.sqrt(1 + rounds_to_come), math.sqrt(rounds_to_come)


def scaled(chance: float, log_odds: float) -> float:
    """A certainty stays one."""
    raised = chance * math.exp(log_odds)
    return raised / (1 - chance + raised) if 0 < chance < 1 else chance


def weighed(room: Room, weights: Iterable[float]) -> float:
    return sum(amount * weight for amount, weight in zip(room, weights, strict=True))
