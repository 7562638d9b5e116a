"""Learns how each other player chooses, from the rounds whose hands have been turned up."""

import math
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from mexican_train.kernel import state, story
from mexican_train.kernel.machine import Array
from mexican_train.oracle.dealer import Dealer, Habits
from mexican_train.oracle.evidence import (
    Evidence,
    FinishedRound,
    read_finished_round,
    reading_a_view,
)
from mexican_train.oracle.story import choices_noted
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules, read_rules
from mexican_train.rules.view import EarlierRound, View

ROUNDS_REMEMBERED = 5
# Kinds of player, by their shares of choices made with care, heaviest first and anyhow, and how
# common each is taken to be. The second and third are careful in ways of their own.
KINDS = {
    (0.92, 0.02, 0.06): 0.76,
    (0.70, 0.08, 0.22): 0.10,
    (0.45, 0.15, 0.40): 0.04,
    (0.20, 0.55, 0.25): 0.02,
    (0.03, 0.88, 0.09): 0.03,
    (0.06, 0.04, 0.90): 0.05,
}
CLEAR_LEAD = 2  # in choices explained, before somebody is taken for a planner


def learn_habits(
    view: View, evidence: Evidence, *, planners: bool = True, until: float = math.inf
) -> dict[int, Habits]:
    """Without `planners`, nobody is taken for one. They are several times slower to read.

    The latest round is read first, and no other is begun after `until`, a time on `perf_counter`.
    """
    with reading_a_view():
        rounds = view.get("earlier_rounds", [])
        if any(len(played["leftovers"]) != evidence.public.players for played in rounds):
            raise BadInputError("The view contradicts itself: an earlier round had other players.")
        remembered = _remembered(rounds, evidence.public.rules, evidence.seat)
        if until == math.inf:
            return _habits_in(remembered, planners) if remembered else {}
        habits: dict[int, Habits] = {}
        for first in reversed(range(len(remembered))):
            if time.perf_counter() >= until:
                break
            habits = _habits_in(remembered[first:], planners)  # Each round is read only once.
        return habits


def habits_in_hindsight(view: View) -> dict[int, Habits]:
    """From a view of a round that has just ended, which counts too."""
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
    return _habits_in(_remembered(rounds, read_rules(view["rules"]), view["seat"]), True)


def _remembered(
    rounds: Sequence[EarlierRound], rules: Rules, seat: int
) -> tuple[FinishedRound, ...]:
    return tuple(
        FinishedRound(
            rules,
            seat,
            index,
            tuple(played["station_draws"]),
            played["station_placer"],
            tuple(played["moves"]),
            tuple(map(tuple, played["leftovers"])),
        )
        for index, played in list(enumerate(rounds))[-ROUNDS_REMEMBERED:]
    )


@lru_cache(maxsize=256)
def _habits_in(rounds: tuple[FinishedRound, ...], planners: bool) -> dict[int, Habits]:
    def choices(seat: int, manner: int) -> Array:
        return np.concatenate([_choices_in(played, manner)[seat] for played in rounds])

    habits = {}
    for seat in _choices_in(rounds[0], state.CAREFUL):
        careful = choices(seat, state.CAREFUL)
        habits[seat] = _fitted(careful, state.CAREFUL)
        if planners and habits[seat].seems_careful:
            planning = choices(seat, state.PLANNER)
            lead = planning[:, story.WAS_CAREFUL].sum() - careful[:, story.WAS_CAREFUL].sum()
            if lead >= CLEAR_LEAD:
                habits[seat] = _fitted(planning, state.PLANNER)
    return habits


@lru_cache(maxsize=512)
def _choices_in(played: FinishedRound, manner: int) -> dict[int, Array]:
    """By seat. Which domino was drawn when is not known, so it is sampled."""
    evidence = read_finished_round(played)
    cards = Dealer(evidence, seed=0)
    cards.assume(dict.fromkeys(evidence.others, Habits((0.8, 0.1, 0.1), manner=manner)))
    told = cards.story_as_read()
    return {seat: choices_noted(told, seat) for seat in evidence.others}


def _fitted(choices: Array, manner: int) -> Habits:
    """Each kind of player counts by how well it explains the choices, and how common it is."""
    ties = choices[:, story.HEAVIEST_AMONG]
    by_habit = np.stack(
        [
            choices[:, story.WAS_CAREFUL],
            (ties > 0) / np.maximum(ties, 1),
            1 / choices[:, story.CANDIDATES],
        ],
        axis=1,
    )
    shares = np.array(list(KINDS))
    fit = np.log(by_habit @ shares.T).sum(axis=0)
    chances = np.array(list(KINDS.values())) * np.exp(fit - fit.max())
    chances /= chances.sum()
    styles = np.bincount(shares.argmax(axis=1), chances)
    return Habits((chances @ shares).tolist(), styles.tolist(), manner)


def worth_reading(habits: Mapping[int, Habits]) -> bool:
    """Careless moves say too little to make up for deals that resemble each other."""
    return not habits or any(each.seems_careful for each in habits.values())
