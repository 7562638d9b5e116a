"""Codes what each other player did, for the kernel to try hands against."""

from collections.abc import Iterator

import numpy as np

from mexican_train.kernel import playouts, story
from mexican_train.kernel.coding import code_move, code_position, code_tile, write
from mexican_train.kernel.machine import Array
from mexican_train.kernel.positions import PUBLIC_SIZE
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.slots import Puzzle
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.moves import Draw, Pass
from mexican_train.rules.public import PublicRound


def code_story(evidence: Evidence, puzzle: Puzzle) -> Array:
    public = evidence.public
    moves = [code_move(move, public.players) for move in public.moves]
    cells = np.zeros(story.SCENES + len(moves) * PUBLIC_SIZE, np.int64)
    start = PublicRound(
        public.rules, public.players, public.index, public.station_draws, public.station_placer
    )
    seats = np.array([move.seat for move in public.moves], np.int64)
    playouts.write_scenes(code_position(start, {}), seats, np.array(moves, np.int64), cells)
    cells[story.HIDDEN_ITEMS : story.SCENES] = story.NOT_HIDDEN
    for number, tile in enumerate(evidence.unseen):
        if isinstance(tile, Domino):
            for way in (tile, Domino(tile.far, tile.near)):
                cells[story.HIDDEN_ITEMS + code_tile(way)] = number
    events: list[int] = []
    for seat in evidence.others:
        cells[story.FIRST_EVENTS + seat] = len(cells) + len(events)
        for event in _events(evidence, puzzle, seat, moves):
            events += event + (0,) * (story.EVENT_SIZE - len(event))
        cells[story.LAST_EVENTS + seat] = len(cells) + len(events)
    whole = np.resize(cells, len(cells) + len(events))
    write(whole, len(cells), events)
    return whole


def choices_noted(cells: Array, seat: int) -> Array:
    """The seat's events in which it had a choice, with the hand that was tried last."""
    span = slice(cells[story.FIRST_EVENTS + seat], cells[story.LAST_EVENTS + seat])
    events = cells[span].reshape(-1, story.EVENT_SIZE)
    return events[events[:, story.CANDIDATES] > 1]


def _events(
    evidence: Evidence, puzzle: Puzzle, seat: int, moves: list[int]
) -> Iterator[tuple[int, ...]]:
    """In order, up to its last choice. Within one move, it chooses, then loses, then gains."""
    choices = [
        (time, 0, story.CHOOSES, story.SCENES + time * PUBLIC_SIZE, moves[time])
        for time, move in enumerate(evidence.public.moves)
        if move.seat == seat and not isinstance(move, Draw | Pass)
    ]
    timed: list[tuple[int, ...]] = [*choices]
    timed += [
        (item.time, 1, story.LEAVES, n) for n, item in enumerate(puzzle.items) if item.seat == seat
    ]
    for number, slot in enumerate(puzzle.slots):
        if slot.arrival.giver == seat:
            timed.append((slot.arrival.time, 1, story.LEAVES, number))
        if slot.owner == seat:
            timed.append((slot.arrival.time, 2, story.ARRIVES, number))
    return (event[2:] for event in sorted(timed) if choices and event <= choices[-1])
