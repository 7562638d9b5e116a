"""Moves as numbers and views as arrays, for reinforcement learning.

Seats are counted from the agent's own, so that one policy can play from any seat.
"""

import numpy as np
from numpy.typing import NDArray

from mexican_train.rules.dominoes import COPIES_OF_A_WORD, Domino, Word, full_set
from mexican_train.rules.moves import MEXICAN, Move, Play, TrainName, WordPlay
from mexican_train.rules.options import Rules
from mexican_train.rules.view import TrainView, View

# These are part of the published observation, so a new phase must not be added here.
PHASES = ("ordinary", "forced_draw", "starting", "opening", "chaining")
# Totals have no useful ceiling, so a total t is given as t / (t + this). It is a round number,
# chosen by judgment. With a bonus for going out, t is counted up from the lowest total possible.
TOTAL_SCALE = 100


class Actions:
    """Numbers every move that the rules could ever allow."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._players = players
        trains, others = range(players + 1), range(1, players)
        keys: list[tuple[object, ...]] = [("Draw",), ("Pass",), ("Stop",)]
        keys += [(domino, train) for domino in full_set(rules.set) for train in trains]
        if rules.word_dominoes:
            gifts = dict.fromkeys(rules.dominoes)
            keys += [(word, None, None) for word in Word]
            keys += [(Word.WILD, train, far) for train in trains for far in range(rules.set + 1)]
            keys += [(word, other, None) for word in (Word.DRAW, Word.SKIP) for other in others]
            keys += [(Word.TWIST, train, None) for train in trains]
            keys += [(Word.TRADE, other, gift) for other in others for gift in gifts]
        self._numbers = {key: number for number, key in enumerate(keys)}
        self.count = len(keys)

    def number(self, move: Move) -> int:
        key: tuple[object, ...] = (type(move).__name__,)
        if isinstance(move, Play):
            train = self._counted_from(move.seat, move.train)
            key = (Word.WILD, train, move.domino.far) if move.wild else (move.domino.in_hand, train)
        elif isinstance(move, WordPlay):
            target = None if move.target is None else self._counted_from(move.seat, move.target)
            key = (move.word, target, move.giving)
        return self._numbers[key]

    def _counted_from(self, seat: int, train: TrainName) -> int:
        return self._players if train == MEXICAN else (train - seat) % self._players


class Observations:
    """Turns a view into numbers from 0 to 1. docs/bots.md lists them."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._players, self._numbers, self._in_set = players, rules.set + 1, len(rules.dominoes)
        self._out_bonus = rules.out_bonus
        kinds = list(dict.fromkeys(rules.dominoes))
        self._kinds = len(kinds)
        self._places = {str(tile): place for place, tile in enumerate(kinds)}
        self._places |= {str(Domino(d.far, d.near)): p for p, d in enumerate(full_set(rules.set))}
        self._shares = [1 / COPIES_OF_A_WORD if isinstance(tile, Word) else 1 for tile in kinds]

    def of(self, view: View) -> NDArray[np.float32]:
        seats = [(view["seat"] + step) % self._players for step in range(self._players)]
        trains = [*(view["trains"][seat] for seat in seats), view["trains"][-1]]
        seen = [f"{view['station']}-{view['station']}", *view["on_hub"], *view["out_of_play"]]
        for train in trains:
            seen += train["tiles"] + train["waiting"]
        values = self._counted(view["hand"]) + self._counted(seen)
        for train in trains:
            values += self._train(train, view)
        for seat in seats:
            total = view["totals"][seat] + self._out_bonus * len(view["scores"])
            values += [
                view["hand_sizes"][seat] / self._in_set,
                total / (total + TOTAL_SCALE),
                view["to_move"] == seat,
            ]
        values += [view["phase"] == phase for phase in PHASES]
        values += [
            view["boneyard"] / self._in_set,
            view["direction"] > 0,
            view["round"] / view["round_count"],
        ]
        return np.array(values, dtype=np.float32)

    def _counted(self, tiles: list[str]) -> list[float]:
        counts = [0.0] * self._kinds
        for tile in tiles:
            place = self._places[tile.partition(" ")[0]]  # "wild as 12-5" is a Wild.
            counts[place] += self._shares[place]
        return counts

    def _train(self, train: TrainView, view: View) -> list[float]:
        end = [0.0] * self._numbers
        end[train["end"]] = 1
        return [
            *end,
            len(train["tiles"]) / self._in_set,
            train["locomotive"],
            train["open_to_you"],
            train["train"] == view["open_double"],
            train["train"] in view["open_doubles"] + view["pending_doubles"],
            Word.DRAW in train["waiting"],
            Word.SKIP in train["waiting"],
        ]
