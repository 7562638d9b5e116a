"""Keeps score pads. `pads/rights.py` says who may change one."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sql

from mexican_train.rules.errors import BadInputError, MexicanTrainError
from mexican_train.rules.messages import Message
from mexican_train.storage.damage import catch_damage, skip_damaged
from mexican_train.storage.database import transaction
from mexican_train.storage.schema import pads
from mexican_train.storage.shapes import as_text, checked, is_plain_id, parsed
from mexican_train.storage.visitor import Visitor

MAX_LISTED = 50  # By judgment, about a year of weekly games. Older pads open by their addresses.
# This and a club's id stand in a pad's `player_hash`, so that no player has begun it.
OF_A_CLUB = "club:"
_HAS_A_KEEPER = ~pads.c.player_hash.startswith(OF_A_CLUB)

NOT_YOURS = Message("pad.not_yours", "Only the one who keeps this score pad can change it.")

Content = dict[str, Any]
Row = sql.Row[*tuple[Any, ...]]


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
    yours: bool  # Whether the visitor began it.


class PadStore:
    def __init__(self, engine: sql.Engine, check: Callable[[Content], object] = dict) -> None:
        """`check` is given each pad as it is read, and raises if the pad is damaged."""
        self._engine = engine
        self._check = check

    def add(self, pad_id: str, visitor: Visitor, content: Content) -> StoredPad:
        if visitor.player is None:
            raise BadInputError(
                Message(
                    "pad.needs_cookies",
                    "A score pad can be kept only by a browser that allows cookies.",
                )
            )
        row = {"id": pad_id, "player_hash": visitor.player, "begun_at": time.time()}
        with transaction(self._engine, writes=True) as connection:
            connection.execute(pads.insert().values(version=0, pad=content, **row))
            return self._stored(_one(connection, _seen_by(visitor), pad_id))

    def read(self, pad_id: str, visitor: Visitor) -> StoredPad:
        with transaction(self._engine, writes=False) as connection:
            return self._stored(_one(connection, _seen_by(visitor), pad_id))

    def kept_by(self, visitor: Visitor) -> list[StoredPad]:
        """The pads that the visitor keeps, the newest first."""
        query = _seen_by(visitor).where(_keeps(visitor)).order_by(pads.c.begun_at.desc())
        with transaction(self._engine, writes=False) as connection:
            return skip_damaged(
                self._engine,
                "a score pad",
                connection.execute(query.limit(MAX_LISTED)),
                self._read,
            )

    def latest_of_others(self, visitor: Visitor) -> list[StoredPad]:
        """The newest pad of each other player who keeps any, the newest first."""
        keeper, begun_at = pads.c.player_hash, sql.func.max(pads.c.begun_at)
        newest = (
            sql.select(keeper, begun_at)
            .where(_HAS_A_KEEPER, ~_keeps(visitor))
            .group_by(keeper)
            .order_by(begun_at.desc())
            .limit(MAX_LISTED)
            .correlate(None)
        )
        query = _seen_by(visitor).where(sql.tuple_(keeper, pads.c.begun_at).in_(newest))
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(query.order_by(pads.c.begun_at.desc()))
            return skip_damaged(self._engine, "a score pad", rows, self._read)

    def keeper_of(self, pad_id: str) -> str:
        query = sql.select(pads.c.player_hash).where(_HAS_A_KEEPER)
        with transaction(self._engine, writes=False) as connection:
            return str(_one(connection, query, pad_id).player_hash)

    def change(
        self, pad_id: str, visitor: Visitor, changed: Callable[[StoredPad], Content]
    ) -> StoredPad:
        """`changed` gives the new content, or raises to refuse."""
        with transaction(self._engine, writes=True) as connection:
            stored = self._stored(_locked(connection, pad_id, visitor))
            if (content := changed(stored)) == stored.content:
                return stored
            stored = replace(stored, version=stored.version + 1, content=content)
            update = pads.update().where(pads.c.id == pad_id)
            connection.execute(update.values(version=stored.version, pad=stored.content))
            return stored

    def remove(self, pad_id: str, visitor: Visitor) -> None:
        """For whoever began it. It reads none of the pad, so that a damaged one can go."""
        with transaction(self._engine, writes=True) as connection:
            if not _locked(connection, pad_id, visitor).yours:
                raise NotYourPadError(NOT_YOURS)
            connection.execute(pads.delete().where(pads.c.id == pad_id))

    def _stored(self, row: Row) -> StoredPad:
        with catch_damage(self._engine, "a score pad"):
            return self._read(row)

    def _read(self, row: Row) -> StoredPad:
        self._check(content := parsed(row.pad))
        begun_at, version = checked(row.begun_at, float), checked(row.version, int)
        return StoredPad(row.id, begun_at, version, content, row.yours)


def _keeps(visitor: Visitor) -> sql.ColumnElement[bool]:
    """Unlike a game, a pad isn't shared with other local browsers, which may be second screens."""
    return visitor.owns(pads.c.player_hash, sql.false())


def _seen_by(visitor: Visitor) -> sql.Select[*tuple[Any, ...]]:
    yours = _keeps(visitor).label("yours")
    return sql.select(pads.c.id, pads.c.begun_at, pads.c.version, as_text(pads.c.pad), yours)


def _one(connection: sql.Connection, query: sql.Select[*tuple[Any, ...]], pad_id: str) -> Row:
    query = query.where(pads.c.id == pad_id)
    row = connection.execute(query).first() if is_plain_id(pad_id) else None
    if row is None:
        raise NoSuchPadError(Message("pad.not_found", "There is no score pad at this address."))
    return row


def _locked(connection: sql.Connection, pad_id: str, visitor: Visitor) -> Row:
    """The row stays locked, so that two changes at once, through any servers, both count."""
    return _one(connection, _seen_by(visitor).with_for_update(), pad_id)
