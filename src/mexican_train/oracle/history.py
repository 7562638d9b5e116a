"""Codes what each other player did, so that the kernel can replay it with each hand it deals."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, history, state
from mexican_train.kernel.layout.arrays import IntArray, write
from mexican_train.kernel.layout.coding import code_move, code_position, code_tile
from mexican_train.oracle.constraints import Constraints
from mexican_train.oracle.evidence import Evidence
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.moves import Draw, Pass
from mexican_train.rules.public import PublicRound


class Replay(NamedTuple):
    moves: list[int]
    snapshots: IntArray  # the start of a history, which has yet to be given its events
    position: IntArray  # as the seat sees it now


def replayed(evidence: Evidence) -> Replay:
    """The kernel goes through the round's moves, and notes the signs that they give."""
    public = evidence.public
    moves = [code_move(move, public.players) for move in public.moves]
    cells = history.LAYOUT.blank(history.SNAPSHOTS + len(moves) * state.PUBLIC_SIZE)
    replay = code_position(PublicRound(public.rules, public.players, public.start), {})
    seats = np.array([move.seat for move in public.moves], np.int64)
    api.write_snapshots(replay, seats, np.array(moves, np.int64), cells)
    position = code_position(public, {evidence.seat: evidence.hand})
    write(position, state.SIGNS, replay[state.SIGNS :][: public.players])
    return Replay(moves, cells, position)


def code_history(evidence: Evidence, constraints: Constraints, replay: Replay) -> IntArray:
    moves, cells = replay.moves, replay.snapshots.copy()
    cells[history.HIDDEN_ITEMS :][: codes.NUMBERS << codes.NUMBER_BITS] = history.NOT_HIDDEN
    for number, tile in enumerate(evidence.unseen):
        if isinstance(tile, Domino):
            for way in (tile, Domino(tile.far, tile.near)):
                cells[history.HIDDEN_ITEMS + code_tile(way)] = number
    events: list[int] = []
    for seat in evidence.others:
        cells[history.EVENTS_START + seat] = len(cells) + len(events)
        for event in _events(evidence, constraints, seat, moves):
            events += event + (0,) * (history.EVENT_SIZE - len(event))
        cells[history.EVENTS_END + seat] = len(cells) + len(events)
    return np.concatenate([cells, np.array(events, np.int64)])


def _events(
    evidence: Evidence, constraints: Constraints, seat: int, moves: list[int]
) -> Iterator[tuple[int, ...]]:
    """The seat's events up to its last choice.

    Within one move, the choice comes first, then any domino that leaves, then any that arrives.
    """
    choices = [
        (time, 0, history.CHOOSES, history.SNAPSHOTS + time * state.PUBLIC_SIZE, moves[time])
        for time, move in enumerate(evidence.public.moves)
        if move.seat == seat and not isinstance(move, Draw | Pass)
    ]
    timed: list[tuple[int, ...]] = [*choices]
    timed += [
        (item.time, 1, history.LEAVES, n)
        for n, item in enumerate(constraints.items)
        if item.seat == seat
    ]
    for number, slot in enumerate(constraints.slots):
        if slot.arrival.giver == seat:
            timed.append((slot.arrival.time, 1, history.LEAVES, number))
        if slot.owner == seat:
            timed.append((slot.arrival.time, 2, history.ARRIVES, number))
    return (event[2:] for event in sorted(timed) if choices and event <= choices[-1])
