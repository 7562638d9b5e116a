"""Turns the rules' objects into the kernel's arrays."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from mexican_train.kernel import sampler, state
from mexican_train.kernel.machine import Array
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.moves import MEXICAN, Draw, Move, Pass, Play, TrainName
from mexican_train.rules.options import Rules
from mexican_train.rules.public import PublicRound


def code_domino(domino: Domino) -> int:
    return domino.near << state.FIELD | domino.far


def code_move(move: Move, players: int) -> int:
    match move:
        case Play():
            return _code_train(move.train, players) << state.FIELD | move.domino.far
        case Draw():
            return state.DRAW
        case Pass():
            return state.PASS


def empty_position(rules: Rules, players: int) -> Array:
    position = np.zeros(state.STATE_SIZE, np.int64)
    position[state.PLAYERS] = players
    position[state.TOP] = rules.set
    position[state.BLANK_POINTS] = rules.points(Domino(0, 0))
    return position


def code_position(
    public: PublicRound, hands: Mapping[int, Sequence[Domino]], boneyard: Sequence[Domino] = ()
) -> Array:
    """Hands that aren't given stay empty, for the sampler to fill."""
    players, layout = public.players, public.layout
    position = empty_position(public.rules, players)
    position[state.TURN] = state.OVER if public.to_move is None else public.to_move
    position[state.DIRECTION] = public.direction
    position[state.HAS_DRAWN] = public.has_drawn
    position[state.IDLE_PASSES] = public.idle_passes
    for name, train in layout.trains.items():
        number = _code_train(name, players)
        position[state.ENDS + number] = train.end
        position[state.LOCOMOTIVES] |= train.locomotive << number
        position[state.OPEN_DOUBLES] |= (name in layout.open_doubles) << number
    _write_set(position, state.UNPLAYED, set(public.rules.dominoes) - layout.on_table)
    for seat, hand in hands.items():
        _write_set(position, state.HANDS + seat * state.ROW, hand)
        position[state.HAND_SIZES + seat] = len(hand)
    position[state.BONEYARD_SIZE] = public.boneyard_size
    _write(position, state.BONEYARD, [code_domino(domino) for domino in reversed(boneyard)])
    return position


def code_hidden(
    owners: Sequence[int | None],
    occupants: Sequence[int],
    dominoes: Sequence[Domino | None],
    choices: Sequence[Sequence[int]],
) -> Array:
    """An owner of None is the boneyard, and a domino of None has been played."""
    slots = len(owners)
    hidden = np.zeros(sampler.CHOICES + slots * slots, np.int64)
    hidden[sampler.SLOTS] = slots
    _write(hidden, sampler.OCCUPANTS, occupants)
    _write(hidden, sampler.OWNERS, [sampler.IN_BONEYARD if s is None else s for s in owners])
    _write(hidden, sampler.CODES, [code_domino(d) if d else sampler.PLAYED for d in dominoes])
    _write(hidden, sampler.CHOICE_COUNTS, [len(row) for row in choices])
    for index, row in enumerate(choices):
        _write(hidden, sampler.CHOICES + index * slots, row)
    return hidden


def _code_train(name: TrainName, players: int) -> int:
    return players if name == MEXICAN else name


def _write(cells: Array, start: int, values: Sequence[int]) -> None:
    cells[start : start + len(values)] = values


def _write_set(position: Array, start: int, dominoes: Iterable[Domino]) -> None:
    rows = [0] * state.ROW
    for a, b in dominoes:
        rows[a] |= 1 << b
        rows[b] |= 1 << a
    _write(position, start, rows)
