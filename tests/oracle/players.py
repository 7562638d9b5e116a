"""Styles for the tests, and what a play-out shows of the hands that were dealt."""

import numpy as np

from mexican_train.kernel.layout.coding import code_move
from mexican_train.kernel.layout.results import POINTS, UNIT
from mexican_train.kernel.layout.styles import PARTS, Traits


def style_with(slips=0, **weights):
    """The weights are in bits."""
    return (*(PARTS * weights.get(trait, 0) for trait in Traits._fields), int(slips * PARTS), 9, 99)


def points_dealt(dealer, going_out, players, deals, batches):
    """By deal and seat. The move ends the round, so the scores are the hands that were dealt."""
    moves = np.array([code_move(going_out, players)])
    results = np.concatenate([dealer.play_out(moves, deals, batch) for batch in range(batches)])
    return results[:, 0, :, POINTS] // UNIT
