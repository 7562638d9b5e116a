"""Facts about the position after a move. The rules make the move, on a copy of the table."""

from collections.abc import Sequence
from functools import cached_property

from mexican_train.oracle.explaining.plans import Chains, hand_after
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.legality import legal_moves
from mexican_train.rules.moves import UNSEEN, Move, Play, Stop, TrainName, WordPlay, tile_of
from mexican_train.rules.open_trains import open_ends
from mexican_train.rules.public import PublicRound


class Effect:
    """What one move does. A position may have hundreds, so each fact waits until it is wanted."""

    def __init__(
        self, before: PublicRound, hand: Sequence[Tile], move: Move, chains: Chains
    ) -> None:
        self.move, self.seat, self.tile = move, move.seat, tile_of(move)
        giving = move.giving if isinstance(move, WordPlay) else None
        self.gift = None if giving == UNSEEN else giving
        self.hand = hand_after(hand, move)
        self.train = train_of(move)
        self.is_double = lays_a_double(move)
        self.table = before.copy()
        self.table.advance(move)
        # A chain opening ends by itself when nothing more fits, which only the hand can tell.
        if self.table.phase == "chaining" and self._legal() == [Stop(self.seat)]:
            self.table.end_turn(self.seat)
        self.moves_again = (
            self.table.to_move == self.seat and self.table.turns_taken == before.turns_taken
        )
        self.own_end = self.table.layout.trains[self.seat].end
        self._chains = chains
        self._ends: dict[int, dict[TrainName, int]] = {}

    @cached_property
    def chain(self) -> tuple[Domino, ...]:
        return self._chains.longest(self.hand, self.own_end)

    @cached_property
    def line(self) -> list[Domino]:
        """The numbered dominoes bound for the player's own train: this one, and then the chain."""
        laid = [self.tile] if isinstance(self.tile, Domino) and self.train == self.seat else []
        return laid + [domino.in_hand for domino in self.chain]

    @cached_property
    def spares(self) -> list[Tile]:
        chained = set(self.line)
        return [tile for tile in self.hand if tile not in chained]

    @cached_property
    def numbered_spares(self) -> list[Domino]:
        return [tile for tile in self.spares if isinstance(tile, Domino)]

    @property
    def words(self) -> int:
        return len(self.spares) - len(self.numbered_spares)

    @cached_property
    def out_of_reach(self) -> set[Domino]:
        """The dominoes that no chain for the player's own train could hold, however short."""
        reached = {self.own_end}
        left = {tile for tile in self.hand if isinstance(tile, Domino)}
        while joined := {domino for domino in left if not reached.isdisjoint(domino)}:
            reached.update(*joined)
            left -= joined
        return left

    @cached_property
    def follow_ups(self) -> list[Move]:
        """The dominoes that could go down next in the same turn."""
        return [move for move in self._legal() if tile_of(move)] if self.moves_again else []

    @property
    def is_stuck(self) -> bool:
        """Whether the turn goes on with nothing to play, so that its player must draw or pass."""
        return self.moves_again and not self.follow_ups

    @property
    def must_be_covered(self) -> bool:
        return self.is_double and self.moves_again and self.table.layout.open_double == self.train

    @property
    def shuffles_hands(self) -> bool:
        return self.tile is Word.DERAIL and bool(self.hand)

    @cached_property
    def is_settled(self) -> bool:
        """Whether the turn is over, and play goes on as usual from the trains as they now stand."""
        table = self.table
        return not (self.moves_again or table.in_opening or table.layout.open_doubles) and (
            table.to_move is not None
        )

    @cached_property
    def goes_out(self) -> bool | None:
        """Whether the hand can be emptied in this turn, with no draw. None if that isn't known."""
        table = self.table
        if not self.moves_again:
            return table.went_out == self.seat
        if table.in_opening:
            if Word.WILD in self.hand or not self.hand:
                return None
            if self.spares:
                return False
            in_doubt = table.rules.last_double == "cover" and self.chain[-1].is_double
            return None if in_doubt else True
        # Only a double earns another move, so only the last domino can be anything else.
        if sum(not _may_be_double(tile) for tile in self.hand) > 1:
            return False
        return any(self.then(move).goes_out for move in self.follow_ups)

    def then(self, move: Move) -> "Effect":
        return Effect(self.table, self.hand, move, self._chains)

    def ends_open_to(self, seat: int) -> dict[TrainName, int]:
        if seat not in self._ends:
            self._ends[seat] = open_ends(self.table, seat)
        return self._ends[seat]

    @cached_property
    def fitting(self) -> dict[Domino, TrainName]:
        """The numbered dominoes that fit a train open to the player, each with such a train."""
        trains = {end: name for name, end in self.ends_open_to(self.seat).items()}
        numbered = (tile for tile in self.hand if isinstance(tile, Domino))
        return {domino: trains[end] for domino in numbered for end in domino if end in trains}

    @property
    def target(self) -> int | None:
        """The player at whom a Draw, a Skip or a Trade is aimed."""
        target = self.move.target if isinstance(self.move, WordPlay) else None
        return target if isinstance(target, int) and self.train is None else None

    def _legal(self) -> list[Move]:
        return legal_moves(self.table, self.hand) if self.table.to_move == self.seat else []


def train_of(move: Move) -> TrainName | None:
    """The train whose end a move changes."""
    if isinstance(move, Play):
        return move.train
    return move.target if isinstance(move, WordPlay) and move.word is Word.TWIST else None


def lays_a_double(move: Move) -> bool:
    return isinstance(move, Play) and move.domino.is_double


def _may_be_double(tile: Tile) -> bool:
    return tile is Word.WILD or (isinstance(tile, Domino) and tile.is_double)
