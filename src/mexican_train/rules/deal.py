"""A round's deal: shuffling one, and reading a given one."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from mexican_train.rules.dominoes import Tile, read_tile, sorted_tiles
from mexican_train.rules.errors import BadInputError, quoted
from mexican_train.rules.messages import Message
from mexican_train.rules.options import Rules
from mexican_train.rules.whole_set import check_whole_set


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


def shuffled_deal(rules: Rules, players: int, index: int, rng: random.Random) -> Deal:
    dominoes = rules.dealt_in(index)
    rng.shuffle(dominoes)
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
        raise BadInputError(
            Message(
                "deal.hands_not_a_list",
                '"hands" must be a list of {players} hands, not {value}.',
                players=players,
                value=quoted(hands),
            )
        )
    if len(hands) != players:
        raise BadInputError(
            Message(
                "deal.wrong_number_of_hands",
                '"hands" must be a list of {players} hands, one for each player.',
                players=players,
            )
        )
    deal = Deal(
        tuple(_read_hand(hand, seat, rules) for seat, hand in enumerate(hands)),
        _read_boneyard(boneyard, rules),
    )
    for seat, hand in enumerate(deal.hands):
        if len(hand) != rules.hand_for(players):
            raise BadInputError(
                Message(
                    "deal.wrong_hand_size",
                    "The deal is impossible: seat {seat} has {held} dominoes, "
                    "and these rules deal {due}.",
                    seat=seat,
                    held=len(hand),
                    due=rules.hand_for(players),
                )
            )
    check_whole_set([tile for pile in (*deal.hands, deal.boneyard) for tile in pile], rules, index)
    return deal


def _read_hand(hand: object, seat: int, rules: Rules) -> tuple[Tile, ...]:
    if not isinstance(hand, list):
        raise BadInputError(
            Message(
                "deal.hand_not_a_list",
                "The hand of seat {seat} must be a list of dominoes, not {value}.",
                seat=seat,
                value=quoted(hand),
            )
        )
    if len(hand) > len(rules.dominoes):
        raise BadInputError(
            Message(
                "deal.hand_too_big",
                "The hand of seat {seat} has more dominoes than the whole double-{top} set.",
                seat=seat,
                top=rules.set,
            )
        )
    return tuple(map(read_tile, hand))


def _read_boneyard(boneyard: object, rules: Rules) -> tuple[Tile, ...]:
    if not isinstance(boneyard, list):
        raise BadInputError(
            Message(
                "deal.boneyard_not_a_list",
                '"boneyard" must be a list of dominoes, not {value}.',
                value=quoted(boneyard),
            )
        )
    if len(boneyard) > len(rules.dominoes):
        raise BadInputError(
            Message(
                "deal.boneyard_too_big",
                '"boneyard" has more dominoes than the whole double-{top} set.',
                top=rules.set,
            )
        )
    return tuple(map(read_tile, boneyard))
