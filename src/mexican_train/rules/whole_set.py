"""Checks that a deal holds each domino of its round exactly, and names those that are wrong."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from mexican_train.rules.dominoes import Tile
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.messages import Message
from mexican_train.rules.options import Rules

_MAX_NAMED = 5  # A message names this many wrong dominoes and counts the rest, to stay short.


def check_whole_set(dealt: Iterable[Tile], rules: Rules, round_index: int) -> None:
    if faults := list(_faults(Counter(dealt), Counter(rules.dealt_in(round_index)), rules)):
        raise BadInputError(
            Message(
                "deal.impossible", "The deal is impossible: {faults}.", faults=reduce(_both, faults)
            )
        )


def _faults(dealt: Counter[Tile], due: Counter[Tile], rules: Rules) -> Iterator[Message]:
    extra = dealt - due
    if tiles := [tile for tile in extra if tile not in rules.dominoes]:
        yield _not_in_set(tiles, rules.set)
    if tiles := [tile for tile in extra if tile in rules.dominoes and tile not in due]:
        yield _set_out(tiles)
    if tiles := [tile for tile in extra if due[tile] == 1]:
        yield _repeated(tiles)
    if tiles := [tile for tile in extra if due[tile] > 1]:
        yield _more_than_twice(tiles)
    if tiles := list(due - dealt):
        yield _missing(tiles)


def _not_in_set(tiles: list[Tile], top: int) -> Message:
    if len(tiles) == 1:
        return Message(
            "deal.one_not_in_set",
            "{domino} is not in a double-{top} set by these rules",
            domino=_listed(tiles),
            top=top,
        )
    return Message(
        "deal.some_not_in_set",
        "{dominoes} are not in a double-{top} set by these rules",
        dominoes=_listed(tiles),
        top=top,
    )


def _set_out(tiles: list[Tile]) -> Message:
    """Only the station is ever set out, so there is just one."""
    return Message("deal.one_set_out", "{domino} is set out before the deal", domino=_listed(tiles))


def _repeated(tiles: list[Tile]) -> Message:
    if len(tiles) == 1:
        return Message(
            "deal.one_repeated", "{domino} is dealt more than once", domino=_listed(tiles)
        )
    return Message(
        "deal.some_repeated", "{dominoes} are dealt more than once", dominoes=_listed(tiles)
    )


def _more_than_twice(tiles: list[Tile]) -> Message:
    if len(tiles) == 1:
        return Message(
            "deal.one_more_than_twice", "{domino} is dealt more than twice", domino=_listed(tiles)
        )
    return Message(
        "deal.some_more_than_twice", "{dominoes} are dealt more than twice", dominoes=_listed(tiles)
    )


def _missing(tiles: list[Tile]) -> Message:
    if len(tiles) == 1:
        return Message("deal.one_missing", "{domino} is missing", domino=_listed(tiles))
    return Message("deal.some_missing", "{dominoes} are missing", dominoes=_listed(tiles))


def _listed(tiles: list[Tile]) -> str:
    named, more = ", ".join(map(str, tiles[:_MAX_NAMED])), len(tiles) - _MAX_NAMED
    if more > 0:
        return Message("deal.and_more", "{dominoes} and {count} more", dominoes=named, count=more)
    return named


def _both(first: Message, second: Message) -> Message:
    return Message("deal.two_faults", "{first}; {second}", first=first, second=second)
