"""The events in a table's log. They are stored as they are, so a field can never change, and a
new one must be optional.

An event's place in the log is its `seq`. The first, at seq 0, is always `Opened`.
"""

from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from mexican_train.rules.deal import DealJson
from mexican_train.storage.summaries import Allowed
from mexican_train.storage.visitor import WayIn


class Holder(TypedDict):
    """A program proves that it holds a seat by the token, and a browser by its player's key."""

    token_hash: str
    player_hash: str | None
    device: NotRequired[str | None]  # The browser that was given the token.
    # In place of `device`, if that one was vouched for. The table is told when another comes.
    vouched_sitter: NotRequired[str | None]


class EarlierHolder(Holder):
    was_away: bool  # Whether the host moved the seat in their absence.


class Offer(TypedDict):
    """A link that would move a seat to another device."""

    hash: str  # of the link's secret
    lapses_at: float  # in Unix time
    by_host: bool  # Whether the host made it for a person who was away.


class Claim(Holder):
    """A person's hold on a seat. `actions/handovers.py` explains how it changes hands."""

    # People are numbered in order of arrival, and keep their numbers when seats are moved.
    person: int
    offer_hash: str | None  # The first release kept one offer, as its hash alone.
    offers: NotRequired[list[Offer]]
    earlier: NotRequired[list[EarlierHolder]]  # The first holder comes first.
    vouched: NotRequired[list[str]]  # The holder's vouched devices that the table was told of.
    came_by: NotRequired[WayIn]  # How the holder last reached the table.


class Seat(TypedDict):
    """A seat holds a person (who has a claim), a bot, or a bot that stands in for a person.

    With neither it waits for a guest, and if it has a name it is kept for the guest of that name.
    """

    name: str | None
    bot: str | None
    claim: Claim | None
    kept_for: NotRequired[Claim]  # That guest's last claim, as `actions/gathering.py` explains.


class Arrangement(TypedDict):
    rules: dict[str, object]
    seats: list[Seat]


class Opened(Arrangement):
    kind: Literal["opened"]
    allowed: Allowed
    host_starts: bool  # If not, the game starts when the last seat is taken.
    local: bool  # Whether any browser on the server's own machine may play it.
    code: str | None
    family: str | None
    daily: NotRequired[str]  # For a daily deal, its date.


class Arranged(Arrangement):
    """The seats or the rules have changed, which can happen only before the first deal."""

    kind: Literal["arranged"]


class Seated(Seat):
    """One seat has changed: a bot stands in or stops, or the person's claim is replaced."""

    kind: Literal["seated"]
    seat: int


class Permitted(TypedDict):
    """The host has changed what is allowed."""

    kind: Literal["permitted"]
    allowed: Allowed


class Hosted(TypedDict):
    """Another person has become the host."""

    kind: Literal["hosted"]
    person: int


class Dealt(DealJson):
    kind: Literal["dealt"]
    salt: str


class Moved(TypedDict):
    kind: Literal["moved"]
    move: str


class TookBack(TypedDict):
    """The round goes back to its first `moves_left` moves. The later ones stay in the log."""

    kind: Literal["took_back"]
    seat: int
    moves_left: int


class Redid(TypedDict):
    """The latest take-back is reversed: its moves are made again, just as they were."""

    kind: Literal["redid"]
    moves: list[str]


class Readied(TypedDict):
    """A seat is ready for the next round."""

    kind: Literal["readied"]
    seat: int


class Ended(TypedDict):
    """The host has made the round just played the last."""

    kind: Literal["ended"]


class Rematched(TypedDict):
    kind: Literal["rematched"]
    table: str


class Adopted(TypedDict):
    """The table has become one of a family's games."""

    kind: Literal["adopted"]
    family: str


Play = Dealt | Moved | TookBack | Redid | Readied | Ended
Event = Opened | Arranged | Seated | Permitted | Hosted | Rematched | Adopted | Play


@lru_cache(maxsize=16_384)
def moved(move: str) -> Moved:
    """Moves are nearly all of every log in memory, so tables share one event for each move.

    The cache has room for every play of a double-12 game of eight, which are at most 13,104.
    """
    return {"kind": "moved", "move": move}
