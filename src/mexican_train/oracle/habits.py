"""Learns how each other player chooses, from the rounds whose hands have been turned up.

This is Bayesian model averaging. Each known style has a prior, which is multiplied by the
likelihood of the choices that were made. A player's style is the mean over that posterior.
"""

import math
import sys
import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.kernel.layout.weights import known_styles
from mexican_train.oracle.dealer import Dealer
from mexican_train.oracle.evidence import (
    Evidence,
    FinishedRound,
    read_finished_round,
    refusing_bad_views,
)
from mexican_train.oracle.styles import Style, blended
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules, read_rules
from mexican_train.rules.stations import Start
from mexican_train.rules.view import EarlierRound, View

ROUNDS_REMEMBERED = 5  # It is a judgment, since each takes time to read.


def learn_habits(view: View, evidence: Evidence, *, until: float = math.inf) -> dict[int, Style]:
    """Each other seat's style, or none if there are no earlier rounds.

    The latest round is read first, and no other is begun after `until`, a time on `perf_counter`.
    """
    with refusing_bad_views():
        rounds = view.get("earlier_rounds", [])
        if any(len(played["leftovers"]) != evidence.public.players for played in rounds):
            raise BadInputError("The view contradicts itself: an earlier round had other players.")
        remembered = _remembered(
            rounds, evidence.public.start.stations, evidence.public.rules, evidence.seat
        )
        in_time = takewhile(lambda _: time.perf_counter() < until, reversed(remembered))
        return _styles_in(in_time)


def habits_in_hindsight(view: View) -> dict[int, Style]:
    """The habits shown so far, from a view of a round that has just ended, which counts too."""
    assert view["result"]
    assert view["station_placer"] is not None
    ended: EarlierRound = {
        **view["result"],
        "station": view["station"],
        "station_draws": view["station_draws"],
        "station_placer": view["station_placer"],
        "moves": view["moves"],
    }
    rounds = [*view["earlier_rounds"], ended]
    remembered = _remembered(rounds, view["stations"], read_rules(view["rules"]), view["seat"])
    return _styles_in(remembered)


def _remembered(
    rounds: Sequence[EarlierRound], stations: Sequence[int], rules: Rules, seat: int
) -> tuple[FinishedRound, ...]:
    return tuple(
        FinishedRound(
            rules,
            seat,
            Start(
                tuple(stations[: index + 1]),
                tuple(played["station_draws"]),
                played["station_placer"],
            ),
            tuple(played["moves"]),
            tuple(map(tuple, played["leftovers"])),
        )
        for index, played in list(enumerate(rounds))[-ROUNDS_REMEMBERED:]
    )


def _styles_in(rounds: Iterable[FinishedRound]) -> dict[int, Style]:
    read = [_log_likelihoods(played) for played in rounds]
    seats = read[0] if read else []
    return {seat: blended(np.sum([each[seat] for each in read], axis=0)) for seat in seats}


@lru_cache(maxsize=512)
def _log_likelihoods(played: FinishedRound) -> dict[int, FloatArray]:
    """By seat and then by known style. When each domino was drawn is unknown, and is sampled."""
    dealer = Dealer(read_finished_round(played), seed=0)
    dealer.assume({})
    # In a very long round, a likelihood can be too small for a float.
    return {
        seat: np.log(np.maximum(chances, sys.float_info.min))
        for seat, chances in dealer.likelihoods(known_styles()).items()
    }
