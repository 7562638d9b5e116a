"""The referee of one round. It alone holds the hidden dominoes."""

from collections import deque
from dataclasses import replace
from itertools import count

from mexican_train.rules.deal import Deal
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.errors import IllegalMoveError
from mexican_train.rules.legality import legal_moves, objection
from mexican_train.rules.moves import Draw, Move, Play
from mexican_train.rules.options import Rules
from mexican_train.rules.public import PublicRound


class Round:
    def __init__(self, rules: Rules, index: int, deal: Deal) -> None:
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.boneyard = deque(deal.boneyard)
        draws, placer = self._place_station(rules.station(index), first_to_draw=index)
        self.public = PublicRound(rules, len(self.hands), index, draws, placer)

    @property
    def finished(self) -> bool:
        return self.public.to_move is None

    def scores(self) -> list[int]:
        return [sum(map(self.public.rules.points, hand)) for hand in self.hands]

    def legal_moves(self) -> list[Move]:
        return legal_moves(self.public, self._hand_to_move())

    def checked(self, move: Move) -> Move:
        """The move as the record writes it. Raises IllegalMoveError with the rule it breaks."""
        trains = self.public.layout.trains
        if isinstance(move, Play) and move.train in trains:
            move = replace(move, domino=move.domino.facing(trains[move.train].end))
        if move not in self.legal_moves():
            raise IllegalMoveError(objection(self.public, self._hand_to_move(), move))
        return move

    def play(self, move: Move) -> None:
        move = self.checked(move)
        match move:
            case Play():
                self.hands[move.seat].remove(move.domino.in_hand)
            case Draw():
                self.hands[move.seat].append(self.boneyard.popleft())
        self.public.advance(move)

    def _hand_to_move(self) -> list[Domino]:
        return [] if self.public.to_move is None else self.hands[self.public.to_move]

    def _place_station(self, number: int, first_to_draw: int) -> tuple[list[int], int]:
        """Returns who drew for it, in order, and who placed it."""
        station = Domino(number, number)
        turns = count(first_to_draw)
        draws = []
        while station in self.boneyard:
            draws.append(next(turns) % len(self.hands))
            self.hands[draws[-1]].append(self.boneyard.popleft())
        placer = next(seat for seat, hand in enumerate(self.hands) if station in hand)
        self.hands[placer].remove(station)
        return draws, placer
