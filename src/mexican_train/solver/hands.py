"""Reads a hand as people type it."""

import re
import unicodedata
from collections import Counter

from mexican_train.rules.dominoes import COPIES_OF_A_WORD, SEPARATOR, Domino, Tile, read_tile
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules

_WITHIN_A_DOMINO = re.compile(rf"(?<=[0-9]) ?({SEPARATOR}) ?(?=[0-9])")
_BETWEEN_DOMINOES = re.compile(r"""[\s,;()\[\]"'\u200b\ufeff]+|\.(?![0-9])""")


def read_hand(text: str, rules: Rules) -> list[Tile]:
    """Refuses, by name, a domino that is given twice or that the set doesn't have."""
    tidy = _WITHIN_A_DOMINO.sub(r"\1", " ".join(unicodedata.normalize("NFKC", text).split()))
    hand = [read_tile(name) for name in _BETWEEN_DOMINOES.split(tidy) if name]
    for tile, count in Counter(hand).items():
        if not isinstance(tile, Domino):
            _check_word(tile, count, rules)
        elif tile.near > rules.set:
            raise BadInputError(f"There is no {tile} in a double-{rules.set} set.")
        elif count > 1:
            raise BadInputError(f"The {tile} is there {_times(count)}, and a set has only one.")
    return hand


def check_start(start: int, rules: Rules) -> None:
    if not 0 <= start <= rules.set:
        raise BadInputError(f"A train can't start from {start} in a double-{rules.set} set.")


def _check_word(word: str, count: int, rules: Rules) -> None:
    if not rules.word_dominoes:
        raise BadInputError(f"There is no {word.title()}: these rules have no word dominoes.")
    if count > COPIES_OF_A_WORD:
        raise BadInputError(f"{word.title()} is there {_times(count)}, and a set has only two.")


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"
