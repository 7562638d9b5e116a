"""A table in memory. It joins the table's log to its watchers, and plays its bots' turns."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from mexican_train.rules.messages import Message
from mexican_train.rules.moves import read_move
from mexican_train.rules.viewing import seat_view
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError, reason_for
from mexican_train.storage.notices import Notice
from mexican_train.storage.table_store import TableStore
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import gathering, handovers, ways_in
from mexican_train.tables.device_cache import DeviceCache
from mexican_train.tables.errors import HANDED_OVER, NoProofError, NotYourSeatError
from mexican_train.tables.log.table_log import Action, TableLog
from mexican_train.tables.model.events import Event, moved
from mexican_train.tables.model.holders import device_behind
from mexican_train.tables.model.state import TableState
from mexican_train.tables.model.views import Views
from mexican_train.tables.watching.broadcaster import Broadcaster
from mexican_train.tables.watching.watchers import BACKLOG, Watcher, shown_seat
from mexican_train.tables.worker_pools import WorkerPools

# Both waits were chosen by judgment. This one keeps a bot from hammering a database that is down.
RETRY_SECONDS = 1.0
# Among friends a play can be taken back only until the next player acts, so a bot waits this long.
TAKE_BACK_SECONDS = 3.0

SIGNED_OUT = Message(
    "table.token_signed_out", "This token was given to a device that has been signed out."
)

log = logging.getLogger(__name__)
_picker = random.SystemRandom()


class LiveTable:
    """Bots move as soon as they can. It is the page that shows their moves at a human pace."""

    def __init__(
        self,
        table_log: TableLog,
        store: TableStore,
        devices: DeviceCache,
        pools: WorkerPools,
        relay: Callable[[Notice], None],
    ) -> None:
        self.id = table_log.state.id
        self.pools = pools
        self.broadcaster = Broadcaster(table_log.state, relay)
        self.asked_oracle: set[int] = set()
        self._table_log = table_log
        self._store = store
        self._devices = devices
        self._bots: asyncio.Task[None] | None = None
        table_log.on_change = self.broadcaster.send_views

    @property
    def seq(self) -> int:
        return self._table_log.seq

    def nothing_played_since(self, seq: int) -> bool:
        return self._table_log.state.played_seq <= seq

    async def current(self, seen: int | None = None) -> TableState:
        """The state is shared, so it may change at the caller's next `await`."""
        async with self._table_log.current(seen) as state:
            self.wake_bots()
            return state

    async def change(self, action: Action, seen: int | None = None) -> Views:
        """The views are made from the shared state, so read them before the next `await`."""
        views = await self._table_log.change(action, seen)
        self.wake_bots()
        return views

    async def catch_up(self, seq: int, event: Event | None = None) -> None:
        """Reads another server's changes. No bots are woken, since that server's will answer."""
        await self._table_log.catch_up_to(seq, event)

    def can_be_signed_out(self, visitor: Visitor) -> bool:
        """A program that got its token without a cookie is no device."""
        return not visitor.token or bool(device_behind(self._table_log.state.seats, visitor))

    async def check_token(self, visitor: Visitor) -> None:
        """A token follows its seat to every rematch, so it must end with its device.

        Otherwise one that was copied from a borrowed device would show hands for good.
        """
        device = device_behind(self._table_log.state.seats, visitor)
        if device and await self._devices.is_signed_out(*device):
            raise NotYourSeatError(SIGNED_OUT)

    async def check_seated(self, visitor: Visitor, *, arriving: bool = False) -> None:
        """A quick first check. Whatever acts for a seat checks again, with the table locked.

        Unless the visitor is `arriving`, the state in memory will do, which saves a move a query.
        """
        state, present = self._table_log.state, self.broadcaster.presence.present
        is_due = handovers.on_return(state, visitor, present) or handovers.announce(state, visitor)
        if arriving or is_due or not state.seats_of(visitor):
            await self.welcome(visitor)
        elif visitor.token:
            await self.check_token(visitor)
        held_seats(self._table_log.state, visitor)

    async def welcome(self, visitor: Visitor) -> None:
        """Gives somebody who has just come the seats that are theirs by rights."""
        state, presence = await self.current(), self.broadcaster.presence
        await self.check_token(visitor)
        deserted = await self.deserted_at()
        actions: list[Action] = [
            lambda now: gathering.take_kept_seats(now, visitor, deserted=now.seq == deserted),
            lambda now: handovers.on_return(now, visitor, presence.present),
            lambda now: handovers.announce(now, visitor),
            lambda now: ways_in.note_way_in(now, visitor),
        ]
        for action in actions:
            if action(state):
                state = (await self.change(action)).state

    async def deserted_at(self) -> int | None:
        """The seq of a lobby whose people have gone home. Somebody may come before it is used."""
        seconds = gathering.seconds_until_deserted(self._table_log.state)
        if seconds is None or self.broadcaster.presence.present:
            return None
        return await asyncio.to_thread(self._store.seq_if_still, self.id, seconds)

    @asynccontextmanager
    async def watched(self, watcher: Watcher, since: int | None = None) -> AsyncIterator[None]:
        """The watcher starts with the present view, or with every view from seq `since` on."""
        if watcher.visitor:
            await self.welcome(watcher.visitor)
        try:
            # A welcome has just read the log.
            async with self._table_log.current(self.seq if watcher.visitor else None) as state:
                watcher.seats = held_seats(state, watcher.visitor) if watcher.visitor else []
                # The queue must also have room for the present view, and for who is away.
                if since is not None and max(0, self.seq - BACKLOG + 2) <= since < self.seq:
                    seat = shown_seat(watcher.seats, watcher.asked_seat)
                    for view in await asyncio.to_thread(self._table_log.views_since, since, seat):
                        watcher.send({"view": view})
                self.broadcaster.add(watcher, Views(state))
                self.wake_bots()
            yield
        finally:
            self.broadcaster.remove(watcher)

    def needs_new_host(self) -> bool:
        return bool(self._new_host(self._table_log.state))

    async def pass_host_on(self) -> None:
        await self.change(self._new_host)

    def wake_bots(self) -> None:
        """Any visit does this, so a game that a restart cut short goes on by itself."""
        if self._table_log.state.bot_to_move and self._bots is None:
            self._bots = asyncio.create_task(self._run_bots())

    def _new_host(self, state: TableState) -> list[Event]:
        """The host is the first to have arrived of those who are present.

        A host who disconnects is replaced only after a wait, and is host again on coming back.
        """
        presence, host = self.broadcaster.presence, state.claims[state.host]["person"]
        people = {state.claims[seat]["person"] for seat in state.playing}
        senior = min(people & presence.present, default=host)
        due = senior < host or (senior > host and presence.has_gone(host))
        return [{"kind": "hosted", "person": senior}] if due and not state.game.finished else []

    async def _run_bots(self) -> None:
        try:
            while await self._bot_turn():
                pass
        except DamagedError:
            pass  # It has been logged, and the table's watchers have been told.
        except Exception:
            log.exception("A bot failed to move. The next visit to its table will try again.")
        finally:
            self._bots = None

    async def _bot_turn(self) -> bool:
        """Returns whether a bot had a turn. It thinks with the table unlocked."""
        try:
            async with self._table_log.current(self.seq) as state:
                bot, seat, seq = state.bot_to_move, state.game.to_move, state.seq
                if bot is None or seat is None:
                    return False
                view = seat_view(state.game, seat)
                undoable = any(state.take_back_point(s) is not None for s in state.playing)
            if undoable and not state.alone:
                await asyncio.sleep(TAKE_BACK_SECONDS)
            if state.daily:
                await self.pools.warm_up.finished()  # Its bots must play alike for everyone.
            move = await self.pools.bot_move(bot, view)
            # If the table changed while the bot thought, its move is dropped and it thinks again.
            await self._table_log.change(
                lambda now: move_events(now, move) if now.seq == seq else [], seq
            )
        except StorageError as error:
            log.warning("A bot's move will be tried again: %s.", reason_for(error))
            await asyncio.sleep(RETRY_SECONDS)
        return True


def held_seats(state: TableState, visitor: Visitor) -> list[int]:
    if not (visitor.token or visitor.player):
        raise NoProofError(
            Message(
                "table.token_missing", "Send your seat's token, as Authorization: Bearer TOKEN."
            )
        )
    if seats := state.seats_of(visitor):
        return seats
    if state.seats_lost_by(visitor):
        raise NotYourSeatError(HANDED_OVER)
    raise NotYourSeatError(Message("table.not_seated", "You have no seat at this table."))


def move_events(state: TableState, move: str) -> list[Event]:
    """The move's event. The server makes the random picks of Trade and Derail, and stores them."""
    return [moved(str(state.game.with_random_picks(read_move(move), _picker)))]
