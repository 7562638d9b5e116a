"""The one door between the referee and everyone else.

A view is built by listing what goes in, never by deleting what must stay out.
"""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from mexican_train.rules.game import GameState
from mexican_train.rules.layout import Layout
from mexican_train.rules.public import CLOCKWISE
from mexican_train.rules.referee import Round
from mexican_train.rules.view import EarlierRound, RoundResult, TrainView, View

# A finished round never changes, and writing out its moves is most of the cost of a view.
_written_moves: WeakKeyDictionary[Round, tuple[str, ...]] = WeakKeyDictionary()


def seat_view(game: GameState, seat: int) -> View:
    """What `seat` can see. Before the first deal, that is an empty table."""
    players = len(game.players)
    latest = game.rounds[-1] if game.rounds else None
    now = latest.public if latest else None
    layout = now.layout if now else Layout(game.rules, players, game.rules.station(0))
    # A double that ended the round needs no cover.
    open_doubles = [] if game.to_move is None else _written(layout.open_doubles)
    return {
        "seat": seat,
        "players": list(game.players),
        "rules": game.rules.to_json(),
        "round": now.index if now else 0,
        "round_count": game.rules.round_count,
        "station": layout.station,
        "station_draws": list(now.station_draws) if now else [],
        "station_placer": now.station_placer if now else None,
        "direction": now.direction if now else CLOCKWISE,
        "to_move": game.to_move,
        "hand": _written(latest.hands[seat]) if latest else [],
        "hand_sizes": list(now.hand_sizes) if now else [0] * players,
        "boneyard": now.boneyard_size if now else 0,
        "open_double": open_doubles[0] if open_doubles else None,
        "open_doubles": open_doubles,
        "trains": _trains(layout, seat),
        "moves": _written(now.moves) if now else [],
        "legal": _written(game.legal_moves()) if game.to_move == seat else [],
        "result": _result(latest) if latest and latest.finished else None,
        "earlier_rounds": [_earlier(played) for played in game.rounds[:-1]],
        "scores": game.scores(),
        "totals": game.totals(),
        "finished": game.finished,
        "winners": game.winners(),
    }


def _written(things: Iterable[object]) -> list[str]:
    return [str(thing) for thing in things]


def _trains(layout: Layout, seat: int) -> list[TrainView]:
    open_trains = layout.trains_open_to(seat)
    return [
        {
            "train": str(name),
            "tiles": _written(train.dominoes),
            "end": train.end,
            "locomotive": train.locomotive,
            "open_to_you": name in open_trains,
            "dead_double": bool(train.dominoes)
            and train.dominoes[-1].is_double
            and layout.is_played_out(train.end),
        }
        for name, train in layout.trains.items()
    ]


def _result(finished: Round) -> RoundResult:
    return {
        "went_out": finished.public.went_out,
        "leftovers": [_written(hand) for hand in finished.hands],
    }


def _earlier(finished: Round) -> EarlierRound:
    if finished not in _written_moves:
        _written_moves[finished] = tuple(_written(finished.public.moves))
    return {
        **_result(finished),
        "station": finished.public.layout.station,
        "station_draws": list(finished.public.station_draws),
        "station_placer": finished.public.station_placer,
        "moves": list(_written_moves[finished]),
    }
