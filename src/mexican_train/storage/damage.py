"""Damage: stored data that can't be read. It is logged once, and all that is undamaged goes on."""

import logging
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar
from weakref import WeakSet

import sqlalchemy as sql

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.messages import Message
from mexican_train.storage.engines import is_postgres, name_of_database

DAMAGED = Message(
    "storage.damaged",
    "Part of the file where games are saved is damaged. "
    "Tell whoever runs the server: its log says how to restore it.",
)
RESTORE_POSTGRES = (
    "To restore it, stop every server and load a backup: "
    "pg_restore --clean --dbname={name} backup.dump"
)
RESTORE_SQLITE = (
    "To restore it, stop the server, move that file away along with any -wal and -shm files beside "
    "it, and put a backup in its place, under the same name. If you have no backup, first make "
    'one from all that is sound: "{python}" -m mexican_train salvage "{name}"'
)
# The errors that damaged data can raise when it is parsed, checked or replayed.
DATA_ERRORS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)

Row = TypeVar("Row")
Read = TypeVar("Read")

log = logging.getLogger(__name__)
_damaged: WeakSet[sql.Engine] = WeakSet()
_noting = threading.Lock()


class DamagedError(MexicanTrainError):
    """Unlike a `StorageError`, trying again won't help, and it has been logged already."""

    def __init__(self) -> None:
        super().__init__(DAMAGED)


def is_damaged(engine: sql.Engine) -> bool:
    """Whether this server has met any damage since it started."""
    return engine in _damaged


def note_damage(engine: sql.Engine, sign: str) -> None:
    """Logs the first damage that is found, with how to restore the database."""
    with _noting:
        if engine not in _damaged:
            _damaged.add(engine)
            log.error(
                "Part of %s is damaged (%.150r). %s",
                name_of_database(engine),
                sign,
                how_to_restore(engine),
            )


def how_to_restore(engine: sql.Engine) -> str:
    name = str(engine.url.database)
    if is_postgres(engine):
        return RESTORE_POSTGRES.format(name=name)
    return RESTORE_SQLITE.format(python=sys.executable, name=name)


@contextmanager
def catch_damage(engine: sql.Engine, what: str) -> Iterator[None]:
    """Turns errors into `DamagedError`. Wrap only code whose sole input is stored data."""
    try:
        yield
    except DATA_ERRORS as fault:
        note_damage(engine, f"{what}: {fault}")
        raise DamagedError from fault


def skip_damaged(
    engine: sql.Engine, what: str, rows: Iterable[Row], read: Callable[[Row], Read]
) -> list[Read]:
    """Reads each row, and leaves out those that are damaged."""
    found = []
    for row in rows:
        with suppress(DamagedError), catch_damage(engine, what):
            found.append(read(row))
    return found
