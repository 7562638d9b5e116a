"""What a person at a table may do. Their seat is looked up anew each time, since seats move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import time

from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import read_move
from mexican_train.rules.viewing import seat_view
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions import handovers, lobby
from mexican_train.tables.actions.drafts import Draft
from mexican_train.tables.actions.hosting import check_not_daily
from mexican_train.tables.actions.seating import STAND_IN, SeatSpec, new_token, reseated
from mexican_train.tables.errors import NotAllowedError, NotYourSeatError, OutOfDateError
from mexican_train.tables.live import LiveTable, held_seats, move_events
from mexican_train.tables.log.table_log import Action
from mexican_train.tables.model.events import Event, Readied, moved
from mexican_train.tables.model.state import TableState
from mexican_train.tables.model.views import AskedView, LiveView, TableView, Views
from mexican_train.tables.watching.phrases import PHRASES
from mexican_train.tables.watching.watchers import shown_seat

# The bot that chooses the dominoes for "Lay it for me".
CHAIN_BOT = "planner"
HOST_ONLY = Message("table.host_only", "Only the host can do that.")


@dataclass(frozen=True)
class SeatSession:
    table: LiveTable
    visitor: Visitor
    asked_seat: int | None = None  # The seat to act for, if the device holds several.

    async def seats(self) -> list[int]:
        return held_seats(await self.table.current(), self.visitor)

    async def view(self) -> TableView:
        return self._view(Views(await self.table.current()))

    async def aided_view(self) -> AskedView:
        """The seat's view for an aid, such as Unseen. It is refused if aids are turned off."""
        state = await self.table.current()
        _check_aids(state)
        return self._asked_view(state)

    async def oracle_view(self) -> AskedView:
        state = await self.table.current()
        view = self._asked_view(state)
        if not state.allowed["oracle"]:
            raise NotAllowedError(
                Message("table.oracle_off", "The host has turned the Oracle off at this table.")
            )
        if not view["legal"]:
            raise OutOfDateError(
                Message("table.oracle_not_your_turn", "The Oracle answers only on your turn.")
            )
        return view

    async def move(self, seq: int, text: str) -> TableView:
        return self._view(await self.play(seq, text))

    async def play(self, seq: int, text: str) -> Views:
        """Makes the move, for a caller who will get the new view as a watcher."""
        mover = read_move(text).seat

        def action(state: TableState) -> list[Event]:
            if mover != (seat := self._seat(state)):
                raise NotYourSeatError(
                    Message(
                        "table.move_for_other_seat",
                        "That is a move for seat {mover}, and yours is {seat}.",
                        mover=mover,
                        seat=seat,
                    )
                )
            self._check_may_act(state, seq)
            return move_events(state, text)

        return await self.table.change(action, seq)

    async def draft(self, seq: int, moves: Sequence[str]) -> Draft:
        return self._draft(await self.table.current(seq), seq, moves)

    async def best_draft(self, seq: int, moves: Sequence[str]) -> Draft:
        """Lets a bot finish the chain that `moves` begin."""
        state = await self.table.current()
        _check_aids(state)
        draft = self._draft(state, seq, moves)
        while draft.plays:
            move = await self.table.pools.bot_move(CHAIN_BOT, draft.bot_view())
            if move not in draft.plays:
                break
            draft.lay(move)
        return draft

    async def lay_chain(self, seq: int, moves: Sequence[str]) -> TableView:
        return await self._act(
            lambda state: [moved(str(move)) for move in self._draft(state, seq, moves).finished()]
        )

    async def ready(self, after_round: int | None = None) -> TableView:
        return self._view(await self.be_ready(after_round))

    async def be_ready(self, after_round: int | None) -> Views:
        """Does nothing unless a round has just ended, and it is `after_round` if that is given."""

        def action(state: TableState) -> Sequence[Event]:
            seats, ended = held_seats(state, self.visitor), len(state.game.rounds) - 1
            if not (state.started and state.game.awaits_deal and after_round in (None, ended)):
                return []
            return [Readied(kind="readied", seat=seat) for seat in seats if seat not in state.ready]

        return await self.table.change(action)

    async def take_back(self) -> TableView:
        def action(state: TableState) -> list[Event]:
            seat = self._seat(state)
            if not (state.alone or state.allowed["take_back"]):
                raise NotAllowedError(
                    Message(
                        "table.take_back_off",
                        "The host hasn't allowed taking plays back at this table.",
                    )
                )
            if (moves := state.take_back_point(seat)) is None:
                raise OutOfDateError(
                    Message(
                        "table.nothing_to_take_back",
                        "There is no play of yours that can still be taken back.",
                    )
                )
            return [{"kind": "took_back", "seat": seat, "moves_left": moves}]

        return await self._act(action)

    async def redo(self, seq: int) -> TableView:
        def action(state: TableState) -> list[Event]:
            self._check_may_act(state, seq)
            if not (moves := state.moves_to_redo(self._seat(state))):
                raise OutOfDateError(Message("table.nothing_to_redo", "There is nothing to redo."))
            return [{"kind": "redid", "moves": moves}]

        return await self._act(action, seq)

    async def say(self, phrase: str) -> None:
        if phrase not in PHRASES:
            raise BadInputError(
                Message(
                    "table.unknown_phrase",
                    "{phrase} is not one of the table's phrases.",
                    phrase=quoted(phrase),
                )
            )
        self.table.broadcaster.say(self._seat(await self.table.current()), phrase)

    async def arrange(self, seq: int, order: Sequence[int | SeatSpec]) -> TableView:
        """A stand-in host may not remove somebody who is here."""

        def action(state: TableState) -> list[Event]:
            events = lobby.arrange(state, seq, order, self.visitor)
            removed = (seat for seat in state.claims if seat not in order)
            if any(self._is_anothers_who_is_here(state, seat) for seat in removed):
                self._check_founder(state)
            return events

        return await self.as_host(action)

    async def set_stand_in(self, seat: int, wanted: bool) -> TableView:
        """A person may hand their own seat to a bot or take it back, and the host anyone's.

        A stand-in host may not give a bot the seat of somebody who is here.
        """

        def action(state: TableState) -> list[Event]:
            self._check_speaks_for(state, seat)
            if wanted and self._is_anothers_who_is_here(state, seat):
                self._check_founder(state)
            check_not_daily(state)
            if not state.started or state.game.finished:
                raise OutOfDateError(
                    Message(
                        "table.stand_in_not_playing",
                        "A bot can stand in only while the game is being played.",
                    )
                )
            bot = STAND_IN if wanted else None
            occupant = state.seats[seat]
            return [] if occupant["bot"] == bot else [reseated(seat, {**occupant, "bot": bot})]

        return await self._act(action)

    async def offer_seat(self, seat: int) -> str:
        """Returns a secret that moves the seat to another device, and works once.

        The founder may ask for somebody else's seat, but only while that person is away.
        """
        token = new_token()

        def action(state: TableState) -> list[Event]:
            self._check_speaks_for(state, seat)
            if by_host := seat not in state.seats_of(self.visitor):
                self._check_founder(state)
            if self._is_anothers_who_is_here(state, seat):
                raise NotYourSeatError(
                    Message(
                        "table.owner_is_present",
                        "They are at the table, so only they can move their seat.",
                    )
                )
            return [handovers.offer(state, seat, token, time(), by_host=by_host)]

        await self.table.change(action)
        return token

    async def as_player(self, action: Callable[[TableState, list[int]], Sequence[Event]]) -> None:
        """Runs an action for anyone who is seated, and gives it the seats that they hold."""
        await self.table.change(lambda state: action(state, held_seats(state, self.visitor)))

    async def as_host(self, action: Action) -> TableView:
        """For what keeps a game moving, which a stand-in host may do too."""

        def checked(state: TableState) -> Sequence[Event]:
            if state.host not in held_seats(state, self.visitor):
                raise NotYourSeatError(HOST_ONLY)
            return action(state)

        return await self._act(checked)

    async def as_founder(self, action: Action) -> TableView:
        def checked(state: TableState) -> Sequence[Event]:
            self._check_founder(state)
            return action(state)

        return await self._act(checked)

    def live_view(self, views: Views) -> LiveView:
        return views.live(self._shown_seat(views))

    async def _act(self, action: Action, seen: int | None = None) -> TableView:
        return self._view(await self.table.change(action, seen))

    def _view(self, views: Views) -> TableView:
        return views.whole(self._shown_seat(views))

    def _shown_seat(self, views: Views) -> int | None:
        seats, claims = held_seats(views.state, self.visitor), views.state.claims
        # A program may play with no WebSocket, and it shouldn't lose its place as host for that.
        self.table.broadcaster.presence.note_seen(claims[seat]["person"] for seat in seats)
        return shown_seat(seats, self.asked_seat)

    def _asked_view(self, state: TableState) -> AskedView:
        return {**seat_view(state.game, self._seat(state)), "id": state.id, "seq": state.seq}

    def _seat(self, state: TableState) -> int:
        seat = shown_seat(held_seats(state, self.visitor), self.asked_seat)
        if seat is None:
            raise NotYourSeatError(
                Message(
                    "table.several_seats",
                    "This device holds several seats. Uncover your hand first.",
                )
            )
        return seat

    def _draft(self, state: TableState, seq: int, moves: Sequence[str]) -> Draft:
        self._check_may_act(state, seq)
        return Draft(state.game, self._seat(state), moves)

    def _check_may_act(self, state: TableState, seq: int) -> None:
        state.check_seq(seq)
        if state.seats[self._seat(state)]["bot"]:
            raise NotYourSeatError(
                Message(
                    "table.bot_is_standing_in",
                    "A bot is playing for you. Take your seat back first.",
                )
            )

    def _is_anothers_who_is_here(self, state: TableState, seat: int) -> bool:
        is_here = state.claims[seat]["person"] in self.table.broadcaster.presence.present
        return is_here and seat not in state.seats_of(self.visitor)

    def _check_founder(self, state: TableState) -> None:
        held = held_seats(state, self.visitor)
        if state.founder in held:
            return
        raise NotYourSeatError(
            Message(
                "table.only_standing_in",
                "Only {name} can do that. You are standing in as host to keep the game moving.",
                name=state.game.players[state.founder],
            )
            if state.host in held
            else HOST_ONLY
        )

    def _check_speaks_for(self, state: TableState, seat: int) -> None:
        if not {seat, state.host, state.founder} & set(held_seats(state, self.visitor)):
            raise NotYourSeatError(
                Message(
                    "table.host_only_for_others", "Only the host can do that for somebody else."
                )
            )
        if seat not in state.claims:
            raise BadInputError(
                Message("table.no_person_in_seat", "No person has seat {seat}.", seat=seat)
            )


def _check_aids(state: TableState) -> None:
    if not state.allowed["aids"]:
        raise NotAllowedError(
            Message("table.aids_off", "The host has turned the aids off at this table.")
        )
