"""Opens the database, and brings its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import sqlalchemy as sql
from platformdirs import user_data_path

from mexican_train.rules.errors import BadInputError, MexicanTrainError

MIGRATIONS = Path(__file__).parent / "migrations"
STORED_REVISION = sql.text("SELECT version_num FROM alembic_version")
LOCK_WAIT_SECONDS = 5
WRITES = "mexican_train_writes"
URL_FORMS = "The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME."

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
    if url and url.startswith(("postgresql://", "postgres://")):
        engine = _postgres(url)
        place = f"the database {engine.url.database} on {engine.url.host or 'this machine'}"
    else:
        engine = _sqlite(url)
        place = str(engine.url.database)
    try:
        if not _is_up_to_date(engine):
            _migrate(engine)
    except StorageError as error:
        engine.dispose()
        raise StorageError(f"Can't open {place}: {reason_for(error)}.") from error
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
                    lock = sql.func.pg_advisory_xact_lock(sql.func.hashtext(turn))
                    connection.execute(sql.select(lock))
                yield connection
    except sql.exc.IntegrityError:
        raise
    except (sql.exc.DBAPIError, sql.exc.TimeoutError) as error:
        fault = getattr(error, "orig", error)
        raise StorageError(f"{_cause(fault)} Your game is safe. Try again soon.") from fault


def is_shared(engine: sql.Engine) -> bool:
    """Whether the database can pass word between several servers."""
    return engine.dialect.name == "postgresql"


def reason_for(error: StorageError) -> str:
    """For whoever runs the server. It may name hosts and files, so players aren't shown it."""
    return str(error.__cause__ or error).partition("\n")[0].rstrip(".")


def _cause(fault: object) -> str:
    name = getattr(fault, "sqlite_errorname", None) or getattr(fault, "sqlstate", None) or ""
    return CAUSES.get("_".join(name.split("_")[:2]), "The server can't reach its database.")


def _postgres(url: str) -> sql.Engine:
    if not find_spec("psycopg"):
        raise BadInputError('PostgreSQL needs the extra "postgres": pip install ".[postgres]"')
    try:
        address = sql.make_url(url).set(drivername="postgresql+psycopg")
    except (ValueError, sql.exc.ArgumentError):
        raise BadInputError(URL_FORMS) from None  # The error would repeat the password.
    wait = LOCK_WAIT_SECONDS
    usual = {
        "connect_timeout": wait,
        # A database that vanishes without a word is given up on in seconds, not hours.
        "keepalives_idle": wait,
        "keepalives_interval": wait,
        "tcp_user_timeout": 3000 * wait,
        "options": f"-c lock_timeout={wait}s -c idle_in_transaction_session_timeout=60s",
    }
    return sql.create_engine(
        address,
        connect_args={name: value for name, value in usual.items() if name not in address.query},
        pool_pre_ping=True,
        pool_timeout=wait,
        hide_parameters=True,
    )


def _sqlite(url: str | None) -> sql.Engine:
    path = _file_of(url) if url else user_data_path("mexican-train", appauthor=False) / "games.db"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"Can't make the folder {path.parent}: {error.strerror}.") from error
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )
    sql.event.listen(engine, "connect", _configure)
    sql.event.listen(engine, "begin", _begin)
    return engine


def _file_of(url: str) -> Path:
    file = url.removeprefix("sqlite:///")
    if file in (url, "", ":memory:"):
        raise BadInputError(URL_FORMS)
    return Path(file).expanduser()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `_begin` takes over from the driver's own BEGIN.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: sql.Connection) -> None:
    # A writer that takes its lock at the start waits its turn. One that upgrades later just fails.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.info.get(WRITES) else "BEGIN")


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
