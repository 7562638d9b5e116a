"""Finds the halves of dominoes in tidied text, in order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mexican_train.rules.dominoes import Word, not_a_domino
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message

_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen"
)
_NUMBERS = {name: number for number, name in enumerate(_SPELLED.split())}
_NUMBERS |= dict.fromkeys(["blank", "nil", "naught", "nought"], 0)

# Unicode has the double-6 set twice, lying and standing. Each starts with a domino face down.
_FIRST_PICTURE, _PICTURES_IN_A_SET, _NUMBERS_PICTURED = 0x1F030, 50, 7

_LETTER = r"[^\W\d_]"
_NAME = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_NUMBER = rf"\d++|(?:{_NAME})(?=x(?:\d|{_NAME})|(?!{_LETTER}))"
_TOKEN = re.compile(
    rf"""
      (?:double|dbl\.?)[ \t]?[-_]?[ ]?(?P<double>\d++|{_NAME})
        (?:'?e?s|-(?P=double)(?![-\d]))?(?!{_LETTER})
    | (?P<number>{_NUMBER})
    | (?P<word>{"|".join(Word)})(?!{_LETTER})
    | (?P<picture>[\U0001f030-\U0001f093])
    | (?P<link>(?:and|by|x|an?|the)(?!{_LETTER})|x(?={_NAME}))
    | (?P<unknown>{_LETTER}+)
    """,
    re.VERBOSE,
)
_MAX_DIGITS = 4  # This allows for two numbers run together, as in 1211.


class Half(NamedTuple):
    """A number or half a word domino, and its span of text. "Double six" is two with one span."""

    value: int | Word
    start: int
    end: int


def halves_in(text: str) -> Iterator[Half]:
    # The lower case of this dotted I is two characters, which would shift every later position.
    for found in _TOKEN.finditer(text.replace("İ", "I").lower()):
        for value in _values(found, text[found.start() : found.end()]):
            yield Half(value, *found.span())


def _values(found: re.Match[str], typed: str) -> tuple[int | Word, ...]:
    if found["link"]:
        return ()
    if found["word"]:
        return (Word(found["word"]),) * 2
    if found["picture"]:
        return _pictured(typed)
    name = found["double"] or found["number"]
    if not name or (name.isdecimal() and len(name) > _MAX_DIGITS):
        raise not_a_domino(typed)
    return (int(name) if name.isdecimal() else _NUMBERS[name],) * (2 if found["double"] else 1)


def _pictured(picture: str) -> tuple[int, int]:
    place = (ord(picture) - _FIRST_PICTURE) % _PICTURES_IN_A_SET
    if place == 0:
        raise BadInputError(
            Message(
                "hand.face_down",
                "The domino {picture} is face down, so it has no numbers to read.",
                picture=picture,
            )
        )
    return divmod(place - 1, _NUMBERS_PICTURED)
