"""All that leaves a table: views, the record, and the heading that it is listed by."""

from typing import TypedDict
from weakref import WeakKeyDictionary

from mexican_train.review.dealt import count_dealt
from mexican_train.rules.records import Record, write_record
from mexican_train.rules.view import EarlierRound, Sight, View
from mexican_train.rules.viewing import Viewer, earlier_rounds
from mexican_train.storage.store import Heading
from mexican_train.storage.summaries import Allowed, Summary
from mexican_train.tables.state import TableState

# By seat. These change only with a deal.
_earlier: WeakKeyDictionary[TableState, dict[int | None, list[EarlierRound]]] = WeakKeyDictionary()


class SeatView(TypedDict):
    name: str | None
    bot: str | None
    ready: bool
    vacant: bool
    stand_in: bool


class TableFacts(TypedDict):
    id: str
    seq: int
    code: str | None
    host: int
    seats: list[SeatView]
    allowed: Allowed
    assisted: bool
    seal: str | None
    rematch: str | None
    daily: str | None


class LiveView(Sight, TableFacts):
    """What a WebSocket sends. Earlier rounds are most of a view's bytes, and never change."""

    seat: int | None
    can_take_back: bool


class TableView(LiveView):
    earlier_rounds: list[EarlierRound]


class AskedView(View):
    """What the Oracle or an aid works from."""

    id: str
    seq: int


class Views:
    """The views of one moment, which share whatever they can. No seat means a spectator."""

    def __init__(self, state: TableState) -> None:
        self.state = state
        self._viewer = Viewer(state.game)
        self._facts = _facts(state)
        self._made: dict[int | None, LiveView] = {}

    def live(self, seat: int | None) -> LiveView:
        if seat not in self._made:
            state = self.state
            view: LiveView = {
                **self._viewer.sight(seat),
                **self._facts,
                "seat": seat,
                "can_take_back": seat is not None and state.take_back_point(seat) is not None,
            }
            if state.bot_to_move:
                view["legal"] = []
            self._made[seat] = view
        return self._made[seat]

    def whole(self, seat: int | None) -> TableView:
        game, known = self.state.game, _earlier.setdefault(self.state, {})
        if seat not in known or len(known[seat]) < len(game.rounds) - 1:
            known[seat] = earlier_rounds(game, seat)
        return {**self.live(seat), "earlier_rounds": known[seat]}


def sealed_record(state: TableState) -> Record:
    """Finished rounds only, each with the salt that opens its seal."""
    record = write_record(state.game)
    salted = zip(record["rounds"], state.salts, strict=False)
    return {**record, "rounds": [{**played, "salt": salt} for played, salt in salted]}


def heading_of(state: TableState) -> Heading:
    game = state.game
    summary: Summary = {
        "players": [state.name_of(seat) for seat in range(len(state.seats))],
        "bots": [None if seat["claim"] else seat["bot"] for seat in state.seats],
        "rules": state.rules.to_json(),
        "allowed": state.allowed,
        "started": state.started,
        "round": max(len(game.rounds) - 1, 0),
        "round_count": game.rules.round_count,
        "totals": game.totals(),
        "winners": game.winners(),
        "assisted": state.assisted,
        "daily": state.daily,
    }
    # Until the end, these would tell of hidden dominoes.
    if game.finished:
        summary["scores"] = game.scores()
        summary["dealt"] = [count_dealt(game, seat) for seat in range(len(game.players))]
    players = {seat: claim["player_hash"] for seat, claim in state.claims.items()}
    opened = state.opened
    return Heading(summary, game.finished, opened["local"], opened["code"], state.family, players)


def _facts(state: TableState) -> TableFacts:
    return {
        "id": state.id,
        "seq": state.seq,
        "code": state.opened["code"],
        "host": state.host,
        "seats": [
            {
                "name": state.name_of(number),
                "bot": seat["bot"],
                "ready": number in state.ready,
                "vacant": not (seat["claim"] or seat["bot"]),
                "stand_in": bool(seat["claim"] and seat["bot"]),
            }
            for number, seat in enumerate(state.seats)
        ],
        "allowed": {**state.allowed, "take_back": True}
        if state.alone and state.started
        else state.allowed,
        "assisted": state.assisted,
        "seal": state.seal,
        "rematch": state.rematch,
        "daily": state.daily,
    }
