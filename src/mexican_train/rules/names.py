"""The names of players, and of a family's rules."""

import unicodedata
from collections.abc import Collection

from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.glyphs import looks

MAX_NAME_LENGTH = 40
THE_TRAIN = "Mexican Train"

# The bots' names, with their pronouns. Anyone else is "they".
BOT_NAMES = {
    "Rosa": "she",
    "Otto": "he",
    "June": "she",
    "Milo": "he",
    "Pearl": "she",
    "Ike": "he",
    "Hazel": "she",
    "Gus": "he",
}


def read_name(given: object, what: str = "A player's name") -> str:
    if not isinstance(given, str):
        raise BadInputError(f"{what} must be text, not {quoted(given)}.")
    name = " ".join(given.split())
    if not name:
        raise BadInputError(f"{what} can't be blank.")
    if len(name) > MAX_NAME_LENGTH:
        raise BadInputError(f"The name {quoted(name)} is over {MAX_NAME_LENGTH} characters long.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise BadInputError(f"The name {quoted(name)} has a character that can't be shown.")
    return name


def free_bot_name(taken: Collection[str | None]) -> str:
    """A name for a bot that nobody at the table has."""
    seen = {look for name in taken if name for look in looks(name)}
    return next(name for name in BOT_NAMES if seen.isdisjoint(looks(name)))
