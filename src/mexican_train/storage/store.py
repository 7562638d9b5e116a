"""Reads and appends to tables' logs, and knows whose seat is whose."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import sqlalchemy as sql

from mexican_train.storage.database import transaction
from mexican_train.storage.schema import claims, events, tables
from mexican_train.storage.visitor import Visitor, hashed

MOST_LISTED = 50

Stored = TypeVar("Stored", bound=Mapping[str, object])


class LogMovedOnError(Exception):
    """Another server on the same database wrote at that place in the log first."""


@dataclass(frozen=True)
class Claim:
    seat: int
    token: str
    player: str | None


@dataclass(frozen=True)
class Change(Generic[Stored]):
    """Everything that one transaction adds to a table. `seq` is the first event's."""

    seq: int
    events: Sequence[Stored]
    summary: Mapping[str, object]
    finished: bool
    claims: Sequence[Claim] = ()


@dataclass(frozen=True)
class Listing:
    id: str
    seat: int
    updated_at: float
    summary: dict[str, Any]


class Store:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def create(self, table_id: str, change: Change[Any], *, local: bool) -> None:
        with transaction(self._engine, writes=True) as connection:
            connection.execute(tables.insert().values(id=table_id, local=local, **_row(change)))
            _add(connection, table_id, change)

    def append(self, table_id: str, change: Change[Any]) -> None:
        """Returns only once the change is on disk."""
        try:
            with transaction(self._engine, writes=True) as connection:
                _add(connection, table_id, change)
                connection.execute(tables.update().where(tables.c.id == table_id), _row(change))
        except sql.exc.IntegrityError as error:
            raise LogMovedOnError from error

    def events_after(self, table_id: str, seq: int) -> list[Any]:
        query = sql.select(events.c.event).where(events.c.table_id == table_id, events.c.seq > seq)
        with transaction(self._engine, writes=False) as connection:
            return list(connection.scalars(query.order_by(events.c.seq)))

    def seat_of(self, table_id: str, visitor: Visitor) -> int | None:
        """A token, when there is one, is the only proof that counts."""
        proof = claims.c.token_hash == hashed(visitor.token) if visitor.token else _owns(visitor)
        query = sql.select(claims.c.seat).join(tables).where(tables.c.id == table_id, proof)
        with transaction(self._engine, writes=False) as connection:
            seat: int | None = connection.scalar(query.order_by(claims.c.seat))
        return seat

    def unfinished(self, visitor: Visitor) -> list[Listing]:
        """The latest first."""
        query = (
            sql.select(tables.c.id, claims.c.seat, tables.c.updated_at, tables.c.summary)
            .join_from(claims, tables)
            .where(_owns(visitor), claims.c.listed, ~tables.c.finished)
            .order_by(tables.c.updated_at.desc())
            .limit(MOST_LISTED)
        )
        with transaction(self._engine, writes=False) as connection:
            return [Listing(*row) for row in connection.execute(query)]

    def set_listed(self, table_id: str, seat: int, listed: bool) -> None:
        update = claims.update().where(claims.c.table_id == table_id, claims.c.seat == seat)
        with transaction(self._engine, writes=True) as connection:
            connection.execute(update.values(listed=listed))


def _owns(visitor: Visitor) -> sql.ColumnElement[bool]:
    return visitor.owns(claims.c.player_hash, tables.c.local)


def _row(change: Change[Any]) -> dict[str, object]:
    return {"updated_at": time.time(), "finished": change.finished, "summary": change.summary}


def _add(connection: sql.Connection, table_id: str, change: Change[Any]) -> None:
    rows = [
        {"table_id": table_id, "seq": seq, "at": time.time(), "event": event}
        for seq, event in enumerate(change.events, start=change.seq)
    ]
    connection.execute(events.insert(), rows)
    for claim in change.claims:
        connection.execute(
            claims.insert().values(
                table_id=table_id,
                seat=claim.seat,
                token_hash=hashed(claim.token),
                player_hash=claim.player and hashed(claim.player),
                listed=True,
            )
        )
