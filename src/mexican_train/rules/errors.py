"""The errors that bad input raises. Each message is fit to show to a player."""

import json

from mexican_train.rules.messages import Message


class MexicanTrainError(Exception):
    """Base class of every error that this package raises on purpose."""

    @property
    def message(self) -> str:
        """Unlike `str(error)`, this is still a `Message` if the error was raised with one."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class BadInputError(MexicanTrainError, ValueError):
    """Rules, a name, a move's notation, a record or a view that can't be understood or used."""


class IllegalMoveError(MexicanTrainError, ValueError):
    """A move that the rules forbid. The message names the rule."""


class Overflow(float):
    """A number too big for a float, such as 1e999. It keeps its spelling for error messages."""

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling


def quoted(value: object, limit: int = 60) -> str:
    """Shows a piece of input in a message: short, and with nothing that a terminal would obey."""
    if isinstance(value, list | tuple):
        return Message("value.list", "a list")
    if isinstance(value, dict):
        return Message("value.object", "an object")
    if isinstance(value, Overflow):
        text = value.spelling
    else:
        try:
            text = json.dumps(value, ensure_ascii=False, default=str)
        except ValueError:
            return Message("value.huge_number", "a number with thousands of digits")
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return shown + "…" * (len(text) > limit)
