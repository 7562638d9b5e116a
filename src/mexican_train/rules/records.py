"""Game records. They hold the real deals and not a seed, so they replay the same forever."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Final, Literal, NotRequired, TypedDict

from mexican_train.rules.deal import DealJson
from mexican_train.rules.errors import BadInputError, IllegalMoveError, quoted
from mexican_train.rules.game import GameState
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Move, read_move
from mexican_train.rules.names import read_name
from mexican_train.rules.options import read_rules
from mexican_train.rules.referee import Round
from mexican_train.rules.view import BriefRules

FORMAT: Final = "mexican-train/1"


class RoundRecord(DealJson):
    moves: list[str]
    salt: NotRequired[str]  # A server adds it, so that anyone can check the round's seal.


class Record(TypedDict):
    format: Literal["mexican-train/1"]
    rules: BriefRules
    players: list[str]
    rounds: list[RoundRecord]


def write_record(game: GameState, *, reveal_unfinished: bool = False) -> Record:
    """A round in play holds hidden dominoes, so it is left out unless asked for."""
    return {
        "format": FORMAT,
        "rules": game.rules.to_json(),
        "players": list(game.players),
        "rounds": [
            _round_record(played) for played in game.rounds if played.finished or reveal_unfinished
        ],
    }


def _round_record(played: Round) -> RoundRecord:
    deal, moves = played.deal.to_json(), list(map(str, played.public.moves))
    return {"hands": deal["hands"], "boneyard": deal["boneyard"], "moves": moves}


def replay_record(record: object) -> GameState:
    if not isinstance(record, Mapping):
        raise BadInputError(
            Message(
                "record.not_an_object",
                "A record must be a JSON object, not {value}.",
                value=quoted(record),
            )
        )
    fields = _fields(record)
    if str(_required(fields, "format")).strip().lower() != FORMAT:
        raise BadInputError(
            Message(
                "record.wrong_format",
                'This version reads the format "{format}", not {value}.',
                format=FORMAT,
                value=quoted(fields["format"]),
            )
        )
    rules = read_rules(fields.get("rules", {}))
    players = _list(fields, "players")
    rules.check_players(len(players))
    game = GameState(rules, [read_name(name) for name in players])
    for number, played in enumerate(_list(fields, "rounds"), start=1):
        _replay_round(game, number, played)
    return game


def _replay_round(game: GameState, number: int, played: object) -> None:
    with _reworded(_in_round, number):
        moves = _start_round(game, played)
    for place, text in enumerate(moves, start=1):
        with _reworded(_at_move, number, place):
            move = read_move(text)
        with _reworded(_at_illegal_move, number, place, move):
            game.play(move)


def _start_round(game: GameState, played: object) -> list[object]:
    """Deals a record's round, and returns its moves."""
    game.check_deal_is_due()
    if not isinstance(played, Mapping):
        raise BadInputError(
            Message(
                "record.round_not_an_object",
                "A round must be a JSON object, not {value}.",
                value=quoted(played),
            )
        )
    fields = _fields(played)
    game.start_round(game.read_deal(_required(fields, "hands"), _required(fields, "boneyard")))
    return _list(fields, "moves") if "moves" in fields else []


@contextmanager
def _reworded(reword: Callable[..., Message], *place: object) -> Iterator[None]:
    """Adds to an error where in the record it happened."""
    try:
        yield
    except (BadInputError, IllegalMoveError) as error:
        raise type(error)(reword(error.message, *place)) from None


def _in_round(reason: str, number: int) -> Message:
    return Message("record.in_round", "Round {round}: {reason}", round=number, reason=reason)


def _at_move(reason: str, number: int, place: int) -> Message:
    return Message(
        "record.at_move",
        "Round {round}, move {place}: {reason}",
        round=number,
        place=place,
        reason=reason,
    )


def _at_illegal_move(reason: str, number: int, place: int, move: Move) -> Message:
    return Message(
        "record.illegal_move",
        'Round {round}, move {place} ("{move}") is illegal: {reason}',
        round=number,
        place=place,
        move=str(move),
        reason=reason,
    )


def _fields(given: Mapping[object, object]) -> dict[str, object]:
    return {str(name).strip().lower(): field for name, field in given.items()}


def _required(fields: dict[str, object], name: str) -> object:
    if name not in fields:
        raise BadInputError(
            Message("record.field_missing", 'The field "{field}" is missing.', field=name)
        )
    return fields[name]


def _list(fields: dict[str, object], name: str) -> list[object]:
    value = _required(fields, name)
    if not isinstance(value, list):
        raise BadInputError(
            Message(
                "record.field_not_a_list",
                'The field "{field}" must be a list, not {value}.',
                field=name,
                value=quoted(value),
            )
        )
    return value
