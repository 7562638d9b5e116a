"""Opens the database, and brings its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from mexican_train.rules.errors import BadInputError, MexicanTrainError

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_SECONDS = 5
WRITES = "mexican_train_writes"


class StorageError(MexicanTrainError):
    """The database can't be read or written just now. Nothing was changed."""


def open_database(url: str | None = None) -> sql.Engine:
    """With no URL, a SQLite file in the user's data folder."""
    path = _file_of(url) if url else user_data_path("mexican-train", appauthor=False) / "games.db"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Can't make the folder {path.parent}: {error.strerror}.") from error
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(path)), connect_args={"timeout": LOCK_WAIT_SECONDS}
    )
    sql.event.listen(engine, "connect", _configure)
    sql.event.listen(engine, "begin", _begin)
    try:
        _migrate(engine)
    except StorageError as error:
        engine.dispose()
        raise StorageError(f"Can't open {path}. {error}") from error
    return engine


@contextmanager
def transaction(
    engine: sql.Engine, *, writes: bool, turn: str | None = None
) -> Iterator[sql.Connection]:
    """Writers with the same `turn` go one at a time, so each may rely on what it has read."""
    try:
        with engine.connect() as connection:
            connection.info[WRITES] = writes
            with connection.begin():
                yield connection
    except sql.exc.IntegrityError:
        raise
    except sql.exc.DBAPIError as error:
        raise StorageError(f"The database failed: {error.orig}.") from error


def _file_of(url: str) -> Path:
    if url.startswith("postgres"):
        raise BadInputError("This version keeps games only in SQLite. Use sqlite:///FILE.")
    file = url.removeprefix("sqlite:///")
    if file in (url, "", ":memory:"):
        raise BadInputError("The database must be given as sqlite:///FILE.")
    return Path(file).expanduser()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `_begin` takes over from the driver's own BEGIN.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: sql.Connection) -> None:
    # A writer that takes its lock at the start waits its turn. One that upgrades later just fails.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.info.get(WRITES) else "BEGIN")


def _migrate(engine: sql.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with transaction(engine, writes=True) as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise StorageError(
                "It was written by a newer version of Mexican Train, or by another program."
            ) from error
