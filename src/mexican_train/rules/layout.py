"""What lies face up: the station and the trains. Nothing here is a secret from anyone."""

from dataclasses import dataclass, field

from mexican_train.rules.dominoes import Domino
from mexican_train.rules.moves import MEXICAN, Play, TrainName
from mexican_train.rules.options import Rules


@dataclass
class Train:
    end: int
    dominoes: list[Domino] = field(default_factory=list)
    locomotive: bool = False


class Layout:
    def __init__(self, rules: Rules, players: int, station: int) -> None:
        self.rules = rules
        self.station = station
        names: list[TrainName] = [*range(players), MEXICAN]
        self.trains = {name: Train(station) for name in names}
        self.on_table = {Domino(station, station)}
        self.open_doubles: list[TrainName] = []  # oldest first

    @property
    def open_double(self) -> TrainName | None:
        """The train whose double must be covered next."""
        return self.open_doubles[0] if self.open_doubles else None

    def trains_open_to(self, seat: int) -> list[TrainName]:
        if self.open_double is not None:
            return [self.open_double]
        return [
            name
            for name, train in self.trains.items()
            if name in (seat, MEXICAN) or train.locomotive
        ]

    def is_played_out(self, number: int) -> bool:
        """Whether every domino with this number is on the table, which makes its double dead."""
        others = range(self.rules.set + 1)
        return all(Domino(number, other).in_hand in self.on_table for other in others)

    def lay(self, play: Play) -> None:
        train = self.trains[play.train]
        train.dominoes.append(play.domino)
        train.end = play.domino.far
        self.on_table.add(play.domino.in_hand)
        if play.train == play.seat:
            train.locomotive = False
        if play.train in self.open_doubles:
            self.open_doubles.remove(play.train)
        if play.domino.is_double and not self.is_played_out(train.end):
            self.open_doubles.append(play.train)

    def put_locomotive_on(self, seat: int) -> None:
        self.trains[seat].locomotive = True
