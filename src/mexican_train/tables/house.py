"""All the tables of one server: opening new ones, and finding old ones and their seats."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from mexican_train.rules.options import read_rules
from mexican_train.storage.store import Claim, Listing, Store
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.errors import NoProofError, NoSuchTableError, NotYourSeatError
from mexican_train.tables.events import Opened, Seat
from mexican_train.tables.journal import Journal, applied
from mexican_train.tables.live import LiveTable
from mexican_train.tables.seating import new_claim, new_table_id, read_seats
from mexican_train.tables.state import TableState
from mexican_train.tables.thinking import Thinkers

RECENT_VISITS = 1000


class House:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.thinkers = thinkers
        self._store = store
        # A table stays in memory while it is in use or was lately visited. Then its log has it.
        self._tables: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: deque[LiveTable] = deque(maxlen=RECENT_VISITS)

    async def open_table(
        self, rules: object, seats: Sequence[Seat], visitor: Visitor
    ) -> tuple[str, list[Claim]]:
        """Returns its id, and a claim on each seat that has a person's name, the host's first."""
        variant = read_rules(rules)
        variant.check_players(len(seats))
        opened = Opened(kind="opened", rules=variant.to_json(), seats=read_seats(seats))
        state = TableState(new_table_id(), opened)
        claims = [new_claim(s, visitor.player if s == state.host else None) for s in state.people]
        change = applied(state, [], claims)
        change = replace(change, seq=0, events=[opened, *change.events])
        alone = len(claims) == 1 and not state.empty_seats
        local = alone and visitor.local and visitor.player is not None
        await asyncio.to_thread(self._store.create, state.id, change, local=local)
        await (await self.table(state.id)).refresh()
        return state.id, claims

    async def table(self, table_id: str) -> LiveTable:
        table = self._tables.get(table_id)
        if table is None:
            journal = await asyncio.to_thread(self._read_journal, table_id)
            table = self._tables.setdefault(table_id, LiveTable(journal, self.thinkers))
        self._recent.append(table)
        return table

    async def seat_of(self, table_id: str, visitor: Visitor) -> int:
        if not (visitor.token or visitor.player):
            raise NoProofError("Send your seat's token, as Authorization: Bearer TOKEN.")
        seat = await asyncio.to_thread(self._store.seat_of, table_id, visitor)
        if seat is None:
            raise NotYourSeatError("You have no seat at this table.")
        return seat

    async def unfinished(self, visitor: Visitor) -> list[Listing]:
        return await asyncio.to_thread(self._store.unfinished, visitor)

    async def set_listed(self, table_id: str, seat: int, listed: bool) -> None:
        await asyncio.to_thread(self._store.set_listed, table_id, seat, listed)

    def _read_journal(self, table_id: str) -> Journal:
        log = self._store.events_after(table_id, -1)
        if not log:
            raise NoSuchTableError("There is no table at this address.")
        return Journal(table_id, log, self._store)
