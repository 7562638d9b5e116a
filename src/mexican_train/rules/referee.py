"""The referee of one round. It alone holds the hidden dominoes."""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from mexican_train.rules.deal import Deal
from mexican_train.rules.dominoes import Tile, Word
from mexican_train.rules.errors import IllegalMoveError
from mexican_train.rules.legality import legal_moves, objection
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import (
    UNSEEN,
    Draw,
    Move,
    Play,
    Stop,
    WordPlay,
    handovers,
    has_picks,
    tile_of,
    without_picks,
)
from mexican_train.rules.options import Rules
from mexican_train.rules.public import PublicRound
from mexican_train.rules.stations import Start, possible_stations


class Round:
    def __init__(
        self, rules: Rules, earlier_stations: Sequence[int], deal: Deal, last_winner: int = 0
    ) -> None:
        self.deal = deal
        self.hands = [list(hand) for hand in deal.hands]
        self.boneyard = deque(deal.boneyard)
        start = self._place_station(rules, earlier_stations, last_winner)
        self.public = PublicRound(rules, len(self.hands), start)
        self._final_scores: list[int] = []
        self._legal: list[Move] | None = None

    @property
    def finished(self) -> bool:
        return self.public.to_move is None

    def scores(self) -> list[int]:
        if self._final_scores:
            return list(self._final_scores)
        scores = [sum(map(self.public.rules.points, hand)) for hand in self.hands]
        if self.public.went_out is not None:
            scores[self.public.went_out] -= self.public.rules.out_bonus
        if self.finished:  # Every later view shows them, so they are kept.
            self._final_scores = list(scores)
        return scores

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = legal_moves(self.public, self._hand_to_move())
        return list(self._legal)

    def with_random_picks(self, move: Move, rng: random.Random) -> Move:
        """Checks a player's move, and makes the unseen picks of a Trade or a Derail at random."""
        if has_picks(move):
            raise IllegalMoveError(
                Message(
                    "move.names_its_picks",
                    "What is taken is picked unseen, so a move can't name it.",
                )
            )
        move = self._checked(move)
        if isinstance(move, WordPlay):
            return replace(move, taking=tuple(map(rng.choice, self._picked_from(move))))
        return move

    def play(self, move: Move) -> None:
        """Checks a move and makes it. It must name its picks, as a record does."""
        if isinstance(move, WordPlay):
            self._checked(without_picks(move))
            self._check_picks(move)
        else:
            move = self._checked(move)
        self.apply(move)

    def apply(self, move: Move) -> None:
        """Makes a move that names its picks, without checking that it is legal."""
        hand = self.hands[move.seat]
        if tile := tile_of(move):
            hand.remove(tile)
        elif isinstance(move, Draw):
            hand.append(self.boneyard.popleft())
        for handover in handovers(move):
            assert handover.tile != UNSEEN
            self.hands[handover.giver].remove(handover.tile)
            self.hands[handover.taker].append(handover.tile)
        self.public.advance(move)
        self._legal = None
        # A chain ends by itself when stopping is all that is left.
        may_stop = not self.public.limits_for(move.seat).no_stop
        if may_stop and self.legal_moves() == [Stop(move.seat)]:
            self.public.end_turn(move.seat)
            self._legal = None

    def _checked(self, move: Move) -> Move:
        """The move with its domino turned to face the train. An illegal one is refused."""
        trains = self.public.layout.trains
        if (
            isinstance(move, Play)
            and move.train in trains
            and move.domino.near != trains[move.train].end
        ):
            move = replace(move, domino=move.domino.facing(trains[move.train].end))
        if reason := objection(self.public, self._hand_to_move(), move):
            raise IllegalMoveError(reason)
        return move

    def _picked_from(self, play: WordPlay) -> list[list[Tile]]:
        """For each unseen pick of a legal play, the dominoes that it is made from."""
        hands = [list(hand) for hand in self.hands]
        hands[play.seat].remove(play.word)
        if play.word is Word.TRADE and isinstance(play.target, int):
            return [hands[play.target]]
        if play.word is Word.DERAIL and hands[play.seat]:
            return [hands[seat - 1] for seat in range(len(hands))]
        return []

    def _check_picks(self, play: WordPlay) -> None:
        sources = self._picked_from(play)
        if len(play.taking) != len(sources):
            raise IllegalMoveError(
                Message(
                    "move.wrong_number_of_picks",
                    'This {word} takes {needed} unseen, and "taking" names {named}.',
                    word=play.word,
                    needed=len(sources),
                    named=len(play.taking),
                )
            )
        for taken, source in zip(play.taking, sources, strict=True):
            if taken not in source:
                raise IllegalMoveError(
                    Message(
                        "move.pick_not_in_hand",
                        "The {domino} wasn't in the hand that it is taken from.",
                        domino=str(taken),
                    )
                )

    def _hand_to_move(self) -> list[Tile]:
        return [] if self.public.to_move is None else self.hands[self.public.to_move]

    def _place_station(self, rules: Rules, earlier: Sequence[int], last_winner: int) -> Start:
        players, index = len(self.hands), len(earlier)
        wanted = possible_stations(rules, earlier)
        if rules.station == "placed":
            return Start((*earlier, wanted[0].near), (), index % players)
        drawer = index % players if rules.first_draw == "rotates" else last_winner
        draws = []
        while not (held := [double for double in wanted if double not in self.boneyard]):
            draws.append(drawer)
            self.hands[drawer].append(self.boneyard.popleft())
            if rules.first_draw != "winner_alone":
                drawer = (drawer + 1) % players
        station = held[0]
        placer = next(seat for seat, hand in enumerate(self.hands) if station in hand)
        self.hands[placer].remove(station)
        return Start((*earlier, station.near), tuple(draws), placer)
