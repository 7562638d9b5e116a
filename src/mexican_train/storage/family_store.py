"""Keeps families. Each is a name, and the tables that have been opened from its lasting link."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sql

from mexican_train.storage.damage import catch_damage, skip_damaged
from mexican_train.storage.database import transaction
from mexican_train.storage.names import read_stored_name, stored_name
from mexican_train.storage.schema import claims, families, tables
from mexican_train.storage.shapes import as_text, checked
from mexican_train.storage.summaries import Summary, read_summary
from mexican_train.storage.visitor import Visitor

MAX_LISTED = 10  # The first page lists the latest, and by judgment nobody is in more.


@dataclass(frozen=True)
class FamilyGame:
    id: str
    updated_at: float
    finished: bool
    summary: Summary


@dataclass(frozen=True)
class Family:
    id: str
    name: str
    games: list[FamilyGame]  # The newest is first.


class FamilyStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def add(self, family_id: str, name: str) -> None:
        with transaction(self._engine, writes=True) as connection:
            connection.execute(
                families.insert(), {"id": family_id, "name": stored_name(connection, name)}
            )

    def find(self, family_id: str) -> Family | None:
        games = (
            sql.select(
                tables.c.id, tables.c.updated_at, tables.c.finished, as_text(tables.c.summary)
            )
            .where(tables.c.family_id == family_id)
            .order_by(tables.c.opened_at.desc())
        )
        with transaction(self._engine, writes=False) as connection:
            name = connection.scalar(sql.select(families.c.name).where(families.c.id == family_id))
            found = skip_damaged(self._engine, "a game's summary", connection.execute(games), _game)
        with catch_damage(self._engine, "a family's name"):
            return None if name is None else Family(family_id, read_stored_name(name), found)

    def of(self, visitor: Visitor) -> list[dict[str, str]]:
        """The id and name of each family that the visitor has played with, the latest first."""
        query = (
            sql.select(families.c.id, families.c.name)
            .select_from(claims.join(tables).join(families))
            .where(claims.c.player_hash.in_(visitor.player_hashes))
            .group_by(families.c.id)
            .order_by(sql.func.max(tables.c.updated_at).desc())
            .limit(MAX_LISTED)
        )
        with transaction(self._engine, writes=False) as connection:
            return skip_damaged(self._engine, "a family's name", connection.execute(query), _named)


def _game(row: Sequence[Any]) -> FamilyGame:
    table_id, updated_at, finished, summary = row
    return FamilyGame(table_id, checked(updated_at, float), finished, read_summary(summary))


def _named(row: Sequence[Any]) -> dict[str, str]:
    family_id, name = row
    return {"id": family_id, "name": read_stored_name(name)}
