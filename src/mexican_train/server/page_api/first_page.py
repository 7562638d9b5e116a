"""The first page's routes: a visitor's games and record, and finding a table by its code."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Literal, TypedDict

from fastapi import Depends, Request, Response
from pydantic import BaseModel

from mexican_train.archive.against_bots import LevelRecord, game_to_repeat, record_by_level
from mexican_train.rules.messages import Message, Wording, wording_of
from mexican_train.rules.names import BOT_NAMES, MAX_NAME_LENGTH
from mexican_train.rules.options import CHOICES, HAND_SIZES, MIN_HAND, PRESETS, read_rules
from mexican_train.rules.view import Options
from mexican_train.server.bodies import Address
from mexican_train.server.limits import A_CHANGE, client_address, limits_of
from mexican_train.server.models import ByPreset, Choices
from mexican_train.server.page_api.house_rules import TheRuleStore, kept_rules
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import (
    TheRegistry,
    TheSession,
    TheVisitor,
    TheWelcomedVisitor,
    devices_of,
    welcomed,
)
from mexican_train.storage.damage import DAMAGED, DamagedError, is_damaged
from mexican_train.storage.family_store import FamilyStore
from mexican_train.storage.rule_store import MAX_KEPT, RuleStore
from mexican_train.storage.table_store import TableStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.errors import NoSuchTableError
from mexican_train.tables.families import FamilyName, ListedGame, family_list
from mexican_train.tables.model.labels import labeled
from mexican_train.tables.model.turns import Awaited
from mexican_train.tables.waiting import waiting_among

router = new_router("/page")


class ListedRequest(BaseModel):
    listed: bool


class Listed(TypedDict):
    listed: bool


class UnfinishedGame(ListedGame):
    seat: int
    awaited: Awaited | None  # What the other people there are waiting for from this visitor.


class LastGame(TypedDict):
    """The game that Play repeats."""

    options: Options
    kept_as: str | None  # The player's own name for these rules, if they have kept them.
    players: list[str | None]
    bots: list[str | None]


class Visit(TypedDict):
    games: list[UnfinishedGame]
    moved_games: list[ListedGame]  # Those in which a seat has left them, and can be taken back.
    # Whether the server's computer has let in another device as this player.
    vouched_device: bool
    # Where that computer is. None if no browser can be known to be on it.
    computer: Literal["here", "elsewhere"] | None
    last_game: LastGame | None
    families: list[FamilyName]
    # The lists leave out whatever is damaged in the database, and this says so.
    damage: str | None
    damage_wording: Wording | None
    house_names: list[str]  # The bots' names. A page left open across an upgrade reads this field.
    presets: ByPreset
    choices: Choices
    hand_sizes: Mapping[int, Sequence[int]]  # By set, for 2 to 8 players.
    smallest_hand: int
    most_kept: int  # How many sets of house rules a player may keep.
    longest_name: int


async def _unfinished_games(
    registry: TheRegistry, visitor: TheWelcomedVisitor
) -> list[UnfinishedGame]:
    games = []
    with suppress(DamagedError):
        games = await asyncio.to_thread(registry.store.listed, visitor, finished=False)
    waiting = await waiting_among(games, registry, visitor)
    return [
        {
            "id": game.id,
            "seat": game.seat,
            "awaited": waiting.get(game.id),
            "updated_at": game.updated_at,
            **labeled(game.summary),
        }
        for game in games
    ]


@router.post("/visit", dependencies=[A_CHANGE])
def visit(
    request: Request,
    response: Response,
    registry: TheRegistry,
    rule_store: TheRuleStore,
    visitor: TheWelcomedVisitor,
    games: Annotated[list[UnfinishedGame], Depends(_unfinished_games)],
) -> Visit:
    """Gives the browser its player key, its games, and what the set-up needs."""
    engine, families, last_game = request.app.state.engine, [], None
    moved, vouched = [], False
    with suppress(DamagedError):
        moved = registry.store.displaced_from(visitor)
        vouched = devices_of(request).store.has_vouched_device(visitor)
    with suppress(DamagedError):
        families = FamilyStore(engine).of(visitor)
    with suppress(DamagedError):
        last_game = _last_game(visitor, registry.store, rule_store)
    damaged = is_damaged(engine)
    return {
        "games": games,
        "moved_games": [
            {"id": game.id, "updated_at": game.updated_at, **labeled(game.summary)}
            for game in moved
        ],
        "vouched_device": vouched,
        "computer": _computer(request, visitor),
        "last_game": last_game,
        "families": family_list(families),
        "damage": DAMAGED if damaged else None,
        "damage_wording": wording_of(DAMAGED) if damaged else None,
        "house_names": list(BOT_NAMES),
        "presets": {name: rules.spelled_out() for name, rules in PRESETS.items()},
        "choices": CHOICES,
        "hand_sizes": HAND_SIZES,
        "smallest_hand": MIN_HAND,
        "most_kept": MAX_KEPT,
        "longest_name": MAX_NAME_LENGTH,
    }


def _computer(request: Request, visitor: Visitor) -> Literal["here", "elsewhere"] | None:
    if request.app.state.settings.public_url:
        return None
    return "here" if visitor.local else "elsewhere"


def _last_game(visitor: Visitor, store: TableStore, rule_store: RuleStore) -> LastGame | None:
    if (summary := game_to_repeat(visitor, store)) is None:
        return None
    options = read_rules(summary["rules"]).spelled_out()
    # A game's length is chosen afresh each time, so it is no part of what makes rules the same.
    names = (
        kept["name"]
        for kept in kept_rules(rule_store, visitor)
        if {**kept["options"], "rounds": options["rounds"]} == options
    )
    return {
        "options": options,
        "kept_as": next(names, None),
        "players": summary["players"],
        "bots": summary["bots"],
    }


@router.get("/levels")
def levels(registry: TheRegistry, visitor: TheVisitor) -> list[LevelRecord]:
    """The visitor's record against each level of bot that they have finished a game with."""
    return record_by_level(visitor, registry.store)


@router.post("/player", dependencies=[A_CHANGE])
async def issue_player_key(request: Request, response: Response) -> None:
    """Gives the browser its player key only, for a page that needs nothing else from `visit`."""
    await welcomed(request, response)


@router.get("/codes/{code}")
async def find_table(code: str, request: Request, registry: TheRegistry) -> Address:
    guesses, address = limits_of(request).guesses, client_address(request)
    guesses.take(address)
    table_id = await registry.table_with_code(code)
    if table_id is None:
        raise NoSuchTableError(
            Message(
                "table.unknown_code", "No table has that code. Check its six letters with the host."
            )
        )
    guesses.charge(address, -1)  # A right guess is refunded, since only wrong ones count.
    return {"id": table_id}


@router.put("/tables/{table_id}/listed", dependencies=[A_CHANGE])
async def set_listed(body: ListedRequest, session: TheSession, registry: TheRegistry) -> Listed:
    """Takes a game off the first page, or puts it back. Its address works either way."""
    seats = await session.seats()
    await asyncio.to_thread(registry.store.set_listed, session.table.id, seats, body.listed)
    return {"listed": body.listed}
