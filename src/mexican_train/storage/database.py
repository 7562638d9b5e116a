"""Opens the database, and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.storage.engines import WRITES, engine_for, is_shared, place_of
from mexican_train.storage.visitor import hashed

MIGRATIONS = Path(__file__).parent / "migrations"
STORED_REVISION = sql.text("SELECT version_num FROM alembic_version")

FULL = "The server's disk is full, so nothing can be saved."
LOCKED = "The server's database is locked by another program."
UNWRITABLE = "The server can't write to its disk, which may be full."
READ_ONLY = "The server's database is read-only."
# By SQLite's name for the fault, or PostgreSQL's SQLSTATE.
CAUSES = {
    "SQLITE_FULL": FULL,
    "53100": FULL,
    "SQLITE_BUSY": LOCKED,
    "55P03": LOCKED,
    "SQLITE_IOERR": UNWRITABLE,
    "58030": UNWRITABLE,
    "SQLITE_READONLY": READ_ONLY,
    "25006": READ_ONLY,
}


class StorageError(MexicanTrainError):
    """The database can't be read or written just now. Its own words are in `__cause__`."""


def open_database(url: str | None = None) -> sql.Engine:
    """With no URL, a SQLite file in the user's data folder."""
    engine = engine_for(url)
    try:
        if not _is_up_to_date(engine):
            _migrate(engine)
    except (StorageError, UnicodeError) as error:  # A host's name may be one that can't be sent.
        engine.dispose()
        raise StorageError(f"Can't open {place_of(engine)}: {reason_for(error)}.") from error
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
                if turn and is_shared(engine):
                    lock = sql.func.pg_advisory_xact_lock(sql.func.hashtext(hashed(turn)))
                    connection.execute(sql.select(lock))
                yield connection
    except sql.exc.IntegrityError:
        raise
    except (sql.exc.DBAPIError, sql.exc.TimeoutError) as error:
        fault = getattr(error, "orig", error)
        raise StorageError(f"{_cause(fault)} Your game is safe. Try again soon.") from fault


def reason_for(error: Exception) -> str:
    """For whoever runs the server. It may name hosts and files, so players aren't shown it."""
    return str(error.__cause__ or error).partition("\n")[0].rstrip(".")


def _cause(fault: object) -> str:
    name = getattr(fault, "sqlite_errorname", None) or getattr(fault, "sqlstate", None) or ""
    return CAUSES.get("_".join(name.split("_")[:2]), "The server can't reach its database.")


def _is_up_to_date(engine: sql.Engine) -> bool:
    """Revisions are numbered from 1. Asking Alembic would add its import to every start."""
    latest = str(len(list(MIGRATIONS.glob("versions/*.py"))))
    with transaction(engine, writes=False) as connection:
        versioned = sql.inspect(connection).has_table("alembic_version")
        return versioned and connection.scalar(STORED_REVISION) == latest


def _migrate(engine: sql.Engine) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with transaction(engine, writes=True, turn="migration") as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StorageError(
                "it was written by a newer version of Mexican Train, or by another program"
            ) from None
