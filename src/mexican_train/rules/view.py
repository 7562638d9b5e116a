"""The shape of a seat's view, which is all that a browser, a bot or the Oracle is given."""

from typing import TypedDict


class TrainView(TypedDict):
    train: str
    tiles: list[str]
    end: int
    locomotive: bool
    open_to_you: bool
    closed_because: str | None
    dead_double: bool
    waiting: list[str]


class RoundResult(TypedDict):
    went_out: int | None
    leftovers: list[list[str]]


class EarlierRound(RoundResult):
    station: int
    station_draws: list[int]
    station_placer: int
    moves: list[str]


class Common(TypedDict):
    """What is the same from every seat."""

    players: list[str]
    rules: dict[str, object]
    options: dict[str, object]
    round: int
    round_count: int
    station: int
    station_draws: list[int]
    station_placer: int | None
    direction: int
    to_move: int | None
    hand_sizes: list[int]
    boneyard: int
    open_double: str | None
    open_doubles: list[str]
    pending_doubles: list[str]
    phase: str
    lost_turns: list[int]
    on_hub: list[str]
    out_of_play: list[str]
    result: RoundResult | None
    scores: list[list[int]]
    totals: list[int]
    finished: bool
    winners: list[int]


class Sight(Common):
    """The latest round, from a seat or from none."""

    hand: list[str]
    trains: list[TrainView]
    moves: list[str]
    legal: list[str]


class View(Sight):
    seat: int
    earlier_rounds: list[EarlierRound]
