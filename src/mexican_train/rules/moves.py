"""Moves, and how they are written. Each kind of move is a class of its own."""

import re
from dataclasses import dataclass
from typing import Final, Literal

from mexican_train.rules.dominoes import DOMINO_PATTERN, Domino
from mexican_train.rules.errors import BadInputError, quoted

MEXICAN: Final = "mexican"
TrainName = int | Literal["mexican"]


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    domino: Domino
    train: TrainName

    def __str__(self) -> str:
        return f"{self.seat} plays {self.domino} on {self.train}"


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int

    def __str__(self) -> str:
        return f"{self.seat} draws"


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int

    def __str__(self) -> str:
        return f"{self.seat} passes"


Move = Play | Draw | Pass

_PLAY = re.compile(rf"([0-9]{{1,2}}) plays {DOMINO_PATTERN} on ([0-9]{{1,2}}|{MEXICAN})")
_DRAW_OR_PASS = re.compile(r"([0-9]{1,2}) (draws|passes)")


def read_train(name: str) -> TrainName:
    return MEXICAN if name == MEXICAN else int(name)


def read_move(text: object) -> Move:
    """Reads a move in any letter case and with any spacing."""
    tidy = " ".join(text.lower().split()) if isinstance(text, str) else ""
    if found := _PLAY.fullmatch(tidy):
        return Play(int(found[1]), Domino(int(found[2]), int(found[3])), read_train(found[4]))
    if found := _DRAW_OR_PASS.fullmatch(tidy):
        return Draw(int(found[1])) if found[2] == "draws" else Pass(int(found[1]))
    raise BadInputError(
        f"{quoted(text)} is not a move. "
        'Write one like "0 plays 12-5 on mexican", "0 draws" or "0 passes".'
    )
