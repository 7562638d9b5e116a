"""A table in play: what its people may do, and its bots' turns."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from mexican_train.rules.moves import read_move
from mexican_train.rules.names import house_name
from mexican_train.rules.records import Record, write_record
from mexican_train.storage.database import StorageError
from mexican_train.storage.store import Claim
from mexican_train.tables.drafts import Draft
from mexican_train.tables.errors import NotYourSeatError, OutOfDateError
from mexican_train.tables.events import Event, Moved, Seated
from mexican_train.tables.journal import Journal
from mexican_train.tables.seating import STAND_IN, new_claim, read_sitter
from mexican_train.tables.state import TableState, TableView
from mexican_train.tables.thinking import Thinkers
from mexican_train.tables.watchers import Watcher

RETRY_SECONDS = 1.0
CHAIN_BOT = "planner"

log = logging.getLogger(__name__)


class LiveTable:
    """Bots move as soon as they can. It is the page that shows their moves at a human pace."""

    def __init__(self, journal: Journal, thinkers: Thinkers) -> None:
        self._journal = journal
        self._thinkers = thinkers
        self._bots: asyncio.Task[None] | None = None

    @property
    def seq(self) -> int:
        return self._journal.seq

    async def view(self, seat: int) -> TableView:
        async with self._current() as state:
            return state.view(seat)

    async def record(self) -> Record:
        async with self._current() as state:
            return write_record(state.game)

    async def refresh(self) -> bool:
        """Catches up with the log. Returns whether a seat is still waiting for a guest."""
        async with self._current() as state:
            return bool(state.empty_seats)

    async def move(self, seat: int, seq: int, text: str) -> TableView:
        move = read_move(text)
        if move.seat != seat:
            raise NotYourSeatError(f"That is a move for seat {move.seat}, and yours is {seat}.")
        async with self._current() as state:
            state.check_seq(seq)
            settled = state.game.settled(move, random.SystemRandom())
            await self._journal.commit([{"kind": "moved", "move": str(settled)}])
            return state.view(seat)

    async def draft(self, seat: int, seq: int, moves: Sequence[str]) -> Draft:
        async with self._current() as state:
            state.check_seq(seq)
            return Draft(state.game, seat, moves)

    async def best_draft(self, seat: int, seq: int, moves: Sequence[str]) -> Draft:
        draft = await self.draft(seat, seq, moves)
        while draft.plays:
            move = await self._thinkers.bot_move(CHAIN_BOT, draft.bot_view())
            if move not in draft.plays:
                break
            draft.lay(move)
        return draft

    async def lay_chain(self, seat: int, seq: int, moves: Sequence[str]) -> TableView:
        async with self._current() as state:
            state.check_seq(seq)
            chain = Draft(state.game, seat, moves).finished()
            await self._journal.commit([Moved(kind="moved", move=str(move)) for move in chain])
            return state.view(seat)

    async def ready(self, seat: int, after_round: int | None = None) -> TableView:
        """Does nothing unless a round has just ended, and it is `after_round` if that is given."""
        async with self._current() as state:
            ended = len(state.game.rounds) - 1
            waiting = state.game.awaits_deal and ended >= 0 and seat not in state.ready
            if waiting and after_round in (None, ended):
                await self._journal.commit([{"kind": "readied", "seat": seat}])
            return state.view(seat)

    async def take_back(self, seat: int) -> TableView:
        async with self._current() as state:
            if (point := state.take_back_point(seat)) is None:
                raise OutOfDateError("There is no play of yours to take back.")
            await self._journal.commit([{"kind": "took_back", "seat": seat, "moves_left": point}])
            return state.view(seat)

    async def sit(self, name: str, player: str | None) -> Claim:
        name = read_sitter(name)
        async with self._current() as state:
            if not state.empty_seats:
                raise OutOfDateError("Every seat at this table is taken.")
            claim = new_claim(state.empty_seats[0], player)
            seated = Seated(kind="seated", seat=claim.seat, name=name, bot=None)
            await self._journal.commit([seated], [claim])
            return claim

    async def start(self, seat: int) -> TableView:
        """Bots take the seats that are still empty."""
        async with self._current() as state:
            if seat != state.host:
                raise NotYourSeatError("Only the host can start the game.")
            names = [sitter["name"] for sitter in state.seats]
            events: list[Event] = []
            for empty in state.empty_seats:
                names[empty] = house_name(names)
                events.append(Seated(kind="seated", seat=empty, name=names[empty], bot=STAND_IN))
            if events:
                await self._journal.commit(events)
            return state.view(seat)

    @asynccontextmanager
    async def watched(self, seat: int, since: int | None) -> AsyncIterator[Watcher]:
        """The watcher starts with the present view, or with every view from seq `since` on."""
        watcher = Watcher(seat)
        async with self._current() as state:
            if since is not None:
                self._journal.retell(watcher, since)
            watcher.tell(state.view(seat))
            self._journal.watchers.add(watcher)
        try:
            yield watcher
        finally:
            self._journal.watchers.discard(watcher)

    @asynccontextmanager
    async def _current(self) -> AsyncIterator[TableState]:
        """Any visit wakes the bots, so a game that a restart cut short goes on by itself."""
        async with self._journal.current() as state:
            yield state
            if state.bot_to_move and self._bots is None:
                self._bots = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        try:
            while await self._bot_turn():
                pass
        except Exception:
            log.exception("A bot failed to move. The next visit to its table will try again.")
        finally:
            self._bots = None

    async def _bot_turn(self) -> bool:
        """Returns whether a bot had a turn. It thinks with the table unlocked."""
        try:
            async with self._journal.current() as state:
                bot, seat = state.bot_to_move, state.game.to_move
                if bot is None or seat is None:
                    return False
                view = state.view(seat)
            move = await self._thinkers.bot_move(bot, view)
            with suppress(OutOfDateError):
                await self.move(seat, view["seq"], move)
        except StorageError as error:
            log.warning("A bot's move wasn't stored, and will be tried again. %s", error)
            await asyncio.sleep(RETRY_SECONDS)
        return True
