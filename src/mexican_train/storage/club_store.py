"""Keeps clubs, each as one row of JSON, and their score pads. It doesn't judge who may ask."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sql

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.messages import Message
from mexican_train.storage.damage import catch_damage, skip_damaged
from mexican_train.storage.database import transaction
from mexican_train.storage.pad_store import OF_A_CLUB, Content
from mexican_train.storage.schema import club_players, clubs, pads
from mexican_train.storage.shapes import as_text, checked, is_plain_id, parsed

_EVERY_CLUB = sql.select(clubs.c.id, as_text(clubs.c.club))
MAX_LISTED = 50  # By judgment, it is more than one computer at home or in a hall would keep.

Read = TypeVar("Read")


class NoSuchClubError(MexicanTrainError):
    """The club, or the night or season that was asked for, can't be found."""


class ClubRows:
    """One club's rows, within a transaction. In one that writes, whatever is read stays locked."""

    def __init__(self, connection: sql.Connection, club_id: str, *, writes: bool) -> None:
        self.id, self._connection, self._writes = club_id, connection, writes
        self._its_row = clubs.c.id == club_id
        self._its_pads = pads.c.player_hash == OF_A_CLUB + club_id

    def stamp(self) -> str:
        """It changes whenever the club or any of its pads does."""
        of_pads = sql.select(sql.func.sum(pads.c.version)).where(self._its_pads).scalar_subquery()
        version, of_its_pads = self._one(sql.select(clubs.c.version, of_pads))
        return f"{version}.{of_its_pads or 0}"

    def club(self, read: Callable[[Content], Read]) -> Read:
        row = self._one(self._locking(sql.select(clubs.c.version, as_text(clubs.c.club))))
        with catch_damage(self._connection.engine, "a club"):
            checked(row.version, int)
            return read(parsed(row.club))

    def pad_versions(self) -> dict[str, int]:
        query = sql.select(pads.c.id, pads.c.version).where(self._its_pads)
        return {row.id: row.version for row in self._connection.execute(query)}

    def pads(self, pad_ids: Collection[str], read: Callable[[Content], Read]) -> dict[str, Read]:
        """It leaves out any that is damaged or lost."""
        query = sql.select(pads.c.id, as_text(pads.c.pad)).where(pads.c.id.in_(pad_ids))
        rows = self._connection.execute(self._locking(query.where(self._its_pads)))
        found = skip_damaged(
            self._connection.engine, "a score pad", rows, lambda r: (r.id, read(parsed(r.pad)))
        )
        return dict(found)

    def add(self, content: Content, players: set[str]) -> None:
        self._connection.execute(clubs.insert().values(id=self.id, version=0, club=content))
        self._list_for(players)

    def save(self, content: Content, players: set[str]) -> None:
        update = clubs.update().where(self._its_row)
        self._connection.execute(update.values(version=clubs.c.version + 1, club=content))
        self._list_for(players)

    def remove(self) -> None:
        self._connection.execute(pads.delete().where(self._its_pads))
        self._list_for(set())
        self._connection.execute(clubs.delete().where(self._its_row))

    def add_pad(self, pad_id: str, content: Content) -> None:
        row = {"id": pad_id, "player_hash": OF_A_CLUB + self.id, "begun_at": time.time()}
        self._connection.execute(pads.insert().values(version=0, pad=content, **row))

    def save_pad(self, pad_id: str, content: Content) -> None:
        update = pads.update().where(self._its_pads, pads.c.id == pad_id)
        self._connection.execute(update.values(version=pads.c.version + 1, pad=content))

    def resend_pads(self, pad_ids: Collection[str]) -> None:
        """Has whoever follows these pads fetch them again."""
        update = pads.update().where(self._its_pads, pads.c.id.in_(pad_ids))
        self._connection.execute(update.values(version=pads.c.version + 1))

    def remove_pads(self, pad_ids: Collection[str]) -> None:
        self._connection.execute(pads.delete().where(self._its_pads, pads.c.id.in_(pad_ids)))

    def _list_for(self, players: set[str]) -> None:
        self._connection.execute(club_players.delete().where(club_players.c.club_id == self.id))
        if rows := [{"club_id": self.id, "player_hash": player} for player in players]:
            self._connection.execute(club_players.insert(), rows)

    def _locking(self, query: sql.Select[*tuple[Any, ...]]) -> sql.Select[*tuple[Any, ...]]:
        return query.with_for_update() if self._writes else query

    def _one(self, query: sql.Select[*tuple[Any, ...]]) -> sql.Row[*tuple[Any, ...]]:
        query = query.where(self._its_row)
        row = self._connection.execute(query).first() if is_plain_id(self.id) else None
        if row is None:
            raise NoSuchClubError(
                Message(
                    "club.not_found",
                    "There is no club at this address. Ask for the link to be sent again.",
                )
            )
        return row


class ClubStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    @contextmanager
    def rows_of(self, club_id: str, *, writes: bool) -> Iterator[ClubRows]:
        with transaction(self._engine, writes=writes) as connection:
            yield ClubRows(connection, club_id, writes=writes)

    def listed_for(
        self, players: Collection[str], read: Callable[[Content], Read]
    ) -> dict[str, Read]:
        theirs = sql.select(club_players.c.club_id).where(club_players.c.player_hash.in_(players))
        return self._read(_EVERY_CLUB.where(clubs.c.id.in_(theirs)), read)

    def most_used(self, read: Callable[[Content], Read]) -> dict[str, Read]:
        """Anybody's clubs, those that have been changed most often first."""
        return self._read(_EVERY_CLUB.order_by(clubs.c.version.desc()).limit(MAX_LISTED), read)

    def club_with_pad(self, pad_id: str) -> str | None:
        """The id of the club that this pad belongs to, if any."""
        if not is_plain_id(pad_id):
            return None
        with transaction(self._engine, writes=False) as connection:
            owner = connection.scalar(sql.select(pads.c.player_hash).where(pads.c.id == pad_id))
        is_a_clubs = isinstance(owner, str) and owner.startswith(OF_A_CLUB)
        return str(owner).removeprefix(OF_A_CLUB) if is_a_clubs else None

    def _read(
        self, query: sql.Select[*tuple[Any, ...]], read: Callable[[Content], Read]
    ) -> dict[str, Read]:
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(query)
            found = skip_damaged(
                self._engine, "a club", rows, lambda r: (r.id, read(parsed(r.club)))
            )
        return dict(found)
