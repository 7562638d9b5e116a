"""Learns how each other player chooses, from the rounds whose hands have been turned up."""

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
from mexican_train.rules.view import View

ROUNDS_REMEMBERED = 5
# What is assumed of a stranger counts for as much as this many of their choices.
FIRST_IMPRESSION = 3
FITTING_STEPS = 15
MANNERS = state.CAREFUL, state.PLANNER
CLEAR_LEAD = 2  # in choices explained, before somebody is taken for a planner


def learn_habits(view: View, evidence: Evidence) -> dict[int, Habits]:
    with reading_a_view():
        rounds = tuple(
            FinishedRound(
                evidence.public.rules,
                evidence.seat,
                index,
                tuple(played["station_draws"]),
                played["station_placer"],
                tuple(played["moves"]),
                tuple(map(tuple, played["leftovers"])),
            )
            for index, played in list(enumerate(view.get("earlier_rounds", [])))[
                -ROUNDS_REMEMBERED:
            ]
        )
        if any(len(played.leftovers) != evidence.public.players for played in rounds):
            raise BadInputError("The view contradicts itself: an earlier round had other players.")
        return _habits_in(rounds) if rounds else {}


@lru_cache(maxsize=256)
def _habits_in(rounds: tuple[FinishedRound, ...]) -> dict[int, Habits]:
    noted = [_choices_in(played) for played in rounds]
    habits = {}
    for seat in noted[0]:
        careful, planning = (np.concatenate([each[seat][n] for each in noted]) for n in range(2))
        lead = planning[:, story.WAS_CAREFUL].sum() - careful[:, story.WAS_CAREFUL].sum()
        plans = int(lead >= CLEAR_LEAD)
        habits[seat] = Habits(*_shares(planning if plans else careful), manner=MANNERS[plans])
    return habits


@lru_cache(maxsize=256)
def _choices_in(played: FinishedRound) -> dict[int, list[Array]]:
    """By seat and then by manner. Which domino was drawn when is not known, so it is sampled."""
    evidence = read_finished_round(played)
    cards, stories = Dealer(evidence, seed=0), []
    for manner in MANNERS:
        cards.assume(dict.fromkeys(evidence.others, Habits(0.8, 0.1, 0.1, manner)))
        stories.append(cards.story_as_read())
    return {seat: [choices_noted(each, seat) for each in stories] for seat in evidence.others}


def _shares(choices: Array) -> tuple[float, float, float]:
    """The mix of habits that best explains the choices, by expectation-maximisation."""
    ties = choices[:, story.HEAVIEST_AMONG]
    chances = np.stack(
        [
            choices[:, story.WAS_CAREFUL],
            (ties > 0) / np.maximum(ties, 1),
            1 / choices[:, story.CANDIDATES],
        ],
        axis=1,
    )
    stranger = np.array([Habits.with_care, Habits.heaviest, Habits.anyhow])
    shares = np.full(3, 1 / 3)
    for _ in range(FITTING_STEPS):
        credit = chances * shares
        counts = (credit / credit.sum(axis=1, keepdims=True)).sum(
            axis=0
        ) + FIRST_IMPRESSION * stranger
        shares = counts / counts.sum()
    with_care, heaviest, anyhow = shares.tolist()
    return with_care, heaviest, anyhow
