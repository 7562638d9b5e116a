"""The one reader of dominoes that people type. It refuses what it would have to guess at."""

from collections import Counter
from collections.abc import Sequence

from mexican_train.rules.dominoes import COPIES_OF_A_WORD, Domino, Tile
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.rules.options import Rules
from mexican_train.solver.typed.pairing import check_not_an_unclear_sheet, tiles_in
from mexican_train.solver.typed.tidying import tidied, without_numbering

# Spaces aren't counted. The largest set, spelled out in a numbered list, takes well under this.
MAX_CHARACTERS = 10_000


def read_hand(text: str, rules: Rules) -> list[Tile]:
    """Refuses, by name, a domino that is given twice or that the set doesn't have."""
    return read_pieces([text], rules)


def read_arguments(arguments: Sequence[str], rules: Rules) -> list[Tile]:
    """Reads a hand that a shell has split. An argument with spaces in it counts as a line."""
    parts = (f"\n{part}\n" if len(part.split()) > 1 else part for part in arguments)
    return read_hand(" ".join(parts), rules)


def read_pieces(pieces: Sequence[str], rules: Rules) -> list[Tile]:
    """A hand that was entered a piece at a time, so that no domino spans two pieces."""
    if len("".join("".join(pieces).split())) > MAX_CHARACTERS:
        raise BadInputError(
            Message(
                "hand.too_long",
                "That is too long to be a hand: it has over {length:,} characters.",
                length=MAX_CHARACTERS,
            )
        )
    hand = [tile for piece in pieces if piece.strip() for tile in _read(piece, rules.set)]
    for tile, count in Counter(hand).items():
        if isinstance(tile, Domino):
            _check_domino(tile, count, rules)
        else:
            _check_word(tile, count, rules)
    return hand


def check_start(start: int, rules: Rules) -> None:
    if not 0 <= start <= rules.set:
        raise BadInputError(
            Message(
                "hand.no_such_start",
                "A train can't start from {start} in a double-{top} set.",
                start=start,
                top=rules.set,
            )
        )


def _read(piece: str, top: int) -> list[Tile]:
    text = tidied(piece)
    check_not_an_unclear_sheet(text)
    try:
        return tiles_in(text, top)
    except BadInputError:
        # Numbering is looked for last, because "1: 5, 2: 3" is two dominoes and not a list.
        if (unnumbered := without_numbering(text)) is None:
            raise
    return tiles_in(unnumbered, top)


def _check_domino(domino: Domino, count: int, rules: Rules) -> None:
    if domino.near > rules.set:
        raise BadInputError(
            Message(
                "hand.not_in_set",
                "There is no {domino} in a double-{top} set.",
                domino=str(domino),
                top=rules.set,
            )
        )
    if count == 2:
        raise BadInputError(
            Message(
                "hand.domino_twice",
                "The {domino} is there twice, and a set has only one.",
                domino=str(domino),
            )
        )
    if count > 2:
        raise BadInputError(
            Message(
                "hand.domino_many_times",
                "The {domino} is there {count} times, and a set has only one.",
                domino=str(domino),
                count=count,
            )
        )


def _check_word(word: str, count: int, rules: Rules) -> None:
    if not rules.word_dominoes:
        raise BadInputError(
            Message(
                "hand.no_words",
                "There is no {word}: these rules have no word dominoes.",
                word=word.title(),
            )
        )
    if count > COPIES_OF_A_WORD:
        raise BadInputError(
            Message(
                "hand.word_many_times",
                "{word} is there {count} times, and a set has only two.",
                word=word.title(),
                count=count,
            )
        )
