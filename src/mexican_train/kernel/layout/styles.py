"""A style, which is how a person or a bot is taken to choose moves.

It is a multinomial logit model. A move's appeal is the weighted sum of its traits, and each bit of
appeal doubles its odds of being chosen. Now and then the player slips, and picks any move.
"""

from typing import NamedTuple


class Traits(NamedTuple):
    """What a player might notice about a move. A style has a weight for each."""

    points: int
    points_in_a_hurry: int  # once another player is nearly out
    on_own_train: int
    is_next_link: int
    takes_locomotive_off: int
    sheds_a_spare: int  # on some other train
    links_lost: int  # by playing part of the chain on some other train
    on_anothers_train: int
    follow_ups: int  # the other dominoes in hand that have its far number
    is_double: int
    has_no_cover: int  # This and the next are for a spare double.
    cover_is_in_chain: int
    goes_out: int  # with this double and its cover
    is_word: int
    word_in_a_hurry: int


TRAITS = len(Traits._fields)
# A style is a row of whole numbers: the weights, in parts of a bit, and then these.
SLIPS = TRAITS  # the share of choices that are made at random, in parts of one
PACE = SLIPS + 1  # the percentage of rounds in which it goes out, against three careful players
BURDEN = PACE + 1  # the points that it is then left with, as a percentage of theirs
STYLE_SIZE = BURDEN + 1
PARTS_BITS = 8
PARTS = 1 << PARTS_BITS
