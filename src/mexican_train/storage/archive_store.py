"""What is kept of games that are over: reviews, records from files, and pars."""

import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, get_type_hints

import sqlalchemy as sql

from mexican_train.storage.damage import Read, catch_damage, skip_damaged
from mexican_train.storage.database import transaction
from mexican_train.storage.engines import is_postgres
from mexican_train.storage.schema import pars, records, reviews
from mexican_train.storage.shapes import as_text, checked, parsed


class ReviewedRound(NamedTuple):
    loss: float
    fields: Any  # some of its review's fields, by name


class ArchiveStore:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def reviews_of(self, game_id: str, seat: int, shape: object = object) -> dict[int, Any]:
        """The seat's stored reviews, by round. `shape` is the type that each must have."""
        whose = (reviews.c.game_id == game_id) & (reviews.c.seat == seat)
        return self._read_or_discard(reviews.c.round, reviews.c.review, whose, shape)

    def reviewed_rounds(
        self, game_ids: Collection[str], shape: Any
    ) -> dict[tuple[str, int], list[ReviewedRound]]:
        """By game and seat. Of each review, it reads only the fields of the TypedDict `shape`.

        The database picks them out, since a long history's whole reviews come to many megabytes.
        """
        names = list(get_type_hints(shape))
        fields = (reviews.c.review[name] for name in names)
        query = sql.select(reviews.c.game_id, reviews.c.seat, reviews.c.loss, *fields)
        if not is_postgres(self._engine):
            # SQLite stores any text as JSON, and one damaged row would fail the whole query.
            query = query.where(sql.func.json_valid(reviews.c.review))

        def read(row: Any) -> tuple[tuple[str, int], ReviewedRound]:
            game_id, seat, loss, *values = row
            given = {name: v for name, v in zip(names, values, strict=True) if v is not None}
            return (game_id, seat), ReviewedRound(checked(loss, float), checked(given, shape))

        rows = self._rows(query.where(reviews.c.game_id.in_(game_ids)).order_by(reviews.c.round))
        found: dict[tuple[str, int], list[ReviewedRound]] = {}
        for whose, reviewed in skip_damaged(self._engine, "one of the reviews", rows, read):
            found.setdefault(whose, []).append(reviewed)
        return found

    def add_review(self, game_id: str, seat: int, index: int, loss: float, review: object) -> None:
        self._add(reviews, game_id=game_id, seat=seat, round=index, loss=loss, review=review)

    def record(self, record_id: str, read: Callable[[Any], Read]) -> Read | None:
        rows = self._rows(sql.select(as_text(records.c.record)).where(records.c.id == record_id))
        with catch_damage(self._engine, "a game that was opened from a file"):
            return read(parsed(rows[0].record)) if rows else None

    def add_record(self, record_id: str, record: Mapping[str, object]) -> None:
        """Adding a record again puts off its removal, and replaces it in case it was damaged."""
        self._add(records, id=record_id, opened_at=time.time(), record=record)
        renewal = records.update().where(records.c.id == record_id)
        with transaction(self._engine, writes=True) as connection:
            connection.execute(renewal.values(opened_at=time.time(), record=record))

    def pars_of(self, days: Collection[str]) -> dict[str, list[int]]:
        return self._read_or_discard(pars.c.day, pars.c.scores, pars.c.day.in_(days), list[int])

    def add_par(self, day: str, scores: list[int]) -> None:
        self._add(pars, day=day, scores=scores)

    def _read_or_discard(
        self,
        key: sql.Column[Any],
        value: sql.Column[Any],
        which: sql.ColumnElement[bool],
        shape: object,
    ) -> dict[Any, Any]:
        """Reads values that can be worked out again, by key. Damaged rows are deleted for that."""
        rows = self._rows(sql.select(key, as_text(value)).where(which))
        what = f"one of the {key.table.name}"
        found = dict(
            skip_damaged(self._engine, what, rows, lambda row: (row[0], parsed(row[1], shape)))
        )
        if damaged := [name for name, _ in rows if name not in found]:
            with transaction(self._engine, writes=True) as connection:
                connection.execute(key.table.delete().where(which, key.in_(damaged)))
        return found

    def _rows(self, query: sql.Executable) -> list[Any]:
        with transaction(self._engine, writes=False) as connection:
            return list(connection.execute(query))

    def _add(self, table: sql.Table, **row: object) -> None:
        """Does nothing if the row is there already, as when another server worked it out first."""
        with suppress(sql.exc.IntegrityError), transaction(self._engine, writes=True) as connection:
            connection.execute(table.insert(), row)
