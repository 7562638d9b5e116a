"""Ways to damage a database."""

import sqlite3
from contextlib import closing

import sqlalchemy as sql

from mexican_train.storage.engines import engine_for

PAGE_BYTES = 4096


def execute(database, statement, **values):
    engine = engine_for(database)
    with engine.begin() as connection:
        connection.execute(sql.text(statement), values)
    engine.dispose()


def put_nul_in_an_event(seat):
    execute(
        seat.server.database,
        "UPDATE events SET event = substr(event, 1, 20) || char(0) || substr(event, 22) "
        "WHERE table_id = :id AND seq = 1",
        id=seat.id,
    )


def zero_pages(file, first, count=1):
    """A negative `first` counts from the end."""
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with file.open("r+b") as stored:
        stored.seek(first * PAGE_BYTES, 2 if first < 0 else 0)
        stored.write(bytes(count * PAGE_BYTES))
