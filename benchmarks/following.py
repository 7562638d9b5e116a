"""Follows the Oracle's advice through whole games, and notes each forecast and what came of it."""

import random
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pkgutil import resolve_name
from typing import NamedTuple

from benchmarks.opponents import BASELINES
from mexican_train import Game, View
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.calibration import Room
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search

PLAYERS = 4
BATCHES = [100] * 3


class Said(NamedTuple):
    moves_made: int
    best: RankedMove
    room: Room
    raw_pips: float  # These two are from before the calibration.
    raw_out: float


@dataclass(frozen=True)
class Forecast:
    round: tuple[int, int]  # the numbers of its game and its round
    said: Said
    was_left_with: int
    went_out: bool
    won: bool


def forecasts_in(against: Sequence[str], games: int, seed: int, jobs: int) -> list[Forecast]:
    """From Classic games, with those bots in the other seats in turn."""
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(_follow_advice, against, seed), range(games))
        return [forecast for game in played for forecast in game]


def _opponent(name: str, rng: random.Random) -> Callable[[View], str]:
    if name in BASELINES:
        choose: Callable[[View], str] = resolve_name(BASELINES[name])
        return choose
    return lambda view: built_in_bot(name)(view, rng)


def _advised(view: View, seed: int) -> Said:
    search = Search(view, seed)
    search.play(BATCHES)
    pips, out = (search.tally.means(each)[search.leader()] for each in (Measure.PIPS, Measure.OUT))
    return Said(len(view["moves"]), search.ranking()[0], search.room, pips, out)


def _follow_advice(against: Sequence[str], seed: int, number: int) -> list[Forecast]:
    rng, seat, names = random.Random(f"{seed} {number}"), number % PLAYERS, cycle(against)
    random.seed(rng.random())  # The human-like styles draw on it.
    for _ in range(number):
        next(names)
    bots = {other: _opponent(next(names), rng) for other in range(PLAYERS) if other != seat}
    game, rounds = Game(list("ABCD"), seed=rng.getrandbits(32)), []
    while True:
        advised = []
        while (mover := game.to_move) is not None:
            move, *others = game.legal_moves
            if others and mover == seat:
                advised.append(_advised(game.view(), rng.getrandbits(64)))
                move = advised[-1].best.move
            elif others:
                move = bots[mover](game.view())
            game.play(move)
        rounds.append((advised, game.scores[-1][seat], not game.view(seat)["hand"]))
        if game.finished:
            return [
                Forecast((number, index), said, left, out, seat in game.winners)
                for index, (advised, left, out) in enumerate(rounds)
                for said in advised
            ]
        game.deal()
