"""The Oracle at 200 play-outs a move, without and with reading moves, as `module:name` bots.

Both take their seed from the position, so they part only where reading makes a difference.
"""

import zlib

from mexican_train.oracle.choosing import race
from mexican_train.oracle.search import Search

PLAYOUTS = 200


def choose(view, reading=False):
    seed = zlib.crc32(" ".join(view["hand"] + view["moves"]).encode())
    return race(Search(view, seed, reading=reading), PLAYOUTS)


def choose_by_reading(view):
    return choose(view, reading=True)
