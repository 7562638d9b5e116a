"""The Oracle at 200 play-outs a move, dealing from the proofs alone: a `module:name` bot."""

import zlib

from mexican_train.oracle.choosing import race
from mexican_train.oracle.search import Search

PLAYOUTS = 200


def choose(view):
    seed = zlib.crc32(" ".join(view["hand"] + view["moves"]).encode())
    return race(Search(view, seed, reading=False), PLAYOUTS)
