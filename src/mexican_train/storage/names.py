"""Names in text columns. A PostgreSQL database made in WIN1252, say, has no place for an emoji."""

import json

import sqlalchemy as sql

from mexican_train.storage.engines import NOT_UTF8
from mexican_train.storage.shapes import checked, parsed

# No name has a tab in it, so this can mark one that is stored as JSON.
ESCAPED = "\t"


def stored_name(connection: sql.Connection, name: str) -> str:
    escaped = connection.info.get(NOT_UTF8) and not name.isascii()
    return ESCAPED + json.dumps(name) if escaped else name


def read_stored_name(stored: str) -> str:
    name: str = parsed(stored, str) if stored.startswith(ESCAPED) else checked(stored, str)
    return name
