"""Learns how each other player chooses, from the rounds whose hands have been turned up.

This is Bayesian model averaging. Each of a few types of player has a prior, which is multiplied by
the likelihood of the choices that were made. A player's habits are the mean over that posterior.
"""

import math
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from mexican_train.kernel.layout import codes, history
from mexican_train.kernel.layout.arrays import IntArray
from mexican_train.oracle.dealer import Dealer, Habits
from mexican_train.oracle.evidence import (
    Evidence,
    FinishedRound,
    read_finished_round,
    refusing_bad_views,
)
from mexican_train.oracle.history import choices_noted
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules, read_rules
from mexican_train.rules.stations import Start
from mexican_train.rules.view import EarlierRound, View

# All of these are judgments, not fitted to people's games. The tests check that one round usually
# tells a careless bot from a careful one, and `benchmarks/reading.py` that reading does no harm.
ROUNDS_REMEMBERED = 5  # Each takes time to read.
# Each type's shares of choices made with care, heaviest first and at random, and then its prior.
PLAYER_TYPES = {
    (0.92, 0.02, 0.06): 0.76,  # careful, much as the kernel's policy is
    (0.70, 0.08, 0.22): 0.10,  # careful in a way of their own
    (0.45, 0.15, 0.40): 0.04,  # careful in a way that the policy seldom matches
    (0.20, 0.55, 0.25): 0.02,  # mostly greedy
    (0.03, 0.88, 0.09): 0.03,  # greedy
    (0.06, 0.04, 0.90): 0.05,  # random
}
# Somebody is taken for a planner if that explains this many more choices than the careful policy.
CLEAR_LEAD = 2
# What is assumed of a player while their finished round is read. It is weaker than a stranger's
# prior, which would favor the orders of drawing that make anybody's moves look careful.
SHARES_WHILE_LEARNING = (0.8, 0.1, 0.1)


def learn_habits(
    view: View, evidence: Evidence, *, planners: bool = True, until: float = math.inf
) -> dict[int, Habits]:
    """Each other seat's habits, or none if there are no earlier rounds.

    Without `planners`, nobody is taken for a planner, which is several times slower to read. The
    latest round is read first, and no other is begun after `until`, a time on `perf_counter`.
    """
    with refusing_bad_views():
        rounds = view.get("earlier_rounds", [])
        if any(len(played["leftovers"]) != evidence.public.players for played in rounds):
            raise BadInputError("The view contradicts itself: an earlier round had other players.")
        remembered = _remembered(
            rounds, evidence.public.start.stations, evidence.public.rules, evidence.seat
        )
        if until == math.inf:
            return _habits_in(remembered, planners) if remembered else {}
        habits: dict[int, Habits] = {}
        for first in reversed(range(len(remembered))):
            if time.perf_counter() >= until:
                break
            habits = _habits_in(remembered[first:], planners)  # The cache reads each round once.
        return habits


def habits_in_hindsight(view: View) -> dict[int, Habits]:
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
    return _habits_in(remembered, True)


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


@lru_cache(maxsize=256)
def _habits_in(rounds: tuple[FinishedRound, ...], planners: bool) -> dict[int, Habits]:
    def choices(seat: int, policy: int) -> IntArray:
        return np.concatenate([_choices_in(played, policy)[seat] for played in rounds])

    habits = {}
    for seat in _choices_in(rounds[0], codes.CAREFUL):
        careful = choices(seat, codes.CAREFUL)
        habits[seat] = _fitted(careful, codes.CAREFUL)
        if planners and habits[seat].seems_careful:
            planning = choices(seat, codes.PLANNER)
            lead = planning[:, history.WAS_CAREFUL].sum() - careful[:, history.WAS_CAREFUL].sum()
            if lead >= CLEAR_LEAD:
                habits[seat] = _fitted(planning, codes.PLANNER)
    return habits


@lru_cache(maxsize=512)
def _choices_in(played: FinishedRound, policy: int) -> dict[int, IntArray]:
    """Each other seat's choices, with notes. When each domino was drawn is unknown, and sampled."""
    evidence = read_finished_round(played)
    dealer = Dealer(evidence, seed=0)
    dealer.assume(
        dict.fromkeys(evidence.others, Habits(SHARES_WHILE_LEARNING, careful_policy=policy))
    )
    annotated = dealer.annotated_history()
    return {seat: choices_noted(annotated, seat) for seat in evidence.others}


def _fitted(choices: IntArray, policy: int) -> Habits:
    """The habits that the choices show, taking that policy for the player's careful play."""
    ties = choices[:, history.HEAVIEST_TIES]
    by_habit = np.stack(
        [
            choices[:, history.WAS_CAREFUL],
            (ties > 0) / np.maximum(ties, 1),
            1 / choices[:, history.CANDIDATES],
        ],
        axis=1,
    )
    shares = np.array(list(PLAYER_TYPES))
    log_likelihoods = np.log(by_habit @ shares.T).sum(axis=0)
    posterior = np.array(list(PLAYER_TYPES.values())) * np.exp(
        log_likelihoods - log_likelihoods.max()
    )
    posterior /= posterior.sum()
    # In a play-out, each type keeps to its main habit.
    chances = np.bincount(shares.argmax(axis=1), posterior)
    return Habits((posterior @ shares).tolist(), chances.tolist(), policy)


def worth_reading(habits: Mapping[int, Habits]) -> bool:
    """Whether to weigh deals by the others' moves.

    Weighed deals are more alike, which adds noise. Careless moves reveal too little to repay that.
    """
    return not habits or any(each.seems_careful for each in habits.values())
