"""The luck of a round's draws, which is a control variate for how the round ends.

A draw's luck is what the position is worth with the domino that came, less its mean worth over the
whole boneyard. Each domino was as likely as any other, so luck averages 0 however badly a position
is judged. Taking it from an outcome adds no bias, and takes away about a third of the variance.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, opponents, state
from mexican_train.kernel.layout.arrays import FloatArray, IntArray, write
from mexican_train.kernel.layout.coding import code_position, code_tile
from mexican_train.kernel.layout.hidden import blank_hidden
from mexican_train.kernel.layout.results import RESULT_SIZE, UNIT
from mexican_train.kernel.layout.styles import STYLE_SIZE
from mexican_train.kernel.layout.workspaces import workspaces_for
from mexican_train.oracle.dealer import NO_READING
from mexican_train.oracle.styles import Style, planners_style
from mexican_train.rules.dominoes import Domino, Tile
from mexican_train.rules.moves import Draw
from mexican_train.rules.referee import Round

# A position's worth comes from play-outs of one turn each. Longer ones did no better.
HORIZON = 1
PLAYOUTS_IF_DRAWN, PLAYOUTS_IF_NOT = 64, 4

_NOTHING_HIDDEN, _NO_MODEL = blank_hidden(0, 0), opponents.blank_model()
_BY_POLICY = np.array([codes.BY_POLICY])


def luck_to_come(played: Round, seat: int, others: Mapping[int, Style], seed: int) -> FloatArray:
    """Before each move of a round, the seat's luck in all the draws from then on.

    Each row is in pips left, and then in the chance of going out. The `others`' styles must have
    been settled before the round, or they could give its draws away. With word dominoes, no luck is
    counted.
    """
    public, rng = played.public, np.random.default_rng(seed)
    again = Round(public.rules, public.start.stations[:-1], played.deal)
    luck = np.zeros((len(public.moves), RESULT_SIZE))
    if public.rules.word_dominoes:
        return luck
    for time, move in enumerate(public.moves):
        again.apply(move)
        if isinstance(move, Draw) and again.boneyard:
            luck[time] = _luck_of_last_draw(again, move.seat, seat, others, rng)
    return luck[::-1].cumsum(axis=0)[::-1]


def _luck_of_last_draw(
    played: Round, drawer: int, seat: int, others: Mapping[int, Style], rng: np.random.Generator
) -> FloatArray:
    *held, drawn = played.hands[drawer]
    without_it = _seated(played, dict(enumerate(played.hands)) | {drawer: held}, others)
    boneyard, worth = [drawn, *played.boneyard], []
    coded, hand = list(map(code_tile, boneyard)), state.HANDS + drawer * codes.SET_SIZE
    for place, domino in enumerate(boneyard):
        assert isinstance(domino, Domino)
        position = without_it.copy()
        position[hand + domino.near] |= 1 << domino.far
        position[hand + domino.far] |= 1 << domino.near
        write(position, state.BONEYARD, coded[:place] + coded[place + 1 :])
        position[state.RNG_STATE] = rng.integers(2**63)
        worth.append(_worth(position, seat, PLAYOUTS_IF_NOT if place else PLAYOUTS_IF_DRAWN))
    return np.asarray(worth[0] - np.mean(worth, axis=0))


def _seated(
    played: Round, hands: Mapping[int, Sequence[Tile]], others: Mapping[int, Style]
) -> IntArray:
    position = code_position(played.public, hands)
    for seat in hands:
        write(position, state.STYLES + seat * STYLE_SIZE, others.get(seat, planners_style()))
        position[state.POLICIES + seat] = codes.BY_STYLE if seat in others else codes.PLANNER
    return position


def _worth(position: IntArray, seat: int, playouts: int) -> FloatArray:
    results = np.zeros((playouts, 1, position[state.PLAYERS], RESULT_SIZE), np.int64)
    api.play_out_moves(
        workspaces_for(position),
        _NOTHING_HIDDEN,
        _NOTHING_HIDDEN,
        _NO_MODEL,
        NO_READING,
        _BY_POLICY,
        HORIZON,
        results,
    )
    return np.asarray(results[:, 0, seat].sum(axis=0) / (playouts * UNIT))
