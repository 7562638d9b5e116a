"""What a table's log holds. These are stored as they are, so their fields can never change."""

from typing import Literal, TypedDict

from mexican_train.rules.deal import DealJson


class Seat(TypedDict):
    """A seat with no name is waiting for a guest."""

    name: str | None
    bot: str | None


class Opened(TypedDict):
    kind: Literal["opened"]
    rules: dict[str, object]
    seats: list[Seat]


class Seated(Seat):
    kind: Literal["seated"]
    seat: int


class Dealt(DealJson):
    kind: Literal["dealt"]


class Moved(TypedDict):
    kind: Literal["moved"]
    move: str


class Readied(TypedDict):
    kind: Literal["readied"]
    seat: int


class TookBack(TypedDict):
    kind: Literal["took_back"]
    seat: int
    moves_left: int


Event = Opened | Seated | Dealt | Moved | Readied | TookBack
