"""Reads and appends to tables' logs, and finds tables by their players and their codes.

The primary key of an event is `(table_id, seq)`. That is what makes the slower of two servers fail
when both write at the same place in a log.
"""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sql

from mexican_train.storage.damage import Read, catch_damage, skip_damaged
from mexican_train.storage.database import look_for_damage, transaction
from mexican_train.storage.device_store import DeviceStore
from mexican_train.storage.notices import Notice, Notices
from mexican_train.storage.schema import IS_HELD, claims, events, records, reviews, tables
from mexican_train.storage.shapes import as_text, checked, parsed
from mexican_train.storage.summaries import Summary, read_summary
from mexican_train.storage.visitor import Visitor

DAY_SECONDS = 24 * 3600
# These were chosen by judgment. The first page lists this many unfinished games.
MAX_LISTED = 50
# A code stops working after this many days with no play, so that a guess can't find an old game.
CODE_DAYS = 30
# After this many days with no play, a game is no longer said to be waiting for anyone.
WAITING_DAYS = 30
# Old games are removed a few at a time, so that no move waits long for the database.
REMOVED_AT_ONCE = 50

# These are built once, since building a statement costs more than running it.
ADD_EVENTS = events.insert()
ADVANCE = tables.update().where(tables.c.id == sql.bindparam("table_id"))
EVENTS_AFTER = (
    sql.select(events.c.seq, as_text(events.c.event))
    .where(events.c.table_id == sql.bindparam("table_id"), events.c.seq > sql.bindparam("seq"))
    .order_by(events.c.seq)
)
HAS_LOG = sql.exists().where(events.c.table_id == tables.c.id)
# A family's game that has been removed leaves its row with no log, and that isn't damage.
LAST_SEQ = sql.select(tables.c.seq).where(
    tables.c.id == sql.bindparam("table_id"),
    HAS_LOG | ~tables.c.finished | tables.c.family_id.is_(None),
)


class WriteConflictError(Exception):
    """Another server wrote at that place in the log first, or a new table's id or code is taken."""


@dataclass(frozen=True)
class IndexEntry:
    """What a table is found and listed by: its row in `tables`, and its rows in `claims`."""

    summary: Mapping[str, object]
    finished: bool = False
    local: bool = False
    code: str | None = None
    family_id: str | None = None
    # By seat, for each that a person holds: the hash of their player key, if they have one.
    players: Mapping[int, str | None] = field(default_factory=dict)
    displaced: Sequence[str] = ()  # The players who could take a seat back.


@dataclass(frozen=True)
class Change:
    """All that one action adds to a table. `seq` is the first event's, and 0 opens the table."""

    table_id: str
    seq: int
    events: Sequence[Mapping[str, object]]
    index_entry: IndexEntry | None = None  # None if it stays as it was.
    is_one_open_move: bool = False  # Whether it is a single move, with no unseen pick.

    @property
    def last_seq(self) -> int:
        return self.seq + len(self.events) - 1


@dataclass(frozen=True)
class Listing:
    """A game in a visitor's list, with the first of their seats."""

    id: str
    seat: int
    updated_at: float
    summary: Summary
    asked_oracle: bool


class TableStore:
    def __init__(self, engine: sql.Engine) -> None:
        self.notices = Notices(engine)
        self.devices = DeviceStore(engine)
        self._engine = engine

    def write(self, changes: Sequence[Change], notices: Sequence[Notice] = ()) -> None:
        """Stores all of the changes or none, and returns only once they are on disk."""
        # Two servers that lock their rows in the same order can't deadlock.
        changes = sorted(changes, key=lambda change: change.table_id)
        logged = list(map(_notice_of, changes)) if self.notices.enabled else []
        try:
            with transaction(self._engine, writes=True) as connection:
                if changes:
                    _add(connection, changes)
                self.notices.send(connection, [*logged, *notices])
        except sql.exc.IntegrityError as error:
            raise WriteConflictError from error

    def events_after(self, table_id: str, seq: int) -> list[Any]:
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(EVENTS_AFTER, {"table_id": table_id, "seq": seq}).all()
        with self.catch_damage(table_id):
            if [number for number, _ in rows] != list(range(seq + 1, seq + 1 + len(rows))):
                raise ValueError("an event is missing")
            return [parsed(event) for _, event in rows]

    def log_of(self, table_id: str) -> list[Any]:
        """The whole log. It is empty if there is no such table, or the table has been removed."""
        last, log = self._last_seq(table_id), self.events_after(table_id, -1)
        with self.catch_damage(table_id):
            # It is asked again, since the table may have been removed between the two readings.
            if last is not None and len(log) <= last and self._last_seq(table_id) is not None:
                raise ValueError("its last events are missing")
        return log

    def catch_damage(self, table_id: str) -> AbstractContextManager[None]:
        return catch_damage(self._engine, f"table {table_id}")

    def skip_damaged(self, games: Sequence[Listing], read: Callable[[Listing], Read]) -> list[Read]:
        """Calls `read` on each game, and leaves out any whose summary turns out to be damaged."""
        return skip_damaged(self._engine, "a game's summary", games, read)

    def look_for_damage(self) -> None:
        look_for_damage(self._engine)

    def latest_seqs(self, table_ids: Collection[str]) -> dict[str, int]:
        query = sql.select(tables.c.id, tables.c.seq).where(tables.c.id.in_(table_ids))
        with transaction(self._engine, writes=False) as connection:
            return {row.id: row.seq for row in connection.execute(query)}

    def seq_if_still(self, table_id: str, seconds: float) -> int | None:
        """The table's seq, if nothing has changed there for so long."""
        still = tables.c.updated_at < time.time() - seconds
        query = sql.select(tables.c.seq).where(tables.c.id == table_id, still)
        with transaction(self._engine, writes=False) as connection:
            seq: int | None = connection.scalar(query)
        return seq

    def table_with_code(self, code: str) -> str | None:
        recent = tables.c.updated_at > time.time() - CODE_DAYS * DAY_SECONDS
        query = sql.select(tables.c.id).where(tables.c.code == code, recent)
        with transaction(self._engine, writes=False) as connection:
            table_id: str | None = connection.scalar(query)
        return table_id

    def listed(
        self, visitor: Visitor, *, finished: bool, most: int | None = MAX_LISTED
    ) -> list[Listing]:
        """The visitor's games, the latest first, but for unfinished ones that were put away."""
        kind = tables.c.finished if finished else claims.c.listed & ~tables.c.finished
        query = _games_of(visitor).where(kind).limit(most)
        with transaction(self._engine, writes=False) as connection:
            return self._listings(connection.execute(query))

    def latest(
        self, visitor: Visitor, wanted: Callable[[Summary], bool], *, among: int
    ) -> Listing | None:
        """The last played of the visitor's wanted games, even if it is finished or put away."""
        with transaction(self._engine, writes=False) as connection:
            rows = connection.execute(_games_of(visitor).limit(among)).all()
        # Checking a summary is the slow part, and the first is nearly always the one.
        games = (game for row in rows for game in self._listings([row]))
        return next((game for game in games if wanted(game.summary)), None)

    def displaced_from(self, visitor: Visitor) -> list[Listing]:
        """The unfinished games in which the visitor could take a seat back, the latest first."""
        query = (
            sql.select(tables.c.id, sql.literal(0), tables.c.updated_at)
            .add_columns(as_text(tables.c.summary), sql.false())
            .where(tables.c.id.in_(sql.select(claims.c.table_id).where(_displaced(visitor))))
            .where(~tables.c.finished)
            .order_by(tables.c.updated_at.desc())
        )
        with transaction(self._engine, writes=False) as connection:
            return self._listings(connection.execute(query.limit(MAX_LISTED)))

    def unlist_displaced(self, table_id: str, visitor: Visitor) -> None:
        update = claims.update().where(claims.c.table_id == table_id, _displaced(visitor))
        with transaction(self._engine, writes=True) as connection:
            connection.execute(update.values(listed=False))

    def latest_of_others(self, visitor: Visitor) -> list[tuple[Listing, int]]:
        """The latest game of each other player, and how many they have. The latest is first."""
        player, latest = claims.c.player_hash, sql.func.max(tables.c.updated_at)
        query = (
            sql.select(player, sql.func.count(tables.c.id.distinct()))
            .join_from(claims, tables)
            .where(IS_HELD, player.is_not(None), player.not_in(visitor.player_hashes))
            .group_by(player)
            .order_by(latest.desc())
        )
        with transaction(self._engine, writes=False) as connection:
            return [
                (game, count)
                for other, count in connection.execute(query.limit(MAX_LISTED)).all()
                for game in self._listings(
                    connection.execute(_games_of(Visitor(player=other)).limit(1))
                )
            ]

    def set_listed(self, table_id: str, seats: Collection[int], listed: bool) -> None:
        self._mark(table_id, seats, {"listed": listed})

    def note_oracle_asked(self, table_id: str, seat: int) -> None:
        self._mark(table_id, [seat], {"asked_oracle": True})

    def remove_idle(self, days: float) -> list[str]:
        """Removes some of the games that have been idle for `days`, and returns their ids.

        A family's game keeps its row in `tables`, as the family's wins are counted from it.
        """
        then = time.time() - days * DAY_SECONDS
        idle = sql.select(tables.c.id).where(tables.c.updated_at < then, HAS_LOG)
        old_records = sql.select(records.c.id).where(records.c.opened_at < then)
        with transaction(self._engine, writes=True, lock="removal") as connection:
            ids = list(connection.scalars(idle.limit(REMOVED_AT_ONCE).with_for_update()))
            for rows in (events, claims):
                connection.execute(rows.delete().where(rows.c.table_id.in_(ids)))
            for games in (ids, old_records):
                connection.execute(reviews.delete().where(reviews.c.game_id.in_(games)))
            connection.execute(records.delete().where(records.c.opened_at < then))
            removed = tables.c.id.in_(ids)
            connection.execute(tables.delete().where(removed, tables.c.family_id.is_(None)))
            connection.execute(tables.update().where(removed).values(finished=True, code=None))
        return ids

    def _listings(self, rows: Iterable[Sequence[Any]]) -> list[Listing]:
        return skip_damaged(self._engine, "a game's summary", rows, _listing)

    def _last_seq(self, table_id: str) -> int | None:
        with transaction(self._engine, writes=False) as connection:
            seq: int | None = connection.scalar(LAST_SEQ, {"table_id": table_id})
        return seq

    def _mark(self, table_id: str, seats: Collection[int], marks: dict[str, bool]) -> None:
        update = claims.update().where(claims.c.table_id == table_id, claims.c.seat.in_(seats))
        with transaction(self._engine, writes=True) as connection:
            connection.execute(update.values(marks))


def _notice_of(change: Change) -> Notice:
    if change.is_one_open_move:
        return Notice("added", change.table_id, [change.seq, change.events[0]])
    return Notice("logged", change.table_id, change.last_seq)


def _games_of(visitor: Visitor) -> sql.Select[Any]:
    """The rows that `_listing` reads, the latest first."""
    asked = sql.func.count().filter(claims.c.asked_oracle) > 0
    return (
        sql.select(tables.c.id, sql.func.min(claims.c.seat), tables.c.updated_at)
        .add_columns(as_text(tables.c.summary), asked)
        .join_from(claims, tables)
        .where(IS_HELD, visitor.owns(claims.c.player_hash, tables.c.local))
        .group_by(tables.c.id)
        .order_by(tables.c.updated_at.desc())
    )


def _displaced(visitor: Visitor) -> sql.ColumnElement[bool]:
    return ~IS_HELD & claims.c.listed & claims.c.player_hash.in_(visitor.player_hashes)


def _listing(row: Sequence[Any]) -> Listing:
    table_id, seat, updated_at, text, asked_oracle = row
    summary = read_summary(text)
    if seat not in range(len(summary["players"])):
        raise ValueError("its seats don't agree")
    return Listing(checked(table_id, str), seat, checked(updated_at, float), summary, asked_oracle)


def _add(connection: sql.Connection, changes: Sequence[Change]) -> None:
    now = time.time()
    times = {"opened_at": now, "updated_at": now}
    for change in changes:
        if change.seq == 0 and change.index_entry:
            row = {"id": change.table_id, "seq": 0, **times, **_columns(change.index_entry)}
            connection.execute(tables.insert(), row)
    advances = [{"table_id": c.table_id, "seq": c.last_seq, "updated_at": now} for c in changes]
    connection.execute(ADVANCE, advances)
    added = [
        {"table_id": change.table_id, "seq": seq, "at": now, "event": event}
        for change in changes
        for seq, event in enumerate(change.events, start=change.seq)
    ]
    connection.execute(ADD_EVENTS, added)
    for change in changes:
        if change.index_entry:
            connection.execute(
                ADVANCE, {"table_id": change.table_id, **_columns(change.index_entry)}
            )
            _seat_players(connection, change.table_id, _claims_of(change.index_entry))


def _columns(index_entry: IndexEntry) -> dict[str, object]:
    return {name: value for name, value in vars(index_entry).items() if name in tables.c}


def _claims_of(index_entry: IndexEntry) -> dict[int, str | None]:
    displaced = enumerate(index_entry.displaced, start=1)
    return {**index_entry.players, **{-number: player for number, player in displaced}}


def _seat_players(
    connection: sql.Connection, table_id: str, players: Mapping[int, str | None]
) -> None:
    here = claims.c.table_id == table_id
    query = sql.select(claims.c.seat, claims.c.player_hash).where(here)
    before = {row.seat: row.player_hash for row in connection.execute(query)}
    if left := before.keys() - players.keys():
        connection.execute(claims.delete().where(here, claims.c.seat.in_(left)))
    for seat, player_hash in players.items():
        holder = {"player_hash": player_hash, "listed": True}
        if seat not in before:
            place = {"table_id": table_id, "seat": seat, "asked_oracle": False}
            connection.execute(claims.insert(), place | holder)
        elif before[seat] != player_hash:
            connection.execute(claims.update().where(here, claims.c.seat == seat), holder)
