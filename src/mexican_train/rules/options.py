"""A variant of the game, as data: a preset and the options that differ from it."""

from collections.abc import Mapping
from dataclasses import dataclass

from mexican_train.rules.dominoes import Domino, full_set
from mexican_train.rules.errors import BadInputError, quoted

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MIN_HAND = 2
PRESETS = ("classic",)
DOUBLE_BLANK_POINTS = 50

# By set, for 2 to 8 players.
HAND_SIZES = {
    6: (7, 6, 5, 4, 4, 3, 3),
    9: (15, 12, 10, 7, 7, 5, 5),
    12: (15, 15, 15, 12, 12, 10, 10),
    15: (15, 15, 15, 15, 15, 12, 12),
    18: (15, 15, 15, 15, 15, 12, 12),
}
MAX_SET = max(HAND_SIZES)

# A record may spell these out, but only with the value that Classic gives them.
FIXED_OPTIONS: dict[str, object] = {
    "double_blank": DOUBLE_BLANK_POINTS,
    "station": "found",
    "first_draw": "rotates",
    "starter": "ordinary",
    "opening": "one",
    "doubles": "cover",
    "dead_double": "waived",
    "last_double": "ends",
    "locomotive_off": "own_train",
    "own_train_first": "off",
    "mexican_opens": "always",
    "word_dominoes": False,
}


@dataclass(frozen=True)
class Rules:
    """`rounds` and `hand_size` are None when they are left to the set and the table."""

    preset: str = "classic"
    set: int = 12
    rounds: int | None = None
    hand_size: int | None = None

    @property
    def dominoes(self) -> tuple[Domino, ...]:
        return full_set(self.set)

    @property
    def round_count(self) -> int:
        return self.rounds or self.set + 1

    def station(self, round_index: int) -> int:
        return self.set - round_index

    def hand_for(self, players: int) -> int:
        return self.hand_size or HAND_SIZES[self.set][players - MIN_PLAYERS]

    def points(self, domino: Domino) -> int:
        """What a domino costs when it is left in hand."""
        return domino.pips or DOUBLE_BLANK_POINTS

    def check_players(self, players: int) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise BadInputError(
                f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
            )
        hand = self.hand_for(players)
        if players * hand > len(self.dominoes):
            raise BadInputError(
                f"{players} hands of {hand} need {players * hand} dominoes, "
                f"but a double-{self.set} set has only {len(self.dominoes)}."
            )

    def to_json(self) -> dict[str, object]:
        """The preset, and only the options that depart from it."""
        usual = vars(Rules())
        changed = {name: value for name, value in vars(self).items() if value != usual[name]}
        return {"preset": self.preset, **changed}


def read_rules(given: object) -> Rules:
    if not isinstance(given, Mapping):
        raise BadInputError('The rules must be an object, such as {"preset": "classic"}.')
    options = {_tidy(name): _tidy(value) for name, value in given.items()}
    preset = options.pop("preset", "classic")
    if preset not in PRESETS:
        raise BadInputError(
            f"This version has no preset {quoted(preset)}. It has: {', '.join(PRESETS)}."
        )
    top = _number(options.pop("set", Rules.set))
    if top is None or top not in HAND_SIZES:
        raise BadInputError('The option "set" must be 6, 9, 12, 15 or 18.')
    if options.get("rounds") == "all":
        del options["rounds"]
    rounds = _within("rounds", options.pop("rounds", None), 1, top + 1)
    largest_hand = len(full_set(top)) // MIN_PLAYERS
    hand_size = _within("hand_size", options.pop("hand_size", None), MIN_HAND, largest_hand)
    for name, value in options.items():
        _check_fixed(name, value)
    return Rules(str(preset), top, rounds, hand_size)


def _tidy(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _number(value: object) -> int | None:
    """Reads 12, 12.0 and "12" alike."""
    if isinstance(value, str):
        return int(value) if value.isdecimal() and len(value) < 10 else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def _within(name: str, value: object, least: int, most: int) -> int | None:
    if value is None:
        return None
    number = _number(value)
    if number is None or not least <= number <= most:
        raise BadInputError(
            f'With this set, the option "{name}" must be a whole number '
            f"from {least} to {most}, not {quoted(value)}."
        )
    return number


def _check_fixed(name: object, value: object) -> None:
    if not isinstance(name, str) or name not in FIXED_OPTIONS:
        raise BadInputError(
            f"There is no option {quoted(name)}. The options are set, rounds and hand_size."
        )
    if str(value).lower() != str(FIXED_OPTIONS[name]).lower():
        raise BadInputError(
            f'This version plays the option "{name}" only as {quoted(FIXED_OPTIONS[name])}, '
            f"not {quoted(value)}."
        )
