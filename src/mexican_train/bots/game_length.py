"""How long a game by some rules is likely to last. Careful bots play some rounds to find out."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple, TypedDict

import numpy as np

from mexican_train.kernel.layout.arrays import FloatArray
from mexican_train.kernel.layout.coding import code_position
from mexican_train.kernel.layout.results import RESULT_SIZE
from mexican_train.oracle.outcomes import round_scores
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.options import Rules
from mexican_train.rules.referee import Round

# By judgment, enough to be within about a tenth, which is as near as a length is ever given.
ROUNDS_PLAYED, GAMES_SCORED = 100, 200


class GameLength(TypedDict):
    """Each figure is a mean."""

    rounds: float
    plays: float  # the dominoes that are put down in a round
    draws_and_passes: float  # in a round, with those for the station


class _Played(NamedTuple):
    scores: FloatArray
    plays: int
    draws_and_passes: int


@lru_cache(maxsize=256)
def game_length(rules: Rules, players: int) -> GameLength:
    """The same rules and players always give the same figures."""
    rules.check_players(players)
    rng = random.Random(0)
    played = list(islice(_rounds(rules, players, rng), ROUNDS_PLAYED))
    return {
        "rounds": _rounds_in_a_game(rules, np.array([each.scores for each in played])),
        "plays": fmean(each.plays for each in played),
        "draws_and_passes": fmean(each.draws_and_passes for each in played),
    }


def _rounds(rules: Rules, players: int, rng: random.Random) -> Iterator[_Played]:
    """The rounds of one whole game after another."""
    from mexican_train.kernel import api

    stations: tuple[int, ...] = ()
    for number in count():
        index = number % rules.round_count
        dealt = Round(rules, stations[:index], shuffled_deal(rules, players, index, rng))
        stations = dealt.public.start.stations
        position = code_position(dealt.public, dict(enumerate(dealt.hands)), dealt.boneyard)
        results = np.zeros((players, RESULT_SIZE), np.int64)
        plays, others = api.play_one_round(position, results)
        yield _Played(round_scores(results, rules), plays, others + len(dealt.public.start.draws))


def _rounds_in_a_game(rules: Rules, scores: FloatArray) -> float:
    """With a target, games are made up of rounds picked at random from those that were played."""
    if not rules.target:
        return rules.round_count
    picks = np.random.default_rng(0).integers(len(scores), size=(GAMES_SCORED, rules.round_count))
    over = scores[picks].cumsum(axis=1).max(axis=2) >= rules.target
    over[:, -1] = True
    return float(over.argmax(axis=1).mean() + 1)
