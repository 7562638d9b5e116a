"""A variant of the game, as data: a preset and the options that differ from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin, get_type_hints

from mexican_train.rules.dominoes import COPIES_OF_A_WORD, WORD_POINTS, Domino, Tile, Word, full_set
from mexican_train.rules.errors import BadInputError, quoted

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MIN_HAND = 2

# By set, for 2 to 8 players.
HAND_SIZES = {
    6: (7, 6, 5, 4, 4, 3, 3),
    9: (15, 12, 10, 7, 7, 5, 5),
    12: (15, 15, 15, 12, 12, 10, 10),
    15: (15, 15, 15, 15, 15, 12, 12),
    18: (15, 15, 15, 15, 15, 12, 12),
}
MAX_BLANK_POINTS = 1000
BY_TABLE = "table"


@dataclass(frozen=True)
class Rules:
    """The defaults are Classic. docs/rules.md says what each option means."""

    preset: str = "classic"
    set: int = 12
    rounds: int | None = None  # None for all of them
    hand_size: int | None = None  # None to go by HAND_SIZES
    double_blank: int = 50
    station: Literal["found", "placed"] = "found"
    first_draw: Literal["rotates", "winner", "winner_alone"] = "rotates"
    starter: Literal["ordinary", "own_train"] = "ordinary"
    opening: Literal["one", "chain"] = "one"
    doubles: Literal["cover", "anywhere", "free"] = "cover"
    dead_double: Literal["waived", "blocks"] = "waived"
    last_double: Literal["ends", "cover"] = "ends"
    locomotive_off: Literal["own_train", "any_play"] = "own_train"
    own_train_first: Literal["off", "starts", "all"] = "off"
    mexican_opens: Literal["always", "all_started"] = "always"
    word_dominoes: bool = False

    @property
    def dominoes(self) -> tuple[Tile, ...]:
        words = tuple(Word) * COPIES_OF_A_WORD if self.word_dominoes else ()
        return full_set(self.set) + words

    @property
    def round_count(self) -> int:
        return self.rounds or self.set + 1

    def station_in(self, round_index: int) -> Domino:
        return Domino(self.set - round_index, self.set - round_index)

    def dealt_in(self, round_index: int) -> list[Tile]:
        """What goes into the hands and the boneyard."""
        set_out = self.station_in(round_index) if self.station == "placed" else None
        return [tile for tile in self.dominoes if tile != set_out]

    def hand_for(self, players: int) -> int:
        return self.hand_size or HAND_SIZES[self.set][players - MIN_PLAYERS]

    def points(self, tile: Tile) -> int:
        """What a domino costs when it is left in hand."""
        return WORD_POINTS[tile] if isinstance(tile, Word) else tile.pips or self.double_blank

    def check_players(self, players: int) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise BadInputError(
                f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
            )
        hand, available = self.hand_for(players), len(self.dealt_in(0))
        if players * hand > available:
            raise BadInputError(
                f"{players} hands of {hand} need {players * hand} dominoes, "
                f"but this double-{self.set} set has only {available} to deal."
            )

    def spelt_out(self) -> dict[str, object]:
        """Every option, in a form that `read_rules` takes."""
        return vars(self) | {
            "rounds": self.rounds or "all",
            "hand_size": self.hand_size or BY_TABLE,
        }

    def to_json(self) -> dict[str, object]:
        """The preset, and only the options that depart from it."""
        usual = PRESETS[self.preset].spelt_out()
        changed = {name: value for name, value in self.spelt_out().items() if value != usual[name]}
        return {"preset": self.preset, **changed}


PRESETS = {
    "classic": Rules(),
    "deluxe": Rules(
        preset="deluxe",
        hand_size=7,
        double_blank=0,
        first_draw="winner",
        starter="own_train",
        locomotive_off="any_play",
        own_train_first="starts",
        mexican_opens="all_started",
        word_dominoes=True,
    ),
    "traditional": Rules(
        preset="traditional", double_blank=0, station="placed", opening="chain", doubles="anywhere"
    ),
}

# The options that take one of a few values.
CHOICES: dict[str, tuple[object, ...]] = {
    name: get_args(kind)
    for name, kind in get_type_hints(Rules).items()
    if get_origin(kind) is Literal
} | {"set": tuple(HAND_SIZES), "word_dominoes": (False, True)}


def read_rules(given: object) -> Rules:
    if not isinstance(given, Mapping):
        raise BadInputError(
            f'The rules must be an object, such as {{"preset": "classic"}}, not {quoted(given)}.'
        )
    asked = {_tidy(name): _tidy(value) for name, value in given.items()}
    preset = asked.pop("preset", "classic")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise BadInputError(f"There is no preset {quoted(preset)}. There is {_either(PRESETS)}.")
    options: dict[str, Any] = PRESETS[preset].spelt_out()
    for name, value in asked.items():
        if not isinstance(name, str) or name not in options:
            known = ", ".join(list(options)[1:])
            raise BadInputError(f"There is no option {quoted(name)}. The options are {known}.")
        if name in CHOICES:
            options[name] = _one_of(name, value)
        elif value is not None:
            options[name] = value
    dominoes = len(Rules(set=options["set"], word_dominoes=options["word_dominoes"]).dominoes)
    options["rounds"] = _within("rounds", options["rounds"], 1, options["set"] + 1, "all")
    options["hand_size"] = _within(
        "hand_size", options["hand_size"], MIN_HAND, dominoes // MIN_PLAYERS, BY_TABLE
    )
    options["double_blank"] = _within("double_blank", options["double_blank"], 0, MAX_BLANK_POINTS)
    return Rules(**options)


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _number(value: object) -> int | None:
    """Reads 12, 12.0 and "12" alike."""
    if isinstance(value, str):
        return int(value) if value.isdecimal() and len(value) < 10 else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def _within(
    name: str, value: object, least: int, most: int, usual: str | None = None
) -> int | None:
    """`usual` is the word that stands for None."""
    if usual and value == usual:
        return None
    number = _number(value)
    if number is None or not least <= number <= most:
        raise BadInputError(
            f'Here the option "{name}" must be a whole number from {least} to {most}, '
            f"not {quoted(value)}."
        )
    return number


def _one_of(name: str, value: object) -> object:
    number = _number(value)
    for choice in CHOICES[name]:
        if number is None and str(value).lower() == str(choice).lower():
            return choice
        if type(choice) is int and number == choice:
            return choice
    raise BadInputError(
        f'The option "{name}" must be {_either(CHOICES[name])}, not {quoted(value)}.'
    )


def _either(choices: Iterable[object]) -> str:
    *first, last = (str(choice).lower() for choice in choices)
    return f"{', '.join(first)} or {last}"
