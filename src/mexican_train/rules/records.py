"""Game records. They hold the real deals and not a seed, so they replay the same for ever."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypedDict

from mexican_train.rules.deal import DealJson
from mexican_train.rules.errors import BadInputError, IllegalMoveError, quoted
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import read_move
from mexican_train.rules.names import read_name
from mexican_train.rules.options import read_rules

FORMAT = "mexican-train/1"


class RoundRecord(DealJson):
    moves: list[str]


class Record(TypedDict):
    format: str
    rules: dict[str, object]
    players: list[str]
    rounds: list[RoundRecord]


def write_record(game: GameState, *, reveal_unfinished: bool = False) -> Record:
    """A round in play holds hidden dominoes, so it is left out unless asked for."""
    return {
        "format": FORMAT,
        "rules": game.rules.to_json(),
        "players": list(game.players),
        "rounds": [
            {**played.deal.to_json(), "moves": [str(move) for move in played.public.moves]}
            for played in game.rounds
            if played.finished or reveal_unfinished
        ],
    }


def replay_record(record: object) -> GameState:
    fields = _fields(record, "A record")
    if str(_required(fields, "format")).strip().lower() != FORMAT:
        raise BadInputError(
            f'This version reads the format "{FORMAT}", not {quoted(fields["format"])}.'
        )
    rules = read_rules(fields.get("rules", {}))
    players = _list(fields, "players")
    rules.check_players(len(players))
    game = GameState(rules, [read_name(name) for name in players])
    for number, played in enumerate(_list(fields, "rounds"), start=1):
        _replay_round(game, number, played)
    return game


def _replay_round(game: GameState, number: int, played: object) -> None:
    with _at(f"Round {number}"):
        game.check_deal_is_due()
        fields = _fields(played, "A round")
        hands, boneyard = _required(fields, "hands"), _required(fields, "boneyard")
        game.start_round(game.read_deal(hands, boneyard))
        moves = _list(fields, "moves") if "moves" in fields else []
    for place, text in enumerate(moves, start=1):
        with _at(f"Round {number}, move {place}"):
            move = read_move(text)
        with _at(f'Round {number}, move {place} ("{move}") is illegal'):
            game.play(move)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (BadInputError, IllegalMoveError) as error:
        raise type(error)(f"{place}: {error}") from None


def _fields(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, Mapping):
        raise BadInputError(f"{what} must be a JSON object, not {quoted(value)}.")
    return {str(name).strip().lower(): field for name, field in value.items()}


def _required(fields: dict[str, object], name: str) -> object:
    if name not in fields:
        raise BadInputError(f'The field "{name}" is missing.')
    return fields[name]


def _list(fields: dict[str, object], name: str) -> list[object]:
    value = _required(fields, name)
    if not isinstance(value, list):
        raise BadInputError(f'The field "{name}" must be a list, not {quoted(value)}.')
    return value
