"""A round's deal: shuffling one, and checking that a given one is possible."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from mexican_train.rules.dominoes import Domino, read_domino
from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import Rules


class DealJson(TypedDict):
    hands: list[list[str]]
    boneyard: list[str]


@dataclass(frozen=True)
class Deal:
    """The hands as dealt, and the boneyard in drawing order."""

    hands: tuple[tuple[Domino, ...], ...]
    boneyard: tuple[Domino, ...]

    def to_json(self) -> DealJson:
        return {
            "hands": [[str(domino) for domino in hand] for hand in self.hands],
            "boneyard": [str(domino) for domino in self.boneyard],
        }


def shuffled_deal(rules: Rules, players: int, generator: random.Random) -> Deal:
    """Each hand comes sorted, high to low, which makes a number easier to find."""
    dominoes = list(rules.dominoes)
    generator.shuffle(dominoes)
    size = rules.hand_for(players)
    hands = (dominoes[seat * size : (seat + 1) * size] for seat in range(players))
    return Deal(
        tuple(tuple(sorted(hand, reverse=True)) for hand in hands),
        tuple(dominoes[players * size :]),
    )


def read_deal(hands: object, boneyard: object, rules: Rules, players: int) -> Deal:
    """Reads a deal, and refuses it unless it holds each domino of the set exactly once."""
    if not isinstance(hands, list) or len(hands) != players:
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
    _check_whole_set(Counter(d for pile in (*deal.hands, deal.boneyard) for d in pile), rules)
    return deal


def _read_pile(pile: object, name: str, rules: Rules) -> tuple[Domino, ...]:
    if not isinstance(pile, list):
        raise BadInputError(f"{name} must be a list of dominoes.")
    if len(pile) > len(rules.dominoes):
        raise BadInputError(f"{name} has more dominoes than the whole double-{rules.set} set.")
    return tuple(read_domino(text).in_hand for text in pile)


def _check_whole_set(dealt: Counter[Domino], rules: Rules) -> None:
    faults = {
        f"not in a double-{rules.set} set": [d for d in dealt if d.near > rules.set],
        "dealt more than once": [d for d, copies in dealt.items() if copies > 1],
        "missing": [d for d in rules.dominoes if d not in dealt],
    }
    found = [f"{_some_of(dominoes)} {fault}" for fault, dominoes in faults.items() if dominoes]
    if found:
        raise BadInputError(f"The deal is impossible: {'; '.join(found)}.")


def _some_of(dominoes: Iterable[Domino]) -> str:
    names = [str(domino) for domino in dominoes]
    more = f" and {len(names) - 5} more" if len(names) > 5 else ""
    return f"{', '.join(names[:5])}{more} {'is' if len(names) == 1 else 'are'}"
