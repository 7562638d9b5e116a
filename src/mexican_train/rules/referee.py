"""The referee of one round. It sees every hand, and is written to be read, not to be fast."""

from collections import deque
from dataclasses import replace
from itertools import count

from mexican_train.rules.deal import Deal
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.errors import IllegalMoveError
from mexican_train.rules.layout import Layout
from mexican_train.rules.moves import MEXICAN, Draw, Move, Pass, Play, TrainName
from mexican_train.rules.options import Rules

CLOCKWISE = 1


class Round:
    def __init__(self, rules: Rules, index: int, deal: Deal) -> None:
        self.rules = rules
        self.index = index
        self.deal = deal
        self.players = len(deal.hands)
        self.hands = [list(hand) for hand in deal.hands]
        self.boneyard = deque(deal.boneyard)
        self.layout = Layout(rules, self.players, rules.station(index))
        self.moves: list[Move] = []
        self.direction = CLOCKWISE
        self.has_drawn = False
        self.idle_passes = 0
        self.went_out: int | None = None
        self.station_draws: list[int] = []
        self.station_placer = self._place_station()
        self.to_move: int | None = self.station_placer

    @property
    def finished(self) -> bool:
        return self.to_move is None

    def scores(self) -> list[int]:
        return [sum(map(self.rules.points, hand)) for hand in self.hands]

    def legal_moves(self) -> list[Move]:
        """In an order that doesn't depend on how the hand is arranged."""
        seat = self.to_move
        if seat is None:
            return []
        ends = {name: self.layout.trains[name].end for name in self.layout.trains_open_to(seat)}
        plays: list[Move] = [
            Play(seat, domino.facing(end), name)
            for domino in sorted(self.hands[seat], reverse=True)
            for name, end in ends.items()
            if end in domino
        ]
        return plays or [Draw(seat) if self.boneyard and not self.has_drawn else Pass(seat)]

    def checked(self, move: Move) -> Move:
        """The move as the record writes it. Raises IllegalMoveError with the rule it breaks."""
        if isinstance(move, Play) and move.train in self.layout.trains:
            move = replace(move, domino=move.domino.facing(self.layout.trains[move.train].end))
        if move not in self.legal_moves():
            raise IllegalMoveError(self._objection(move))
        return move

    def play(self, move: Move) -> None:
        move = self.checked(move)
        self.moves.append(move)
        match move:
            case Play():
                self._lay(move)
            case Draw():
                self.hands[move.seat].append(self.boneyard.popleft())
                self.has_drawn = True
            case Pass():
                self._pass(move.seat)

    def _place_station(self) -> int:
        station = Domino(self.layout.station, self.layout.station)
        drawers = (turn % self.players for turn in count(self.index))
        while station in self.boneyard:
            seat = next(drawers)
            self.hands[seat].append(self.boneyard.popleft())
            self.station_draws.append(seat)
        holder = next(seat for seat, hand in enumerate(self.hands) if station in hand)
        self.hands[holder].remove(station)
        return holder

    def _lay(self, play: Play) -> None:
        self.hands[play.seat].remove(play.domino.in_hand)
        self.layout.lay(play)
        self.has_drawn = False
        self.idle_passes = 0
        if not self.hands[play.seat]:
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

    def _objection(self, move: Move) -> str:
        if self.to_move is None:
            return "The round is over."
        if move.seat != self.to_move:
            return f"It is seat {self.to_move}'s turn, not seat {move.seat}'s."
        if isinstance(move, Play):
            return self._objection_to_play(move)
        wanted = self.legal_moves()[0]
        if isinstance(wanted, Play):
            return f"A player who can play must, and the {wanted.domino.in_hand} fits."
        if isinstance(move, Pass):
            return "A player who can't play must draw before passing."
        if self.has_drawn:
            return "A player draws only one domino, and then plays it or passes."
        return "The boneyard is empty, so a player who can't play passes."

    def _objection_to_play(self, play: Play) -> str:
        trains, double = self.layout.trains, self.layout.open_double
        if play.train not in trains:
            return f"There is no train {play.train} at a table of {self.players}."
        if play.domino.in_hand not in self.hands[play.seat]:
            return f"Seat {play.seat} doesn't hold the {play.domino.in_hand}."
        if double is not None and play.train != double:
            return f"The open double {trains[double].end} on {_title(double)} must be covered."
        if play.train not in self.layout.trains_open_to(play.seat):
            return f"Only its owner may play on {_title(play.train)} while it has no locomotive."
        return (
            f"The {play.domino} doesn't match {_title(play.train)}, "
            f"which ends in {trains[play.train].end}."
        )


def _title(train: TrainName) -> str:
    return "the Mexican Train" if train == MEXICAN else f"seat {train}'s train"
