"""Who follows a table, and what each of them is told."""

from collections.abc import Callable

from mexican_train.rules.messages import Message
from mexican_train.storage.notices import Notice
from mexican_train.tables.errors import NotYourSeatError, TooManyError
from mexican_train.tables.frames import Company
from mexican_train.tables.phrases import worded
from mexican_train.tables.presence import Presence
from mexican_train.tables.state import TableState
from mexican_train.tables.views import Views
from mexican_train.tables.watchers import Watcher, shown_seat

MOST_SPECTATORS = 100


class Audience:
    def __init__(self, state: TableState, relay: Callable[[Notice], None]) -> None:
        self.watchers: set[Watcher] = set()
        self.presence = Presence()
        self._relay = relay
        self._table_id = state.id
        # These are as last stored, since people come and go while a change is being written.
        self._claims, self._family = state.claims, state.family

    def admit(self, watcher: Watcher, views: Views) -> None:
        """Call it with the table locked."""
        if not watcher.visitor and sum(not w.visitor for w in self.watchers) >= MOST_SPECTATORS:
            raise TooManyError(
                Message(
                    "table.too_many_spectators",
                    "This table has {most} spectators, and room for no more.",
                    most=MOST_SPECTATORS,
                )
            )
        self.watchers.add(watcher)
        self._show(watcher, views)
        self.count_heads()

    def release(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.count_heads()

    def show_change(self, views: Views) -> None:
        state, before = views.state, (self._claims, self._family)
        self._claims, self._family = state.claims, state.family
        reseated = (self._claims, self._family) != before
        for watcher in list(self.watchers):
            if reseated and watcher.visitor:
                watcher.seats = state.seats_of(watcher.visitor)
            self._show(watcher, views)
        if reseated:
            self.count_heads()

    def say(self, seat: int, phrase: str) -> None:
        self._echo(seat, phrase)
        self._relay(Notice("said", self._table_id, [seat, phrase]))

    def hear(self, server: str, notice: Notice) -> None:
        if notice.kind == "said":
            self._echo(*notice.detail)
        elif notice.kind == "here":
            if self.presence.hear(server, notice.detail) and notice.detail and self.presence.here:
                self._announce()
            self.count_heads()

    def beat(self) -> None:
        for watcher in self.watchers:
            watcher.beat()
        if self.presence.here:
            self._announce()
        self.count_heads()

    def count_heads(self) -> None:
        """Tells each watcher who is away, if that has changed."""
        claims, presence = self._claims, self.presence
        presence.see(presence.present)
        here = {claims[seat]["person"] for watcher in self.watchers for seat in watcher.seats}
        if here != presence.here:
            presence.here = here
            self._announce()
        present = presence.present
        away = [seat for seat, claim in claims.items() if claim["person"] not in present]
        for watcher in self.watchers:
            family = self._family if watcher.seats else None
            company = Company(away=away, yours=watcher.seats, family=family)
            if company != watcher.company:
                watcher.tell({"company": company})
                watcher.company = company

    def _show(self, watcher: Watcher, views: Views) -> None:
        if watcher.visitor and not watcher.seats:
            self.watchers.discard(watcher)
            watcher.hang_up(
                NotYourSeatError(
                    Message("table.seat_moved_away", "Your seat is no longer on this device.")
                )
            )
        else:
            seat = shown_seat(watcher.seats, watcher.asked_seat)
            watcher.tell({"view": views.live(seat)})

    def _echo(self, seat: int, phrase: str) -> None:
        for watcher in self.watchers:
            watcher.tell({"said": {"seat": seat, **worded(phrase)}})

    def _announce(self) -> None:
        self._relay(Notice("here", self._table_id, sorted(self.presence.here)))
