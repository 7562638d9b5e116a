"""All of a round that everyone can see, and how each move changes it.

The referee adds the hidden dominoes to this. The Oracle rebuilds it from a view's moves.
"""

from mexican_train.rules.layout import Layout
from mexican_train.rules.moves import Draw, Move, Pass, Play
from mexican_train.rules.options import Rules

CLOCKWISE = 1


class PublicRound:
    def __init__(
        self, rules: Rules, players: int, index: int, station_draws: list[int], placer: int
    ) -> None:
        """The round as it stands once the station has been found and placed."""
        self.rules = rules
        self.index = index
        self.players = players
        self.station_draws = station_draws
        self.station_placer = placer
        self.layout = Layout(rules, players, rules.station(index))
        self.hand_sizes = [
            rules.hand_for(players) + station_draws.count(seat) - (seat == placer)
            for seat in range(players)
        ]
        self.boneyard_size = len(rules.dominoes) - 1 - sum(self.hand_sizes)
        self.moves: list[Move] = []
        self.to_move: int | None = placer
        self.direction = CLOCKWISE
        self.has_drawn = False
        self.idle_passes = 0
        self.went_out: int | None = None

    @property
    def may_draw(self) -> bool:
        return self.boneyard_size > 0 and not self.has_drawn

    def advance(self, move: Move) -> None:
        """Takes it on trust that the move is legal."""
        self.moves.append(move)
        match move:
            case Play():
                self._lay(move)
            case Draw():
                self.boneyard_size -= 1
                self.hand_sizes[move.seat] += 1
                self.has_drawn = True
            case Pass():
                self._pass(move.seat)

    def _lay(self, play: Play) -> None:
        self.hand_sizes[play.seat] -= 1
        self.layout.lay(play)
        self.has_drawn = False
        self.idle_passes = 0
        if not self.hand_sizes[play.seat]:
            self.went_out, self.to_move = play.seat, None
        elif not play.domino.is_double:
            self._end_turn(play.seat)

    def _pass(self, seat: int) -> None:
        idle = not self.has_drawn and self.layout.trains[seat].locomotive
        self.idle_passes = self.idle_passes + 1 if idle else 0
        self.layout.put_locomotive_on(seat)
        self.has_drawn = False
        if self.idle_passes == self.players:
            self.to_move = None
        else:
            self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        self.to_move = (seat + self.direction) % self.players
