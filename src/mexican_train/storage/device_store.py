"""Keeps which devices belong to each player, and the links that let in another.

`docs/who-is-who.md` has the model. Keys and secrets come here as hashes. The first release had one
key for all of a player's devices, which was also their personal link. That is a *shared* key.
A *vouched* device was let in by the server's own computer, and not by its player.
"""

from collections.abc import Collection
from time import time
from typing import Literal, NamedTuple, TypedDict

import sqlalchemy as sql

from mexican_train.rules.messages import Message
from mexican_train.storage.database import transaction
from mexican_train.storage.schema import BELONGINGS, any_row_in, devices, personal_links
from mexican_train.storage.visitor import Visitor, hashed

# "shared" stands for all the devices that still have a shared key.
Kind = Literal[
    "iphone", "ipad", "android", "mac", "windows", "chromebook", "other", "shared", "vouched"
]
Recovery = Literal["none", "made", "shared"]
LINK_MINUTES = 15  # By judgment, time enough to fetch a tablet or to open a message.
ONLY_VOUCHED = Message(
    "player.only_vouched",
    "This device was let in from the game's computer, so it can't do that. "
    "Use a device that had your games before it.",
)


class Owner(NamedTuple):
    player: str
    signed_out: bool
    is_vouched: bool = False


class Device(TypedDict):
    id: str
    kind: Kind
    linked_at: float | None


def device_id(key_hash: str) -> str:
    """A name for a device that gives nothing away, as a first key's hash is its player's own."""
    return hashed(key_hash)[:16]


class DeviceStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def owners(self, key_hashes: Collection[str]) -> dict[str, Owner]:
        query = sql.select(devices).where(devices.c.key_hash.in_(key_hashes))
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(query).all()
        found = {
            row.key_hash: Owner(row.player_hash, row.signed_out, row.kind == "vouched")
            for row in rows
        }
        return {key: found.get(key, Owner(key, signed_out=False)) for key in key_hashes}

    def sign_outs(self) -> int:
        """How many there have ever been."""
        with transaction(self._engine, writes=False) as connection:
            return connection.scalar(sql.select(sql.func.count()).where(devices.c.signed_out)) or 0

    def is_signed_out(self, player: str, device: str) -> bool:
        query = sql.select(devices.c.key_hash).where(
            devices.c.player_hash == player, devices.c.signed_out
        )
        with transaction(self._engine, writes=False) as connection:
            return device in map(device_id, connection.scalars(query).all())

    def note_first(self, key_hash: str, kind: Kind) -> None:
        """Lists a player's first device, unless the key is listed already."""
        with transaction(self._engine, writes=True, lock=key_hash) as connection:
            if not _listed_owner(connection, key_hash):
                _add(connection, key_hash, key_hash, kind)

    def replace_shared(self, shared_hash: str, key_hash: str, kind: Kind) -> None:
        """Gives a device that came with a shared key a key of its own."""
        with transaction(self._engine, writes=True, lock=shared_hash) as connection:
            _note_shared(connection, shared_hash)
            if not _listed_owner(connection, key_hash):
                _add(connection, key_hash, shared_hash, kind)

    def note_shared_link(self, shared_hash: str) -> None:
        """The first release stored no keys. So one is taken as real if its player has anything."""
        with transaction(self._engine, writes=True, lock=shared_hash) as connection:
            if connection.scalar(any_row_in(BELONGINGS, [shared_hash])):
                _note_shared(connection, shared_hash)

    def of(self, player: str) -> list[Device]:
        """Those that are signed in. The ones that came by a link are last, in order."""
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(sql.select(devices).where(_signed_in(player))).all()
        return [
            Device(id=device_id(row.key_hash), kind=row.kind, linked_at=row.linked_at)
            for row in sorted(rows, key=lambda row: (row.linked_at or 0, row.key_hash))
        ]

    def has_vouched_device(self, visitor: Visitor) -> bool:
        """Whether the visitor's player has one. A vouched device can't judge, and isn't told."""
        if visitor.player is None or visitor.player in visitor.vouched_as:
            return False
        return any(device["kind"] == "vouched" for device in self.of(visitor.player))

    def sign_out(self, player: str, device: str) -> None:
        """It may have made links that are still unopened, so those are all void too."""
        with transaction(self._engine, writes=True, lock=player) as connection:
            chosen = _device_of(connection, player, device)
            if connection.execute(devices.update().where(chosen).values(signed_out=True)).rowcount:
                connection.execute(_links_of(player, lasting=False))

    def adopt(self, player: str, device: str) -> None:
        """The player says that a vouched device is their own, so it becomes like any other."""
        with transaction(self._engine, writes=True, lock=player) as connection:
            chosen = _device_of(connection, player, device), devices.c.kind == "vouched"
            connection.execute(devices.update().where(*chosen).values(kind="other"))

    def add_link(self, player: str, secret_hash: str) -> None:
        now = time()
        row = {"secret_hash": secret_hash, "player_hash": player}
        with transaction(self._engine, writes=True) as connection:
            connection.execute(personal_links.delete().where(personal_links.c.lapses_at <= now))
            connection.execute(
                personal_links.insert(), row | {"lapses_at": now + 60 * LINK_MINUTES}
            )

    def set_recovery(self, player: str, secret_hash: str | None) -> None:
        """Cancels the player's recovery link, and keeps this one in its place if one is given."""
        with transaction(self._engine, writes=True, lock=player) as connection:
            connection.execute(_links_of(player, lasting=True))
            if secret_hash:
                row = {"secret_hash": secret_hash, "player_hash": player}
                connection.execute(personal_links.insert(), row)

    def recovery_of(self, player: str) -> Recovery:
        query = sql.select(personal_links.c.secret_hash).where(
            personal_links.c.player_hash == player, personal_links.c.lapses_at.is_(None)
        )
        with transaction(self._engine, writes=False) as connection:
            secret_hash = connection.scalar(query)
        return "none" if secret_hash is None else "shared" if secret_hash == player else "made"

    def open_link(self, secret_hash: str, key_hash: str, kind: Kind) -> str | None:
        """Lets a device in with a new key, and returns its player. None if the link is void."""
        link, now = personal_links.c.secret_hash == secret_hash, time()
        with transaction(self._engine, writes=True, lock=secret_hash) as connection:
            if player := _listed_owner(connection, key_hash):
                return player  # The link has let it in already, and the reply was lost.
            row = connection.execute(sql.select(personal_links).where(link)).first()
            if row is None or (row.lapses_at is not None and row.lapses_at <= now):
                return None
            if row.lapses_at is not None:
                connection.execute(personal_links.delete().where(link))
            _add(connection, key_hash, row.player_hash, kind, linked_at=now)
        return str(row.player_hash)


def _signed_in(player: str) -> sql.ColumnElement[bool]:
    return (devices.c.player_hash == player) & ~devices.c.signed_out


def _device_of(connection: sql.Connection, player: str, device: str) -> sql.ColumnElement[bool]:
    keys = connection.scalars(sql.select(devices.c.key_hash).where(_signed_in(player)))
    return devices.c.key_hash.in_([key for key in keys if device_id(key) == device])


def _links_of(player: str, *, lasting: bool) -> sql.Delete:
    lasts = personal_links.c.lapses_at.is_(None)
    return personal_links.delete().where(
        personal_links.c.player_hash == player, lasts if lasting else ~lasts
    )


def _listed_owner(connection: sql.Connection, key_hash: str) -> str | None:
    query = sql.select(devices.c.player_hash).where(devices.c.key_hash == key_hash)
    return connection.execute(query).scalar_one_or_none()


def _add(
    connection: sql.Connection,
    key_hash: str,
    player: str,
    kind: Kind,
    linked_at: float | None = None,
) -> None:
    row = {"key_hash": key_hash, "player_hash": player, "kind": kind, "linked_at": linked_at}
    connection.execute(devices.insert(), row | {"signed_out": False})


def _note_shared(connection: sql.Connection, shared_hash: str) -> None:
    """The first time that it is met, a shared key becomes its player's recovery link."""
    if not _listed_owner(connection, shared_hash):
        _add(connection, shared_hash, shared_hash, "shared")
        row = {"secret_hash": shared_hash, "player_hash": shared_hash}
        connection.execute(personal_links.insert(), row)
