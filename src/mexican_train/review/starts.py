"""The ways that a round could have begun, each with its chance. Luck is measured from their mean.

Where the station lay in the shuffle decides who draws for it and who starts. So this is a
stratified sample of its places: one in each hand, and one in each stretch of the boneyard.
"""

from collections.abc import Iterator
from itertools import count, cycle
from math import comb, gcd, perm
from typing import NamedTuple

from mexican_train.review.moments import first_rounds
from mexican_train.rules.deal import dealt_out
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.game import GameState
from mexican_train.rules.public import PublicRound
from mexican_train.rules.stations import possible_stations

# Both are set by judgment, for speed. The first is about how many places in the boneyard the
# station is tried in, and a start that is less likely than the second is left out.
BONEYARD_STRETCHES = 10
LEAST_CHANCE = 0.0005


class _Shuffle(NamedTuple):
    """Stands for all the shuffles that begin a round alike."""

    station: Domino
    place: int  # where it lies, counting through the hands and then the boneyard
    buried: list[Domino]  # doubles that must lie further on, or one would be the station
    chance: float


def possible_starts(game: GameState, index: int) -> Iterator[tuple[PublicRound, float]]:
    rules, players = game.rules, len(game.players)
    wanted = possible_stations(rules, game.stations[:index])
    tiles, size = rules.dealt_in(index), rules.hand_for(players)
    shuffles = [
        *_in_a_hand(wanted, len(tiles), players, size),
        *_in_the_boneyard(wanted, len(tiles), players, size),
    ]
    likely = [shuffle for shuffle in shuffles if shuffle.chance >= LEAST_CHANCE]
    whole = sum(shuffle.chance for shuffle in likely)
    for station, place, buried, chance in likely:
        order = [tile for tile in tiles if tile != station and tile not in buried]
        if station in tiles:
            order.insert(place, station)
        other = first_rounds(game, index)
        other.start_round(dealt_out([*order, *buried], players, size))
        yield other.rounds[-1].public, chance / whole


def _in_a_hand(wanted: list[Domino], tiles: int, players: int, size: int) -> Iterator[_Shuffle]:
    """A double in a hand is the station if all those that outrank it are in the boneyard."""
    for rank, station in enumerate(wanted):
        chance = perm(tiles - players * size, rank) * size / perm(tiles, rank + 1)
        for seat in range(players):
            yield _Shuffle(station, seat * size, wanted[:rank], chance)


def _in_the_boneyard(
    wanted: list[Domino], tiles: int, players: int, size: int
) -> Iterator[_Shuffle]:
    """If nobody holds one of the wanted doubles, each is as likely to be the first to turn up."""
    # Seats draw in turn. If a stretch's length shared a factor with the number of seats, the same
    # few seats would always find the station.
    least = max(1, (tiles - players * size) // BONEYARD_STRETCHES)
    stretch = next(length for length in count(least) if gcd(length, players) == 1)
    last_place = tiles - len(wanted)
    for first, station in zip(range(players * size, last_place + 1, stretch), cycle(wanted)):
        places = range(first, min(first + stretch, last_place + 1))
        ways = {place: comb(tiles - place - 1, len(wanted) - 1) for place in places}
        middle = sum(place * ways[place] for place in places) // sum(ways.values())
        others = [double for double in wanted if double != station]
        yield _Shuffle(station, middle, others, sum(ways.values()) / comb(tiles, len(wanted)))
