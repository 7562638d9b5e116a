"""All the tables of one server. It opens new ones, and loads stored ones into a cache."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from time import monotonic, time
from weakref import WeakValueDictionary

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.rules.options import read_rules
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.summaries import Allowed
from mexican_train.storage.table_store import TableStore, WriteConflictError
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import gathering, handovers, hosting, lobby
from mexican_train.tables.actions.seating import (
    SeatSpec,
    filled_seats,
    new_token,
    read_player_name,
)
from mexican_train.tables.device_cache import DeviceCache
from mexican_train.tables.errors import NoSuchTableError, OutOfDateError
from mexican_train.tables.ids import could_be_id, derived_id, new_code, new_id, read_code
from mexican_train.tables.live import LiveTable, held_seats
from mexican_train.tables.log.batch_writer import BatchWriter
from mexican_train.tables.log.table_log import TableLog, apply_events
from mexican_train.tables.model.events import Event, Opened, Seat
from mexican_train.tables.model.state import TableState
from mexican_train.tables.model.views import AskedView, index_entry_of
from mexican_train.tables.seat_session import SeatSession
from mexican_train.tables.watching.broadcaster import Broadcaster
from mexican_train.tables.worker_pools import WorkerPools

# This bounds the memory of tables that nobody is watching. It was set by judgment, well above the
# number of tables in play that one server holds, which is in docs/hosting.md.
MAX_CACHED = 2500
# A new table's code may be taken already. Among 64 million codes, five clashes are very unlikely.
CODE_ATTEMPTS = 5
DEFAULT_ALLOWED = Allowed(oracle=True, aids=True, take_back=False)


class TableRegistry:
    def __init__(self, store: TableStore, pools: WorkerPools) -> None:
        self.pools = pools
        self.store = store
        self.devices = DeviceCache(store.devices)
        # A table stays in memory while anything refers to it: a request, a watcher, or `_recent`,
        # which holds the latest visited with their times. After that it is loaded from its log.
        self.in_memory: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[LiveTable, float] = OrderedDict()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._writer = BatchWriter(store)

    async def open_table(
        self,
        rules: object,
        specs: Sequence[SeatSpec],
        visitor: Visitor,
        allowed: Allowed = DEFAULT_ALLOWED,
        *,
        host_starts: bool = False,
    ) -> tuple[str, dict[int, str]]:
        """Returns the table's id, and each person's token by seat. The first is the host's."""
        table_rules = read_rules(rules)
        table_rules.check_players(len(specs))
        seats, tokens = filled_seats(specs, visitor)
        if not tokens:
            raise BadInputError(
                Message(
                    "table.needs_a_person",
                    "A table needs a seat for you, such as {example}.",
                    example='{"name": "Ada"}',
                )
            )
        alone = not host_starts and sum(not seat["bot"] for seat in seats) == 1
        opened = Opened(
            kind="opened",
            rules=table_rules.to_json(),
            seats=seats,
            allowed=allowed,
            host_starts=host_starts,
            local=alone and visitor.local and visitor.player is not None,
            code=None if alone else new_code(),
            family=None,
        )
        return (await self.open_once(new_id(), opened)).id, tokens

    async def open_once(self, table_id: str, opened: Opened) -> LiveTable:
        """Opens a table with this id. If there is one already, that is returned instead."""
        for _ in range(CODE_ATTEMPTS):
            state = TableState(table_id, opened)
            change, added = apply_events(state, [])
            change = replace(
                change, seq=0, events=[opened, *added], index_entry=index_entry_of(state)
            )
            try:
                await self._writer.write(change)
                break
            except WriteConflictError:
                # Either the id is taken, which is fine, or the code is, which needs another try.
                if await asyncio.to_thread(self.store.latest_seqs, [table_id]):
                    break
                opened = {**opened, "code": new_code()}
        table = await self.table(table_id)
        table.wake_bots()
        return table

    async def table(self, table_id: str) -> LiveTable:
        table = self.in_memory.get(table_id)
        if table is None:
            # After a restart a table's players all come back at once, and they share one load.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        self._recent[table] = monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > MAX_CACHED:
            self._recent.popitem(last=False)
        return table

    async def table_with_code(self, typed: str) -> str | None:
        code = read_code(typed)
        return code and await asyncio.to_thread(self.store.table_with_code, code)

    async def sit(self, table_id: str, name: str, visitor: Visitor) -> tuple[int, str]:
        """Returns the seat and its token."""
        table, name, token = await self.table(table_id), read_player_name(name), new_token()
        deserted = await table.deserted_at()

        def action(state: TableState) -> list[Event]:
            sit = gathering.sit_first if state.seq == deserted else lobby.sit
            return sit(state, name, token, visitor)

        return (await table.change(action)).state.seats_of(Visitor(token))[0], token

    async def take_offered_seat(self, table_id: str, offer: str, visitor: Visitor) -> None:
        if visitor.player is None:
            raise BadInputError(
                Message(
                    "table.move_needs_cookies",
                    "A seat can be moved only to a browser that allows cookies.",
                )
            )
        await (await self.table(table_id)).change(
            lambda state: [handovers.accept(state, offer, new_token(), visitor, time())]
        )

    async def reclaim_seat(self, table_id: str, seat: int, visitor: Visitor) -> None:
        table = await self.table(table_id)
        await table.change(lambda state: handovers.reclaim(state, seat, visitor))
        await table.change(lambda state: handovers.announce(state, visitor))

    async def oracle_view(self, session: SeatSession) -> AskedView:
        """Also stores that the seat has asked, which only that player's own history shows."""
        view, table = await session.oracle_view(), session.table
        if view["seat"] not in table.asked_oracle:
            await asyncio.to_thread(self.store.note_oracle_asked, table.id, view["seat"])
            table.asked_oracle.add(view["seat"])
        return view

    async def rematch(self, session: SeatSession) -> str:
        """Opens a table with the same people, whose tokens work there too, and returns its id."""
        state = await session.table.current()
        held = held_seats(state, session.visitor)
        hosting.check_not_daily(state)
        if not state.game.finished:
            raise OutOfDateError(
                Message("table.rematch_too_soon", "A rematch can begin once this game is over.")
            )
        table_id = state.rematch or derived_id(state.family, state.id)
        opened: Opened = {
            **state.opened,
            "rules": state.rules.to_json(),
            "seats": list(map(_for_rematch, state.seats)),
            "allowed": state.allowed,
            "host_starts": len(held) < len(state.claims),
            "code": state.opened["code"] and new_code(),
            "family": state.family,
        }
        while True:
            there = await (await self.open_once(table_id, opened)).current()
            # A latecomer may have started a game of their own at that address.
            own = there.seats_of(session.visitor) or there.seats_withheld_from(session.visitor)
            if state.rematch or not there.started or own:
                break
            table_id = derived_id(state.family, table_id)
        await session.table.change(lambda now: hosting.name_rematch(now, table_id))
        return table_id

    def drop_idle(self, idle_seconds: float) -> None:
        """Drops from memory each table that is unwatched, and unvisited for `idle_seconds`."""
        stale = monotonic() - idle_seconds
        while self._recent and next(iter(self._recent.values())) <= stale:
            self._recent.popitem(last=False)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            table_log = await asyncio.to_thread(self._read_table_log, table_id)
            table = LiveTable(table_log, self.store, self.devices, self.pools, self._writer.relay)
            self.in_memory[table_id] = table
            table_log.on_damage = partial(_close_as_damaged, table.broadcaster)
            return table
        finally:
            del self._loading[table_id]

    def _read_table_log(self, table_id: str) -> TableLog:
        log = self.store.log_of(table_id) if could_be_id(table_id) else []
        if not log:
            raise NoSuchTableError(Message("table.not_found", "There is no table at this address."))
        return TableLog(table_id, log, self.store, self._writer)


def _close_as_damaged(broadcaster: Broadcaster) -> None:
    """Closes the watchers, who would otherwise wait for a move that can't be stored or read."""
    for watcher in broadcaster.watchers:
        watcher.close(DamagedError())


def _for_rematch(seat: Seat) -> Seat:
    """A person starts a rematch with no bot standing in."""
    claim = seat["claim"]
    return {**seat, "bot": None, "claim": handovers.for_rematch(claim)} if claim else seat
