"""Follows the Oracle's advice through whole games, and notes each forecast and what came of it."""

import json
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

import numpy as np

from benchmarks.luck import luck_to_come
from benchmarks.opponents import BASELINES
from mexican_train import Game, View
from mexican_train.bots.players import built_in_bot
from mexican_train.oracle.advice import RankedMove
from mexican_train.oracle.calibration import Room, calibrated
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.habits import learn_habits
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import CLEAR_ERRORS, Search
from mexican_train.oracle.styles import Style, strangers_style
from mexican_train.rules.records import replay_record

PLAYERS = 4
# After each wave of batches, a move that is clearly behind drops out. So a race is quicker.
IN_FULL, AS_A_RACE = [[100, 100, 100]], [[50], [100], [150]]


class Table(NamedTuple):
    """One Classic game. Its number says which seat follows the advice, and which bot sits first."""

    against: Sequence[str]
    seed: int
    number: int
    racing: bool = True  # The calibration was fitted to full searches.

    @property
    def name(self) -> str:
        return f"{self.seed} {self.number}"


class Said(NamedTuple):
    """The figures of the best move, from before the calibration."""

    moves_made: int
    room: Room
    pips: float
    out: float
    win: float | None

    @property
    def as_advised(self) -> RankedMove:
        raw = RankedMove("", self.pips, error=0, out=self.out, playouts=0, win=self.win)
        return calibrated([raw], self.room, out_bonus=0)[0]


class Forecast(NamedTuple):
    game: str
    round_number: int
    was_left_with: int
    went_out: bool
    luck: Sequence[float]  # of the later draws, in those two
    won: bool
    said: Said

    @property
    def round(self) -> str:
        return f"{self.game} {self.round_number}"


def forecasts_at(tables: Sequence[Table], jobs: int, cache: Path | None) -> list[Forecast]:
    """A game that is in the `cache` folder isn't played again. Empty it if the Oracle changes."""
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(_cached, cache) if cache else _forecasts, tables)
        return [forecast for game in played for forecast in game]


def _cached(cache: Path, table: Table) -> list[Forecast]:
    path = cache / f"{table.seed}-{table.number}-{'-'.join(table.against)}-{table.racing}.json"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(list(_forecasts(table))), encoding="utf-8")
    return [
        Forecast._make([*outcome, Said(moves_made, Room(*room), *figures)])
        for *outcome, (moves_made, room, *figures) in json.loads(path.read_text(encoding="utf-8"))
    ]


def _forecasts(table: Table) -> list[Forecast]:
    rng, seat = random.Random(table.name), table.number % PLAYERS
    random.seed(rng.random())  # The human-like styles draw on it.
    others = [other for other in range(PLAYERS) if other != seat]
    bots = {
        other: _opponent(table.against[place % len(table.against)], rng)
        for place, other in enumerate(others, table.number)
    }
    game, rounds = Game(list("ABCD"), seed=rng.getrandbits(32)), []
    while True:
        rounds.append(
            (_styles_seen(game.view(seat)), list(_play_round(game, bots, rng, table.racing)))
        )
        if game.finished:
            break
        game.deal()
    forecasts, played = [], replay_record(game.record()).rounds
    for index, (styles, advised) in enumerate(rounds):
        left, out = game.scores[index][seat], played[index].public.went_out == seat
        luck = luck_to_come(played[index], seat, styles, seed=index).tolist()
        won = seat in game.winners
        forecasts += [
            Forecast(table.name, index, left, out, luck[said.moves_made], won, said)
            for said in advised
        ]
    return forecasts


def _opponent(name: str, rng: random.Random) -> Callable[[View], str]:
    if name in BASELINES:
        choose: Callable[[View], str] = resolve_name(BASELINES[name])
        return choose
    return lambda view: built_in_bot(name)(view, rng)


def _styles_seen(view: View) -> dict[int, Style]:
    evidence = read_evidence(view, any_turn=True)
    return dict.fromkeys(evidence.others, strangers_style()) | learn_habits(view, evidence)


def _play_round(
    game: Game, bots: Mapping[int, Callable[[View], str]], rng: random.Random, racing: bool
) -> Iterator[Said]:
    while (mover := game.to_move) is not None:
        move, *others = game.legal_moves
        if others and mover in bots:
            move = bots[mover](game.view())
        elif others:
            move, said = _advised(game.view(), rng.getrandbits(64), racing)
            yield said
        game.play(move)


def _advised(view: View, seed: int, racing: bool) -> tuple[str, Said]:
    search = Search(view, seed)
    tally = search.tally
    for wave in AS_A_RACE if racing else IN_FULL:
        search.play(wave)
        gaps, errors = tally.gaps(Measure.PIPS, search.leader())
        search.keep(np.flatnonzero(gaps <= CLEAR_ERRORS * errors).tolist())
        if len(tally.moves) == 1:
            break
    pips, out, _, win, _ = (float(tally.means(each)[search.leader()]) for each in Measure)
    best = search.ranking()[0]
    return best.move, Said(len(view["moves"]), search.room, pips, out, best.win and win)
