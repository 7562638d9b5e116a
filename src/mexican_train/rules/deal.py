"""A round's deal: shuffling one, and checking that a given one is possible."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from mexican_train.rules.dominoes import Tile, read_tile, sorted_tiles
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.options import Rules


class DealJson(TypedDict):
    hands: list[list[str]]
    boneyard: list[str]


@dataclass(frozen=True)
class Deal:
    """The hands as dealt, and the boneyard in drawing order."""

    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]

    def to_json(self) -> DealJson:
        return {
            "hands": [[str(domino) for domino in hand] for hand in self.hands],
            "boneyard": [str(domino) for domino in self.boneyard],
        }


def shuffled_deal(rules: Rules, players: int, index: int, generator: random.Random) -> Deal:
    dominoes = rules.dealt_in(index)
    generator.shuffle(dominoes)
    return dealt_out(dominoes, players, rules.hand_for(players))


def dealt_out(dominoes: Sequence[Tile], players: int, size: int) -> Deal:
    """Each hand comes sorted, high to low, which makes a number easier to find."""
    hands = (dominoes[seat * size : (seat + 1) * size] for seat in range(players))
    return Deal(
        tuple(tuple(sorted_tiles(hand)) for hand in hands),
        tuple(dominoes[players * size :]),
    )


def read_deal(hands: object, boneyard: object, rules: Rules, players: int, index: int) -> Deal:
    """Reads a deal, and refuses it unless it holds exactly the dominoes of that round."""
    if not isinstance(hands, list):
        raise BadInputError(f'"hands" must be a list of {players} hands, not {quoted(hands)}.')
    if len(hands) != players:
        raise BadInputError(f'"hands" must be a list of {players} hands, one for each player.')
    deal = Deal(
        tuple(_read_pile(hand, f"The hand of seat {n}", rules) for n, hand in enumerate(hands)),
        _read_pile(boneyard, '"boneyard"', rules),
    )
    for seat, hand in enumerate(deal.hands):
        if len(hand) != rules.hand_for(players):
            raise BadInputError(
                f"The deal is impossible: seat {seat} has {len(hand)} dominoes, "
                f"and these rules deal {rules.hand_for(players)}."
            )
    _check_whole_set(
        Counter(d for pile in (*deal.hands, deal.boneyard) for d in pile), rules, index
    )
    return deal


def _read_pile(pile: object, name: str, rules: Rules) -> tuple[Tile, ...]:
    if not isinstance(pile, list):
        raise BadInputError(f"{name} must be a list of dominoes, not {quoted(pile)}.")
    if len(pile) > len(rules.dominoes):
        raise BadInputError(f"{name} has more dominoes than the whole double-{rules.set} set.")
    return tuple(read_tile(text) for text in pile)


def _check_whole_set(dealt: Counter[Tile], rules: Rules, index: int) -> None:
    due = Counter(rules.dealt_in(index))
    extra = dealt - due
    faults = {
        f"not in a double-{rules.set} set by these rules": [
            d for d in extra if d not in rules.dominoes
        ],
        "set out before the deal": [d for d in extra if d in rules.dominoes and d not in due],
        "dealt more than once": [d for d in extra if due[d] == 1],
        "dealt more than twice": [d for d in extra if due[d] > 1],
        "missing": list(due - dealt),
    }
    found = [f"{_some_of(dominoes)} {fault}" for fault, dominoes in faults.items() if dominoes]
    if found:
        raise BadInputError(f"The deal is impossible: {'; '.join(found)}.")


def _some_of(dominoes: Iterable[Tile]) -> str:
    names = [str(domino) for domino in dominoes]
    more = f" and {len(names) - 5} more" if len(names) > 5 else ""
    return f"{', '.join(names[:5])}{more} {'is' if len(names) == 1 else 'are'}"
