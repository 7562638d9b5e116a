"""The shape of the planner's network, and the names of its inputs.

`policies/planner.py` works out the inputs. The names are stored with the weights, so after a change
to them the kernel refuses to load until the planner has been trained again. Rename an input
whenever its meaning changes.
"""

from typing import NamedTuple

from mexican_train.kernel.layout.codes import WORD_CODES
from mexican_train.rules.dominoes import Word


class TableInputs(NamedTuple):
    """What all of a seat's moves share. A *spare* is a domino in the hand but not in its chain."""

    bias: int  # always 1
    chain_size: int
    spares: int
    chain_points: int
    spare_points: int
    inverse_hand_size: int
    own_locomotive_on: int
    smallest_other_hand: int
    inverse_smallest_other_hand: int
    smallest_unstuck_hand: int  # among the others whose locomotives are off
    inverse_smallest_unstuck_hand: int
    next_players_hand_size: int
    next_players_locomotive_on: int
    other_locomotives_on: int
    boneyard_size: int
    players: int
    words_in_hand: int
    unseen_with_chains_end: int
    double_is_open: int
    any_play_closes: int
    doubles_free: int
    doubles_anywhere: int
    in_opening: int


class PlayInputs(NamedTuple):
    """One play of a numbered domino. The hand is as the play would leave it."""

    points: int
    is_double: int
    is_in_chain: int
    chain_size_gained: int
    chain_points_gained: int
    next_links_points: int
    has_chain: int
    holds_far: int
    spares_with_far: int
    heaviest_spare_with_far: int
    holds_far_double: int
    spares_with_near: int
    unseen_with_far: int
    unseen_with_near: int
    other_trains_it_fits: int
    other_trains_spares_fit: int
    fits_on_own_train: int
    owners_hand_size: int
    on_next_players_train: int


# Each kind of move has weights of its own.
ON_OWN_TRAIN, ON_MEXICAN_TRAIN, ON_ANOTHERS_TRAIN, WITH_A_WORD, MOVE_KINDS = range(5)
TABLE_INPUTS, MOVE_INPUTS = len(TableInputs._fields), len(PlayInputs._fields)
INPUTS = TABLE_INPUTS + MOVE_INPUTS
HIDDEN_UNITS = 32  # few, since the network rates every candidate of a planner's in a play-out
NETWORK_CELLS = (INPUTS + 1) * HIDDEN_UNITS // 2  # A cell holds two 32-bit floats.

# Ratings are whole numbers, so the network's output, which is in pips, is multiplied by this.
RATING_PER_PIP = 256


def input_names() -> list[list[str]]:
    """For each kind of move. A word's own inputs are its points, and then a flag for each word."""
    words = sorted(Word, key=WORD_CODES.__getitem__)
    word_inputs = ["points", *(f"is_{word}" for word in words)]
    word_inputs += ["unused"] * (MOVE_INPUTS - len(word_inputs))
    return [
        [*TableInputs._fields, *(word_inputs if kind == WITH_A_WORD else PlayInputs._fields)]
        for kind in range(MOVE_KINDS)
    ]
