"""Dominoes, and how they are written."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.messages import Message

# Word processors turn a hyphen into any of these dashes.
SEPARATOR = r"[-|/:\u2010-\u2015\u2212]"
_DOMINO = re.compile(rf"([0-9]{{1,2}}) ?{SEPARATOR} ?([0-9]{{1,2}})")


class Domino(NamedTuple):
    """A domino turned a certain way. On a train, `near` is the number that faces the station."""

    near: int
    far: int

    @property
    def is_double(self) -> bool:
        return self.near == self.far

    @property
    def pips(self) -> int:
        return self.near + self.far

    @property
    def in_hand(self) -> "Domino":
        """The same domino with its high number first, as hands and the boneyard hold it."""
        return self if self.near >= self.far else _interned(self.far, self.near)

    def facing(self, end: int) -> "Domino":
        """The same domino turned so that it meets `end`, if it can."""
        return _interned(self.far, self.near) if self.far == end else self

    def __str__(self) -> str:
        return _written(self)


# A server holds thousands of rounds. These caches let them share one copy of each domino and of its
# text. The largest set has 361 dominoes, counting both ways to turn each, so all of them fit.
_interned = lru_cache(maxsize=1024)(Domino)


@lru_cache(maxsize=1024)
def _written(domino: Domino) -> str:
    return f"{domino.near}-{domino.far}"


class Word(StrEnum):
    """A word domino. A set with word dominoes has two of each."""

    WILD = "wild"
    DRAW = "draw"
    SKIP = "skip"
    REVERSE = "reverse"
    TRADE = "trade"
    TWIST = "twist"
    DERAIL = "derail"


Tile = Domino | Word

COPIES_OF_A_WORD = 2
WORD_POINTS = dict.fromkeys(Word, 30) | {Word.DERAIL: 40, Word.WILD: 50}
_WORDS = {word.value: word for word in Word}


def sorted_tiles(tiles: Iterable[Tile]) -> list[Tile]:
    """Numbered dominoes from high to low, and then the words."""
    return sorted(tiles, key=lambda t: (1, t) if isinstance(t, Word) else (0, -t.near, -t.far))


@cache
def full_set(top: int) -> tuple[Domino, ...]:
    """Every domino of a double-`top` set."""
    return tuple(Domino(high, low) for high in range(top + 1) for low in range(high + 1))


def read_domino(text: object) -> Domino:
    found = _DOMINO.fullmatch(" ".join(text.split())) if isinstance(text, str) else None
    if not found:
        raise not_a_domino(text)
    return _interned(int(found[1]), int(found[2]))


def not_a_domino(text: object) -> BadInputError:
    return BadInputError(
        Message(
            "notation.not_a_domino",
            "{text} is not a domino. Write one like 12-5.",
            text=quoted(text),
        )
    )


def read_tile(text: object) -> Tile:
    """A domino of either kind, as a hand holds it."""
    word = _WORDS.get(text.strip().lower()) if isinstance(text, str) else None
    return word or read_domino(text).in_hand
