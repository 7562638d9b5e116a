"""The errors that bad input raises. Each message is fit to show to a player."""

import json


class MexicanTrainError(Exception):
    """Base class of every error that this package raises on purpose."""


class BadInputError(MexicanTrainError, ValueError):
    """Rules, a name, a move's notation, a record or a view that can't be understood or used."""


class IllegalMoveError(MexicanTrainError, ValueError):
    """A move that the rules forbid. The message names the rule."""


def quoted(value: object, limit: int = 60) -> str:
    """Shows a piece of input in a message: short, and with nothing that a terminal would obey."""
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    text = json.dumps(value, ensure_ascii=False, default=str)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return shown + "…" * (len(text) > limit)
