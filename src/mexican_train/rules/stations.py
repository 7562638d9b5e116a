"""How a round begins: which double is its station, who draws for it, and who places it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mexican_train.rules.dominoes import Domino
from mexican_train.rules.options import Rules


@dataclass(frozen=True)
class Start:
    """The beginning of a round, as everyone saw it."""

    stations: tuple[int, ...]  # One for each round of the game so far, and this round's is last.
    draws: tuple[int, ...]  # The seats that drew in search of the station, in order.
    placer: int

    @property
    def station(self) -> Domino:
        return Domino(self.stations[-1], self.stations[-1])

    def passed_over(self, rules: Rules) -> list[Domino]:
        """The doubles that nobody began the round with, or one of them would be the station."""
        wanted = possible_stations(rules, self.stations[:-1])
        if self.draws:
            return [double for double in wanted if double != self.station]
        return wanted[: wanted.index(self.station)]


def possible_stations(rules: Rules, earlier: Sequence[int]) -> list[Domino]:
    """The doubles that could be the station after rounds with those stations, the highest first."""
    if rules.station == "highest":
        return [Domino(number, number) for number in rules.stations if number not in earlier]
    return [rules.station_in(len(earlier))]
