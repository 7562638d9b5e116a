"""Copies each row that can still be read from a damaged SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from mexican_train.storage.schema import metadata

# A damaged last page hides where a table ends, so after this many unreadable rows it is taken to
# have ended. The number was chosen by judgment, as far more rows than a few pages hold.
MAX_LOST_IN_A_ROW = 50_000


def copy_rows(damaged: Path, fresh: Path) -> None:
    """`fresh` has the schema already. Rows are copied even if those they refer to are lost."""
    with (
        closing(sqlite3.connect(f"{damaged.resolve().as_uri()}?mode=ro", uri=True)) as source,
        closing(sqlite3.connect(fresh)) as target,
        target,
    ):
        source.text_factory = lambda text: text.decode(errors="replace")
        present = {name for (name,) in source.execute("SELECT name FROM sqlite_master")}
        for name in present & metadata.tables.keys():
            columns = [f'"{column.name}"' for column in metadata.tables[name].columns]
            listed, marks = ", ".join(columns), ", ".join("?" * len(columns))
            insert = f"INSERT OR IGNORE INTO {name} ({listed}) VALUES ({marks})"
            target.executemany(insert, _rows(source, name, listed))


def _rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """Reads the rows one at a time, since a scan would end at the first damaged page."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = lost = 0
    while lost < MAX_LOST_IN_A_ROW:
        try:
            row = source.execute(query, [wanted]).fetchone()
        except sqlite3.DatabaseError:
            wanted, lost = wanted + 1, lost + 1
            continue
        if row is None:
            return
        wanted, lost = max(wanted, row[0]) + 1, 0
        yield list(row[1:])
