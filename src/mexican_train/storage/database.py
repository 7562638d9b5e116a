"""Opens and migrates the database, runs transactions, and turns the driver's errors into ours."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.rules.messages import Message
from mexican_train.storage.damage import DamagedError, how_to_restore, is_damaged, note_damage
from mexican_train.storage.engines import WRITES, engine_for, is_postgres, name_of_database
from mexican_train.storage.visitor import hashed

MIGRATIONS = Path(__file__).parent / "migrations"
STORED_REVISION = sql.text("SELECT version_num FROM alembic_version")

UNREACHABLE = Message("storage.unreachable", "The server can't reach its database.")
FULL = Message("storage.disk_full", "The server's disk is full, so nothing can be saved.")
LOCKED = Message("storage.locked", "The server's database is locked by another program.")
UNWRITABLE = Message("storage.unwritable", "The server can't write to its disk, which may be full.")
READ_ONLY = Message("storage.read_only", "The server's database is read-only.")
# Each cause is found by SQLite's name for the error, or by PostgreSQL's SQLSTATE.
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
# The errors that mean damage. Our statements never vary, so a missing table or column is one too.
DAMAGE = (
    *("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR_CORRUPTFS", "SQLITE_ERROR"),
    *("XX001", "XX002", "42P01", "42703"),
)
FAULTS = (sql.exc.DBAPIError, sql.exc.TimeoutError, UnicodeError)


class StorageError(MexicanTrainError):
    """The database can't be read or written just now. The driver's error is `__cause__`."""


def open_database(url: str | None = None) -> sql.Engine:
    """Brings its schema up to date. With no URL, it is a SQLite file in the user's data folder."""
    engine = engine_for(url)
    try:
        if not _is_up_to_date(engine):
            _migrate(engine)
    except (StorageError, *FAULTS) as error:
        engine.dispose()
        message = f"Can't open {name_of_database(engine)}: {_first_line(_fault_in(error))}."
        if _is_damage(_fault_in(error)):
            message += f" If it held your games, it is damaged. {how_to_restore(engine)}"
        raise StorageError(message) from error
    return engine


@contextmanager
def transaction(
    engine: sql.Engine, *, writes: bool, lock: str | None = None
) -> Iterator[sql.Connection]:
    """Writers that name the same `lock` go one at a time, so each may rely on what it has read.

    That takes an advisory lock in PostgreSQL. SQLite runs all of its writers one at a time anyway.
    """
    try:
        with _begun(engine, writes=writes, lock=lock) as connection:
            yield connection
    except sql.exc.IntegrityError:
        raise
    except FAULTS as error:
        fault = _fault_in(error)
        if _is_damage(fault):
            note_damage(engine, _first_line(fault))
            raise DamagedError from fault
        # SQLite's extended names, such as SQLITE_IOERR_WRITE, are cut to their first two words.
        cause = CAUSES.get("_".join(_name_of(fault).split("_")[:2]), UNREACHABLE)
        raise StorageError(_try_again(cause, safe=not is_damaged(engine))) from fault


def look_for_damage(engine: sql.Engine) -> None:
    """Reads the whole of a SQLite file, which holds up no writer. PostgreSQL has no such check."""
    if not is_postgres(engine):
        with transaction(engine, writes=False) as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            note_damage(engine, verdict.splitlines()[-1])


def reason_for(error: StorageError) -> str:
    """The driver's words, for the log. They may name hosts and files, so no player sees them."""
    return _first_line(error.__cause__ or error)


@contextmanager
def _begun(
    engine: sql.Engine, *, writes: bool, lock: str | None = None
) -> Iterator[sql.Connection]:
    with engine.connect() as connection:
        connection.info[WRITES] = writes
        with connection.begin():
            if lock and is_postgres(engine):
                take_lock = sql.func.pg_advisory_xact_lock(sql.func.hashtext(hashed(lock)))
                connection.execute(sql.select(take_lock))
            yield connection


def _try_again(cause: Message, *, safe: bool) -> Message:
    if safe:
        return Message(
            "storage.safe_try_again", "{cause} Your game is safe. Try again soon.", cause=cause
        )
    return Message("storage.try_again", "{cause} Try again soon.", cause=cause)


def _fault_in(error: Exception) -> Exception:
    return getattr(error, "orig", error)


def _first_line(fault: BaseException) -> str:
    return str(fault).partition("\n")[0].rstrip(".")


def _name_of(fault: Exception) -> str:
    return getattr(fault, "sqlite_errorname", None) or getattr(fault, "sqlstate", None) or ""


def _is_damage(fault: Exception) -> bool:
    # A driver can't decode a damaged value, or an error that quotes one.
    return isinstance(fault, UnicodeDecodeError) or _name_of(fault).startswith(DAMAGE)


def _is_up_to_date(engine: sql.Engine) -> bool:
    """Revisions are numbered from 1. Asking Alembic would add its import to every start."""
    latest = str(len(list(MIGRATIONS.glob("versions/*.py"))))
    with _begun(engine, writes=False) as connection:
        versioned = sql.inspect(connection).has_table("alembic_version")
        return versioned and connection.scalar(STORED_REVISION) == latest


def _migrate(engine: sql.Engine) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _begun(engine, writes=True, lock="migration") as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StorageError(
                "it was written by a newer version of Mexican Train, or by another program"
            ) from None
