"""Helpers that give out seats, and the tokens that prove them. Nothing here changes a table."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from mexican_train.bots.players import built_in_bot
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.glyphs import spelling, visible
from mexican_train.rules.messages import Message
from mexican_train.rules.names import THE_TRAIN, free_bot_name, read_name
from mexican_train.rules.options import MAX_PLAYERS
from mexican_train.storage.visitor import Visitor, hashed
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.model.events import Claim, Holder, Seat, Seated
from mexican_train.tables.model.labels import seat_labels

# The largest N for a bot named `oracle:N`, so that no visitor can tie the server up. It was chosen
# by judgment, and is less than the most that a player's own question to the Oracle gets.
MAX_BOT_PLAYOUTS = 20_000
# The bot that fills an empty seat, or plays for somebody who has to go.
STAND_IN = "careful"
EMPTY = Seat(name=None, bot=None, claim=None)


class SeatSpec(NamedTuple):
    """Who is wanted in a seat: a person by name, a bot (named or not), or neither for a guest."""

    name: str | None = None
    bot: str | None = None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def next_person(seats: Sequence[Seat]) -> int:
    return max((seat["claim"]["person"] for seat in seats if seat["claim"]), default=-1) + 1


def new_holder(token: str, visitor: Visitor) -> Holder:
    holder = Holder(token_hash=hashed(token), player_hash=visitor.player, device=visitor.device)
    if visitor.player in visitor.vouched_as:
        return {**holder, "device": None, "vouched_sitter": visitor.device}
    return holder


def claim_of(holder: Holder, person: int) -> Claim:
    return Claim(
        token_hash=holder["token_hash"],
        player_hash=holder["player_hash"],
        device=holder.get("device"),
        vouched_sitter=holder.get("vouched_sitter"),
        person=person,
        offer_hash=None,
    )


def new_claim(others: Sequence[Seat], token: str, visitor: Visitor) -> Claim:
    return claim_of(new_holder(token, visitor), next_person(others))


def read_player_name(given: str) -> str:
    name = read_name(given)
    if name.casefold() == THE_TRAIN.casefold():
        raise BadInputError(
            Message("lobby.name_is_the_trains", "The name Mexican Train is taken by the train.")
        )
    return name


def filled_seats(
    specs: Sequence[SeatSpec | Seat], visitor: Visitor
) -> tuple[list[Seat], dict[int, str]]:
    """Returns the seats, and a token for each new person, who plays on the visitor's device.

    An item that is a seat already is kept as it is.
    """
    seats = [EMPTY if isinstance(spec, SeatSpec) else spec for spec in specs]
    tokens = {}
    for number, spec in enumerate(specs):
        if not isinstance(spec, SeatSpec):
            continue
        name, claim = None if spec.name is None else read_player_name(spec.name), None
        if spec.bot is not None:
            # Only built-in bots may sit: a visitor must never start a program on the server.
            built_in_bot(spec.bot, MAX_BOT_PLAYOUTS)
        elif name:
            tokens[number] = new_token()
            claim = new_claim(seats, tokens[number], visitor)
        seats[number] = Seat(name=name, bot=spec.bot, claim=claim)
    return with_bots_named(seats), tokens


def with_bots_named(seats: Sequence[Seat]) -> list[Seat]:
    named = list(seats)
    for number, seat in enumerate(seats):
        if seat["bot"] and not seat["name"]:
            named[number] = {**seat, "name": free_bot_name([other["name"] for other in named])}
    return named


def with_guest(seats: Sequence[Seat], name: str, claim: Claim, *, may_grow: bool) -> list[Seat]:
    """The guest gets the seat that is kept in their name, or an empty one, or one more."""
    # A bot that has the guest's name gives it up, and gets another below.
    seats = [{**s, "name": None} if s["bot"] and is_named(s, name) else s for s in seats]
    if any(seat["claim"] and is_named(seat, name) for seat in seats):
        raise OutOfDateError(_guest_name_taken(name))
    free = _kept_for(seats, name) or [number for number, seat in enumerate(seats) if seat == EMPTY]
    if not free and not (may_grow and len(seats) < MAX_PLAYERS):
        raise OutOfDateError(Message("lobby.full", "Every seat at this table is taken."))
    place = free[0] if free else len(seats)
    seats[place : place + 1] = [Seat(name=name, bot=None, claim=claim)]
    return with_bots_named(seats)


def _kept_for(seats: Sequence[Seat], name: str) -> list[int]:
    """A guest may give the name as it was first typed, or as the table shows it."""
    labels = seat_labels(seats)
    kept = [
        n for n, seat in enumerate(seats) if seat["name"] and not (seat["claim"] or seat["bot"])
    ]
    exact = [number for number in kept if is_named(seats[number], name)]
    return exact or [number for number in kept if spelling(labels[number]) == spelling(name)]


def _guest_name_taken(name: str) -> Message:
    if shown := visible(name):
        return Message(
            "lobby.guest_name_taken",
            "{name} already has a seat here. Choose another name or, if that is you on "
            "another device, ask the host to remove it.",
            name=shown,
        )
    return Message(
        "lobby.invisible_guest_name_taken",
        "Somebody of that name already has a seat here. Choose another name or, if that is you on "
        "another device, ask the host to remove it.",
    )


def is_named(seat: Seat, name: str) -> bool:
    return (seat["name"] or "").casefold() == name.casefold()


def reseated(number: int, seat: Seat) -> Seated:
    return {"kind": "seated", "seat": number, **seat}
