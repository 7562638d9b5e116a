"""Who may sit at a new table, and the proofs that they are given."""

import secrets
from collections.abc import Sequence

from mexican_train.bots.players import built_in_bot
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.names import house_name, read_name
from mexican_train.storage.store import Claim
from mexican_train.tables.events import Seat

MOST_BOT_PLAYOUTS = 20_000
STAND_IN = "planner"
# No letters that are mistaken for others, since an address may be read aloud.
ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 12


def read_seats(asked: Sequence[Seat]) -> list[Seat]:
    """Only built-in bots may sit: a visitor must never start a program on the server."""
    names = [None if seat["name"] is None else read_sitter(seat["name"]) for seat in asked]
    for number, seat in enumerate(asked):
        if seat["bot"] is not None:
            built_in_bot(seat["bot"], MOST_BOT_PLAYOUTS)
            names[number] = names[number] or house_name(names)
    if not any(seat["name"] and not seat["bot"] for seat in asked):
        raise BadInputError('A table needs a seat for you, such as {"name": "Ada"}.')
    return [{"name": name, "bot": seat["bot"]} for name, seat in zip(names, asked, strict=True)]


def read_sitter(given: str) -> str:
    name = read_name(given)
    if name.casefold() == "mexican train":
        raise BadInputError("The name Mexican Train is taken by the train.")
    return name


def new_table_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def new_claim(seat: int, player: str | None) -> Claim:
    return Claim(seat, secrets.token_urlsafe(24), player)
