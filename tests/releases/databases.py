"""Databases as SQL text, which is small and can be read."""

import re
import sqlite3
import subprocess
from contextlib import closing

import psycopg


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        return "\n".join(database.iterdump()) + "\n"


def restore_sqlite(dump, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text("utf-8"))
    return f"sqlite:///{path}"


def dump_postgresql(url):
    command = ["pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    # Comments, blank lines, and what only psql or one version of the server understands.
    return re.sub(r"^(--.*|\\.*|SET .*|)\n", "", dump, flags=re.M)


def restore_postgresql(dump, url):
    with psycopg.connect(url) as database:
        database.execute(dump.read_text("utf-8"))
    return url
