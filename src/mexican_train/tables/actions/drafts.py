"""A chain opening that is tried on a copy of the round, so that it can still be taken back."""

from collections.abc import Sequence
from copy import copy, deepcopy
from typing import TypedDict

from mexican_train.rules.errors import IllegalMoveError
from mexican_train.rules.game import GameState
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Move, Stop, read_move, tile_of
from mexican_train.rules.view import TrainView, View
from mexican_train.rules.viewing import seat_view


class DraftView(TypedDict):
    """Less than a seat's view, which would show the other hands if the chain ended the round."""

    moves: list[str]
    hand: list[str]
    trains: list[TrainView]
    legal: list[str]


class Draft:
    def __init__(self, game: GameState, seat: int, moves: Sequence[str] = ()) -> None:
        if game.to_move != seat or not game.rounds[-1].public.in_opening:
            raise IllegalMoveError(
                Message(
                    "chain.not_first_turn",
                    "A chain is laid on your first turn, where the rules allow one.",
                )
            )
        self._seat = seat
        self._moves: list[Move] = []
        self._game = copy(game)
        self._game.rounds = [*game.rounds[:-1], deepcopy(game.rounds[-1])]
        for move in moves:
            self.lay(move)

    @property
    def plays(self) -> list[str]:
        """The dominoes that could be laid next."""
        moves = self._game.legal_moves() if self._game.to_move == self._seat else []
        return [str(move) for move in moves if tile_of(move)]

    def lay(self, text: str) -> None:
        # A trial of any other move could reveal the boneyard, or what another hand can play.
        move = read_move(text)
        if move.seat != self._seat or not tile_of(move):
            raise IllegalMoveError(
                Message(
                    "chain.own_dominoes_only",
                    "A chain is made only of dominoes from your own hand.",
                )
            )
        self._game.play(move)
        self._moves.append(move)

    def bot_view(self) -> View:
        return seat_view(self._game, self._seat)

    def view(self) -> DraftView:
        seen = seat_view(self._game, self._seat)
        moves = list(map(str, self._moves))
        return {"moves": moves, "hand": seen["hand"], "trains": seen["trains"], "legal": self.plays}

    def finished(self) -> list[Move]:
        """The moves to store. They end with a stop, unless the turn ends by itself."""
        if self._game.to_move == self._seat and Stop(self._seat) in self._game.legal_moves():
            return [*self._moves, Stop(self._seat)]
        if not self._moves:
            raise IllegalMoveError(Message("chain.empty", "A chain needs at least one domino."))
        return self._moves
