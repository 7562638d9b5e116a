"""A family's lasting link: its next game is like its last, and its wins add up."""

from collections import Counter
from typing import TypedDict

from mexican_train.rules.glyphs import spelling
from mexican_train.rules.labels import told_apart
from mexican_train.rules.options import read_rules
from mexican_train.storage.family_store import Family, FamilyGame
from mexican_train.storage.summaries import Allowed, Summary
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions.seating import (
    EMPTY,
    new_claim,
    new_token,
    read_player_name,
    with_guest,
)
from mexican_train.tables.ids import derived_id, new_code
from mexican_train.tables.model.events import Opened, Seat
from mexican_train.tables.model.labels import labeled, seated_names
from mexican_train.tables.registry import TableRegistry

NEW_FAMILY_ALLOWED = Allowed(oracle=False, aids=True, take_back=True)
RECENT_GAMES = 10  # As many results as the family's page lists, by judgment.
UNNAMED = "Family"


class FamilyStanding(TypedDict):
    name: str
    bot: bool
    games: int
    wins: int


class FamilyName(TypedDict):
    id: str
    name: str


class ListedGame(Summary):
    id: str
    updated_at: float


class LatestGame(ListedGame):
    finished: bool


class FamilyPage(TypedDict):
    name: str
    latest: LatestGame | None
    standings: list[FamilyStanding]
    results: list[ListedGame]


def standings(family: Family) -> list[FamilyStanding]:
    """Sorted by wins. Names that differ only in letter case or encoding are the same person."""
    names: dict[tuple[str, bool], str] = {}
    games: Counter[tuple[str, bool]] = Counter()
    wins: Counter[tuple[str, bool]] = Counter()
    for summary in (labeled(game.summary) for game in family.games if game.summary["winners"]):
        for seat, name in enumerate(seated_names(summary)):
            key = spelling(name), bool(summary["bots"][seat])
            names.setdefault(key, name)
            games[key] += 1
            wins[key] += seat in summary["winners"]
    rows = [
        FamilyStanding(name=name, bot=key[1], games=games[key], wins=wins[key])
        for key, name in names.items()
    ]
    return sorted(rows, key=lambda row: (-row["wins"], row["bot"], row["name"].casefold()))


def family_list(families: list[dict[str, str]]) -> list[FamilyName]:
    labels = told_apart([family["name"] for family in families], UNNAMED)
    return [
        {"id": family["id"], "name": label} for family, label in zip(families, labels, strict=True)
    ]


def family_page(family: Family) -> FamilyPage:
    games = list(map(_listed, family.games))
    return {
        "name": told_apart([family.name], UNNAMED)[0],
        "latest": {**games[0], "finished": family.games[0].finished} if games else None,
        "standings": standings(family),
        "results": [game for game in games if game["winners"]][:RECENT_GAMES],
    }


def _listed(game: FamilyGame) -> ListedGame:
    return {"id": game.id, "updated_at": game.updated_at, **labeled(game.summary)}


async def join_next_game(
    registry: TableRegistry,
    family: Family,
    name: str,
    visitor: Visitor,
    instead_of: str | None = None,
) -> str:
    """Seats the visitor at the family's next game, unless it has started, and returns its id.

    `instead_of` is the id of an unfinished game that the visitor wants to leave behind.
    """
    latest, name = family.games[0] if family.games else None, read_player_name(name)
    if latest and not latest.finished and latest.id != instead_of:
        table = await registry.table(latest.id)
    else:
        table_id = derived_id(family.id, latest.id if latest else "")
        table = await registry.open_once(table_id, _like_the_last(family, name, visitor))
    state = await table.current()
    if not state.started and not state.seats_of(visitor):
        await registry.sit(table.id, name, visitor)
    return table.id


def _like_the_last(family: Family, name: str, visitor: Visitor) -> Opened:
    seats, rules, allowed = [EMPTY, EMPTY], read_rules({}), NEW_FAMILY_ALLOWED
    if family.games:
        last = labeled(family.games[0].summary)
        occupants = zip(last["players"], last["bots"], strict=True)
        seats = [Seat(name=kept, bot=bot, claim=None) for kept, bot in occupants]
        rules, allowed = read_rules(last["rules"]), last["allowed"]
    return Opened(
        kind="opened",
        rules=rules.to_json(),
        seats=with_guest(seats, name, new_claim([], new_token(), visitor), may_grow=True),
        allowed=allowed,
        host_starts=True,
        local=False,
        code=new_code(),
        family=family.id,
    )
