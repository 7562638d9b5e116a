"""Checks a pad as it is read from the database."""

from typing import Any, NotRequired, TypedDict

from mexican_train.pads.pad import Mark, Missed, Pad
from mexican_train.pads.scores import scores_of
from mexican_train.storage.shapes import checked


class _Player(TypedDict):
    id: int
    name: str
    entries: dict[str, int | list[str] | Mark]


class _Pad(TypedDict):
    rules: dict[str, object]
    missed: Missed
    players: list[_Player]
    stations: NotRequired[dict[str, int]]  # The first release stored none.


def check_pad(stored: dict[str, Any]) -> None:
    """Raises if it can't be added up."""
    scores_of(Pad.from_json(checked(stored, _Pad)))
