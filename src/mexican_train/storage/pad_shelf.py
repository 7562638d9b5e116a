"""Keeps score pads. Anyone with a pad's id may read it, and only its keeper may change it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sql

from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.storage.database import transaction
from mexican_train.storage.schema import pads
from mexican_train.storage.visitor import Visitor, hashed

MOST_LISTED = 50

Content = dict[str, Any]


class NoSuchPadError(MexicanTrainError):
    pass


class NotYourPadError(MexicanTrainError):
    pass


@dataclass(frozen=True)
class StoredPad:
    id: str
    begun_at: float
    version: int
    content: Content
    yours: bool


class PadShelf:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def add(self, pad_id: str, visitor: Visitor, content: Content) -> StoredPad:
        if visitor.player is None:
            raise BadInputError("A score pad can be kept only by a browser that allows cookies.")
        row = {"id": pad_id, "player_hash": hashed(visitor.player), "begun_at": time.time()}
        with transaction(self._engine, writes=True) as connection:
            connection.execute(pads.insert().values(version=0, pad=content, **row))
            return _one(connection, _seen_by(visitor), pad_id)

    def read(self, pad_id: str, visitor: Visitor) -> StoredPad:
        with transaction(self._engine, writes=False) as connection:
            return _one(connection, _seen_by(visitor), pad_id)

    def kept_by(self, visitor: Visitor) -> list[StoredPad]:
        """The newest first."""
        query = _seen_by(visitor).where(_keeps(visitor)).order_by(pads.c.begun_at.desc())
        with transaction(self._engine, writes=False) as connection:
            return [StoredPad(*row) for row in connection.execute(query.limit(MOST_LISTED))]

    def change(
        self, pad_id: str, visitor: Visitor, changed: Callable[[Content], Content]
    ) -> StoredPad:
        with transaction(self._engine, writes=True) as connection:
            stored = _locked(connection, pad_id, visitor)
            stored = replace(stored, version=stored.version + 1, content=changed(stored.content))
            update = pads.update().where(pads.c.id == pad_id)
            connection.execute(update.values(version=stored.version, pad=stored.content))
            return stored

    def remove(self, pad_id: str, visitor: Visitor) -> None:
        with transaction(self._engine, writes=True) as connection:
            _locked(connection, pad_id, visitor)
            connection.execute(pads.delete().where(pads.c.id == pad_id))


def _keeps(visitor: Visitor) -> sql.ColumnElement[bool]:
    """Another browser on the server's own machine only follows, as it may be a second screen."""
    return visitor.owns(pads.c.player_hash, sql.false())


def _seen_by(visitor: Visitor) -> sql.Select[*tuple[Any, ...]]:
    return sql.select(pads.c.id, pads.c.begun_at, pads.c.version, pads.c.pad, _keeps(visitor))


def _one(connection: sql.Connection, query: sql.Select[*tuple[Any, ...]], pad_id: str) -> StoredPad:
    # PostgreSQL takes some characters for an error, where SQLite just finds nothing.
    row = connection.execute(query.where(pads.c.id == pad_id)).first() if pad_id.isalnum() else None
    if row is None:
        raise NoSuchPadError("There is no score pad at this address.")
    return StoredPad(*row)


def _locked(connection: sql.Connection, pad_id: str, visitor: Visitor) -> StoredPad:
    """The row stays locked, so that two changes at once, through any servers, both count."""
    stored = _one(connection, _seen_by(visitor).with_for_update(), pad_id)
    if not stored.yours:
        raise NotYourPadError("Only the one who keeps this score pad can change it.")
    return stored
