"""Follows the Oracle's advice through whole games, and notes each forecast and what came of it."""

import json
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from string import ascii_uppercase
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
from mexican_train.rules.options import PRESETS
from mexican_train.rules.records import replay_record

BATCHES = 50, 100, 150  # After each, a move that is clearly behind drops out.


class Table(NamedTuple):
    """One game. Its number says which seat follows the advice, and which bot sits first."""

    against: Sequence[str]
    seed: int
    number: int
    players: int = 4
    preset: str = "classic"

    @property
    def name(self) -> str:
        return f"{self.seed} {self.number}"


class Said(NamedTuple):
    """The figures of the best move, from before the calibration."""

    moves_made: int
    room: Room
    rounds_to_come: int
    pips: float
    out: float
    win: float | None


class Forecast(NamedTuple):
    table: Table
    round_number: int
    # These two have had the luck of the later draws taken out.
    was_left_with: float
    went_out: float
    won: bool
    said: Said

    @property
    def round(self) -> str:
        return f"{self.table.name} {self.round_number}"

    @property
    def as_advised(self) -> RankedMove:
        said, rules = self.said, PRESETS[self.table.preset]
        raw = RankedMove("", said.pips, error=0, out=said.out, playouts=0, win=said.win)
        return calibrated([raw], said.room, rules, said.rounds_to_come)[0]


def forecasts_at(tables: Sequence[Table], jobs: int, cache: Path | None) -> list[Forecast]:
    """A game that is in the `cache` folder isn't played again. Empty it if the Oracle changes."""
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(_cached, cache) if cache else _forecasts, tables)
        return [forecast for game in played for forecast in game]


def _cached(cache: Path, table: Table) -> list[Forecast]:
    path = cache / f"{'-'.join(map(str, [*table.against, *table[1:]]))}.json"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(list(_forecasts(table))), encoding="utf-8")
    return [
        Forecast._make([table, *outcome, Said(moves_made, Room(*room), *figures)])
        for _, *outcome, (moves_made, room, *figures) in json.loads(path.read_bytes())
    ]


def _forecasts(table: Table) -> list[Forecast]:
    rng, seat = random.Random(table.name), table.number % table.players
    random.seed(rng.random())  # The human-like styles draw on it.
    others = [other for other in range(table.players) if other != seat]
    bots = {
        other: _opponent(table.against[place % len(table.against)], rng)
        for place, other in enumerate(others, table.number)
    }
    names = list(ascii_uppercase[: table.players])
    game, rounds = Game(names, {"preset": table.preset}, seed=rng.getrandbits(32)), []
    while True:
        rounds.append((_styles_seen(game.view(seat)), list(_play_round(game, bots, rng))))
        if game.finished:
            break
        game.deal()
    forecasts, played = [], replay_record(game.record()).rounds
    for index, (styles, advised) in enumerate(rounds):
        ending = game.scores[index][seat], played[index].public.went_out == seat
        endings = (ending - luck_to_come(played[index], seat, styles, seed=index)).tolist()
        for said in advised:
            left, out = endings[said.moves_made]
            forecasts.append(Forecast(table, index, left, out, seat in game.winners, said))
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
    game: Game, bots: Mapping[int, Callable[[View], str]], rng: random.Random
) -> Iterator[Said]:
    while (mover := game.to_move) is not None:
        move, *others = game.legal_moves
        if others and mover in bots:
            move = bots[mover](game.view())
        elif others:
            move, said = _advised(game.view(), rng.getrandbits(64))
            yield said
        game.play(move)


def _advised(view: View, seed: int) -> tuple[str, Said]:
    search = Search(view, seed)
    tally = search.tally
    for size in BATCHES:
        search.play([size])
        gaps, errors = tally.gaps(Measure.PIPS, search.leader())
        search.keep(np.flatnonzero(gaps <= CLEAR_ERRORS * errors).tolist())
        if len(tally.moves) == 1:
            break
    pips, out, _, win, _ = (float(tally.means(each)[search.leader()]) for each in Measure)
    best = search.ranking()[0]
    moves_made, room, rounds_to_come = len(view["moves"]), search.room, search.rounds_to_come
    return best.move, Said(moves_made, room, rounds_to_come, pips, out, best.win and win)
