"""The one reader of dominoes that people type. It refuses what it would have to guess at."""

from collections import Counter
from collections.abc import Sequence

from mexican_train.rules.dominoes import COPIES_OF_A_WORD, Domino, Tile
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules
from mexican_train.solver.typed.pairing import check_not_an_unclear_sheet, tiles_in
from mexican_train.solver.typed.tidying import tidied, without_numbering

# Spaces aside. The largest set, spelled out in a numbered list, takes well under this.
MAX_CHARACTERS = 10_000


def read_hand(text: str, rules: Rules) -> list[Tile]:
    """Refuses, by name, a domino that is given twice or that the set doesn't have."""
    return read_pieces([text], rules)


def read_arguments(arguments: Sequence[str], rules: Rules) -> list[Tile]:
    """A hand that a shell has split at its spaces. An argument that kept some is a whole line."""
    parts = (f"\n{part}\n" if len(part.split()) > 1 else part for part in arguments)
    return read_hand(" ".join(parts), rules)


def read_pieces(pieces: Sequence[str], rules: Rules) -> list[Tile]:
    """A hand that was entered a piece at a time, so that no domino spans two pieces."""
    if len("".join("".join(pieces).split())) > MAX_CHARACTERS:
        raise BadInputError(
            f"That is too long to be a hand: it has over {MAX_CHARACTERS:,} characters."
        )
    hand = [tile for piece in pieces if piece.strip() for tile in _read(piece, rules.set)]
    for tile, count in Counter(hand).items():
        if not isinstance(tile, Domino):
            _check_word(tile, count, rules)
        elif tile.near > rules.set:
            raise BadInputError(f"There is no {tile} in a double-{rules.set} set.")
        elif count > 1:
            raise BadInputError(f"The {tile} is there {_times(count)}, and a set has only one.")
    return hand


def check_start(start: int, rules: Rules) -> None:
    if not 0 <= start <= rules.set:
        raise BadInputError(f"A train can't start from {start} in a double-{rules.set} set.")


def _read(piece: str, top: int) -> list[Tile]:
    text = tidied(piece)
    check_not_an_unclear_sheet(text)
    try:
        return tiles_in(text, top)
    except BadInputError:
        # Only now, since "1: 5, 2: 3" is two dominoes and no list.
        if (unnumbered := without_numbering(text)) is None:
            raise
    return tiles_in(unnumbered, top)


def _check_word(word: str, count: int, rules: Rules) -> None:
    if not rules.word_dominoes:
        raise BadInputError(f"There is no {word.title()}: these rules have no word dominoes.")
    if count > COPIES_OF_A_WORD:
        raise BadInputError(f"{word.title()} is there {_times(count)}, and a set has only two.")


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"
