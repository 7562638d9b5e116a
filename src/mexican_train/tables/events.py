"""What a table's log holds. These are stored as they are, so their fields can never change."""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from mexican_train.rules.deal import DealJson


class Claim(TypedDict):
    """A person's hold on a seat."""

    person: int  # in order of arrival, which stays the same when seats are moved
    token_hash: str
    player_hash: str | None
    offer_hash: str | None  # of a link that would move the seat to another device


class Seat(TypedDict):
    """With a claim and a bot, the bot stands in. With neither, it waits for a guest."""

    name: str | None
    bot: str | None
    claim: Claim | None


class Allowed(TypedDict):
    oracle: bool
    aids: bool
    take_back: bool


class Arrangement(TypedDict):
    rules: dict[str, object]
    seats: list[Seat]


class Opened(Arrangement):
    kind: Literal["opened"]
    allowed: Allowed
    host_starts: bool  # or else the game starts when the last seat is taken
    local: bool
    code: str | None
    family: str | None
    daily: NotRequired[str]  # the day whose deals it plays


class Arranged(Arrangement):
    """Only before the first deal."""

    kind: Literal["arranged"]


class Seated(Seat):
    kind: Literal["seated"]
    seat: int


class Permitted(TypedDict):
    kind: Literal["permitted"]
    allowed: Allowed


class Hosted(TypedDict):
    kind: Literal["hosted"]
    person: int


class Dealt(DealJson):
    kind: Literal["dealt"]
    salt: str


class Moved(TypedDict):
    kind: Literal["moved"]
    move: str


class TookBack(TypedDict):
    kind: Literal["took_back"]
    seat: int
    moves_left: int


class Readied(TypedDict):
    kind: Literal["readied"]
    seat: int


class Ended(TypedDict):
    """The host has made the round just played the last."""

    kind: Literal["ended"]


class Rematched(TypedDict):
    kind: Literal["rematched"]
    table: str


class Adopted(TypedDict):
    kind: Literal["adopted"]
    family: str


Play = Dealt | Moved | TookBack | Readied | Ended
Event = Opened | Arranged | Seated | Permitted | Hosted | Rematched | Adopted | Play


@lru_cache(maxsize=16_384)
def moved(move: str) -> Moved:
    """Tables share these, since they are nearly all of every log in memory."""
    return {"kind": "moved", "move": move}
