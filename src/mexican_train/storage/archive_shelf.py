"""What is kept of games that are over: reviews, records from files, and pars."""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

import sqlalchemy as sql

from mexican_train.storage.database import transaction
from mexican_train.storage.schema import pars, records, reviews


class ArchiveShelf:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine

    def reviews_of(self, game_id: str, seat: int) -> dict[int, Any]:
        """By round."""
        query = sql.select(reviews.c.round, reviews.c.review)
        return dict(self._rows(query.where(reviews.c.game_id == game_id, reviews.c.seat == seat)))

    def losses(self, game_ids: Collection[str]) -> dict[tuple[str, int], tuple[int, float]]:
        """By game and seat, how many rounds have been reviewed, and their loss."""
        whose = reviews.c.game_id, reviews.c.seat
        query = sql.select(*whose, sql.func.count(), sql.func.sum(reviews.c.loss)).group_by(*whose)
        rows = self._rows(query.where(reviews.c.game_id.in_(game_ids)))
        return {(game_id, seat): (rounds, loss) for game_id, seat, rounds, loss in rows}

    def add_review(self, game_id: str, seat: int, index: int, loss: float, review: object) -> None:
        self._add(reviews, game_id=game_id, seat=seat, round=index, loss=loss, review=review)

    def record(self, record_id: str) -> object | None:
        rows = self._rows(sql.select(records.c.record).where(records.c.id == record_id))
        return rows[0][0] if rows else None

    def add_record(self, record_id: str, record: Mapping[str, object]) -> None:
        """Opening it again puts off its removal."""
        self._add(records, id=record_id, opened_at=time.time(), record=record)
        renewal = records.update().where(records.c.id == record_id).values(opened_at=time.time())
        with transaction(self._engine, writes=True) as connection:
            connection.execute(renewal)

    def pars_of(self, days: Collection[str]) -> dict[str, list[int]]:
        return dict(self._rows(sql.select(pars).where(pars.c.day.in_(days))))

    def add_par(self, day: str, scores: list[int]) -> None:
        self._add(pars, day=day, scores=scores)

    def _rows(self, query: sql.Executable) -> list[Any]:
        with transaction(self._engine, writes=False) as connection:
            return list(connection.execute(query))

    def _add(self, table: sql.Table, **row: object) -> None:
        """If another server has been quicker, its row is as good."""
        with suppress(sql.exc.IntegrityError), transaction(self._engine, writes=True) as connection:
            connection.execute(table.insert(), row)
