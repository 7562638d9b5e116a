"""How often a seat was dealt the dominoes that players notice, beside what chance predicts."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import comb
from typing import TypedDict

from mexican_train.rules.dominoes import Domino, Tile
from mexican_train.rules.game import GameState
from mexican_train.rules.options import Rules

# Each kind has a test, which takes a domino and the round's station. The names are stored with
# finished games, so they can't change.
KINDS: dict[str, Callable[[Tile, Domino], bool]] = {
    "station": lambda tile, station: tile == station,
    "doubles": lambda tile, _: isinstance(tile, Domino) and tile.is_double,
    "double_blank": lambda tile, _: tile == Domino(0, 0),
}


class Frequency(TypedDict):
    dealt: int
    expected: float
    variance: float


class Frequencies(TypedDict):
    station: Frequency
    doubles: Frequency
    double_blank: Frequency


def count_dealt(game: GameState, seat: int) -> dict[str, int]:
    return {
        name: sum(
            is_one(tile, played.public.start.station)
            for played in game.rounds
            for tile in played.deal.hands[seat]
        )
        for name, is_one in KINDS.items()
    }


def beside_chance(
    counts: Mapping[str, int], rules: Rules, players: int, rounds: int
) -> Frequencies:
    """Sets each count beside what fair deals would give, over that many `rounds`."""

    def of(kind: str) -> Frequency:
        expected, variance = _by_chance(kind, rules, players, rounds)
        return Frequency(dealt=counts[kind], expected=expected, variance=variance)

    return {"station": of("station"), "doubles": of("doubles"), "double_blank": of("double_blank")}


@lru_cache(maxsize=512)
def _by_chance(kind: str, rules: Rules, players: int, rounds: int) -> tuple[float, float]:
    """A hand is drawn without replacement, so each round's count is hypergeometric."""
    hand, expected, variance = rules.hand_for(players), 0.0, 0.0
    for index in range(rounds):
        tiles, station = rules.dealt_in(index), rules.station_in(index)
        if kind == "station" and rules.station == "highest":
            # One of the hands has it, unless every unused double is in the boneyard.
            unused, boneyard = rules.set + 1 - index, len(tiles) - players * hand
            chance = (1 - comb(boneyard, unused) / comb(len(tiles), unused)) / players
            expected, variance = expected + chance, variance + chance * (1 - chance)
            continue
        share = sum(KINDS[kind](tile, station) for tile in tiles) / len(tiles)
        expected += hand * share
        variance += hand * share * (1 - share) * (len(tiles) - hand) / (len(tiles) - 1)
    return expected, variance
