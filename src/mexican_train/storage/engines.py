"""Turns a database's URL into an engine, with the settings that each connection needs."""

import os
import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from platformdirs import user_data_path

from mexican_train.rules.errors import BadInputError, quoted

# How long to wait for a lock or a connection. By judgment, any usual write ends well within it, and
# a player is still there to read the refusal.
LOCK_WAIT_SECONDS = 5
URL_FORMS = "The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME."
# Keys of a connection's `info`: whether it will write, and whether its database isn't in UTF-8.
WRITES, NOT_UTF8 = "mexican_train_writes", "mexican_train_narrow"
SET_UNLESS_GIVEN = (
    "SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s AND source <> 'client'"
)


def engine_for(url: str | None) -> sql.Engine:
    """With no URL, the database is a SQLite file in the user's data folder."""
    try:
        if url and url.startswith(("postgresql://", "postgres://")):
            return _postgres(url)
        return _sqlite(_file_of(url) if url else _usual_file())
    except BadInputError:
        raise
    except (ValueError, sql.exc.ArgumentError):
        raise BadInputError(URL_FORMS) from None  # The error would repeat the password.


def is_postgres(engine: sql.Engine) -> bool:
    return engine.dialect.name == "postgresql"


def name_of_database(engine: sql.Engine) -> str:
    if is_postgres(engine):
        return f"the database {engine.url.database} on {engine.url.host or 'this machine'}"
    return str(engine.url.database)


def _postgres(url: str) -> sql.Engine:
    if not find_spec("psycopg"):
        raise BadInputError('PostgreSQL needs the extra "postgres": pip install ".[postgres]"')
    # Encoding the URL raises now for any character that the driver couldn't send later.
    address = sql.make_url(url.encode().decode()).set(drivername="postgresql+psycopg")
    wait = LOCK_WAIT_SECONDS
    usual = {
        "connect_timeout": wait,
        # A database that vanishes without a word is given up on in seconds, not hours.
        "keepalives_idle": wait,
        "keepalives_interval": wait,
        "tcp_user_timeout": 3000 * wait,  # Three waits, in milliseconds.
    }
    unless_given = {name: value for name, value in usual.items() if name not in address.query}
    engine = sql.create_engine(
        address,
        # Without an encoding, the driver would return bytes from a database in SQL_ASCII.
        connect_args={**unless_given, "client_encoding": "UTF8"},
        pool_pre_ping=True,
        pool_timeout=wait,
        hide_parameters=True,
    )
    sql.event.listen(engine, "connect", _configure_postgres)
    return engine


def _configure_postgres(connection: Any, record: sql.pool.ConnectionPoolEntry) -> None:
    """Sets the timeouts after connecting, since PgBouncer refuses them as startup parameters."""
    connection.execute(SET_UNLESS_GIVEN, (f"{LOCK_WAIT_SECONDS}s", "lock_timeout"))
    connection.execute(SET_UNLESS_GIVEN, ("60s", "idle_in_transaction_session_timeout"))
    connection.commit()
    record.info[NOT_UTF8] = connection.info.parameter_status("server_encoding") != "UTF8"


def _usual_file() -> Path:
    try:
        return user_data_path("mexican-train", appauthor=False) / "games.db"
    except RuntimeError:
        raise BadInputError(
            "There is no home folder to keep games in. Name a file with --database sqlite:///FILE."
        ) from None


def _file_of(url: str) -> Path:
    file = url.removeprefix("sqlite:///")
    if file in (url, "", ":memory:") or b"\0" in os.fsencode(file):
        raise BadInputError(URL_FORMS)
    try:
        return Path(file).expanduser()
    except RuntimeError:
        raise BadInputError(f"There is no home folder for {quoted(Path(file).parts[0])}.") from None


def _sqlite(path: Path) -> sql.Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInputError(f"Can't make the folder {path.parent}: {error.strerror}.") from error
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )
    sql.event.listen(engine, "connect", _configure_sqlite)
    sql.event.listen(engine, "begin", _begin)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `_begin` takes over from the driver's own BEGIN.
    # The driver would fail a whole query for one byte that isn't text.
    connection.text_factory = lambda text: text.decode(errors="replace")
    # On macOS a plain fsync leaves a commit in the drive's cache, where a power cut loses it.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: sql.Connection) -> None:
    # A writer that takes its lock at the start waits its turn. One that upgrades later just fails.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.info.get(WRITES) else "BEGIN")
