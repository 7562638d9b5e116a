"""A table as its log leaves it. Nothing here waits, stores or tells."""

from collections.abc import Sequence
from typing import cast

from mexican_train.rules.game import GameState
from mexican_train.rules.moves import read_move
from mexican_train.rules.options import read_rules
from mexican_train.rules.view import View
from mexican_train.rules.viewing import seat_view
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.events import Event, Opened, Seat
from mexican_train.tables.take_backs import Choices


class SeatView(Seat):
    ready: bool


class TableView(View):
    id: str
    seq: int
    host: int
    seats: list[SeatView]
    allowed: dict[str, bool]
    can_take_back: bool
    assisted: bool


class TableState:
    def __init__(self, table_id: str, opened: Opened) -> None:
        self.id = table_id
        self.seq = 0
        self.seats = list(opened["seats"])
        self.host = self.people[0]
        self.ready: set[int] = set()
        self.choices = Choices()
        self.assisted = False
        names = [seat["name"] or f"Seat {number}" for number, seat in enumerate(self.seats)]
        self.game = GameState(read_rules(opened["rules"]), names)

    @property
    def people(self) -> list[int]:
        return [
            number for number, seat in enumerate(self.seats) if seat["name"] and not seat["bot"]
        ]

    @property
    def empty_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat["name"]]

    @property
    def bot_to_move(self) -> str | None:
        return None if self.game.to_move is None else self.seats[self.game.to_move]["bot"]

    @property
    def deal_is_due(self) -> bool:
        everyone_ready = not self.game.rounds or self.ready.issuperset(self.people)
        return self.game.awaits_deal and not self.empty_seats and everyone_ready

    @classmethod
    def replayed(cls, table_id: str, log: Sequence[Event]) -> "TableState":
        state = cls(table_id, cast(Opened, log[0]))
        for event in log[1:]:
            state.apply(event)
        return state

    def check_seq(self, seq: int) -> None:
        if seq != self.seq:
            raise OutOfDateError(f"The table has moved on: seq is {self.seq}, not {seq}.")

    def apply(self, event: Event) -> None:
        game = self.game
        match event["kind"]:
            case "seated":
                self.seats[event["seat"]] = {"name": event["name"], "bot": event["bot"]}
                game.players[event["seat"]] = event["name"] or ""
            case "dealt":
                game.start_round(game.read_deal(event["hands"], event["boneyard"]))
                self.ready.clear()
                self.choices = Choices()
            case "moved":
                self.choices.note(game.rounds[-1])
                game.play(read_move(event["move"]))
            case "took_back":
                game.rewind(event["moves_left"])
                self.choices.rewind(event["moves_left"])
                self.assisted = True
            case "readied":
                self.ready.add(event["seat"])
        self.seq += 1

    def take_back_point(self, seat: int) -> int | None:
        alone = len(self.people) == 1
        return self.choices.latest(seat) if alone and self.game.to_move is not None else None

    def view(self, seat: int) -> TableView:
        return {
            **seat_view(self.game, seat),
            "id": self.id,
            "seq": self.seq,
            "host": self.host,
            "allowed": {"oracle": True, "aids": True, "take_back": len(self.people) == 1},
            "can_take_back": self.take_back_point(seat) is not None,
            "assisted": self.assisted,
            "seats": [
                {"name": sitter["name"], "bot": sitter["bot"], "ready": number in self.ready}
                for number, sitter in enumerate(self.seats)
            ],
        }

    def summary(self) -> dict[str, object]:
        """Enough to tell one unfinished game from another."""
        return {
            "players": [seat["name"] for seat in self.seats],
            "round": max(len(self.game.rounds) - 1, 0),
            "round_count": self.game.rules.round_count,
            "totals": self.game.totals(),
        }
