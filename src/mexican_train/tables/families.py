"""What a family's lasting link shows: the game that it leads to, and the wins so far."""

from collections import Counter
from time import time
from typing import TypedDict

from mexican_train.rules.glyphs import spelling
from mexican_train.rules.labels import told_apart
from mexican_train.storage.family_store import Family, FamilyGame
from mexican_train.storage.summaries import Summary
from mexican_train.tables.model.labels import labeled, seated_names

RECENT_GAMES = 10  # As many results as the family's page lists, by judgment.
UNNAMED = "Family"
# A game that has had a move this lately is taken to be still going on. It is a judgment.
LIVE_SECONDS = 3600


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


def current_game(family: Family) -> FamilyGame | None:
    """Of the games that are going on, the one with most people, or else the newest of all.

    So a table that a latecomer opens doesn't hide the one that the others are at.
    """
    started = (game for game in family.games if game.summary["started"])
    live = [game for game in started if not game.finished and is_recent(game)]
    return max(live, key=_people_in, default=next(iter(family.games), None))


def is_recent(game: FamilyGame) -> bool:
    return time() - game.updated_at < LIVE_SECONDS


def _people_in(game: FamilyGame) -> int:
    return game.summary["bots"].count(None)


def family_page(family: Family) -> FamilyPage:
    games, current = list(map(_listed, family.games)), current_game(family)
    return {
        "name": told_apart([family.name], UNNAMED)[0],
        "latest": {**_listed(current), "finished": current.finished} if current else None,
        "standings": standings(family),
        "results": [game for game in games if game["winners"]][:RECENT_GAMES],
    }


def _listed(game: FamilyGame) -> ListedGame:
    return {"id": game.id, "updated_at": game.updated_at, **labeled(game.summary)}
