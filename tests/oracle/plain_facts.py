"""What a move leads to, by brute force on the real referee and with none of the Oracle."""

import random
from functools import cache, cached_property

from mexican_train.rules.dominoes import Domino, Word
from mexican_train.rules.moves import Draw, Pass, Play, Stop, WordPlay, tile_of
from mexican_train.rules.open_trains import closed_because
from tests.oracle.brute_force import copied


@cache
def every_chain(dominoes, end):
    """The set of dominoes in each chain from `end`, the empty one included."""
    found = {frozenset()}
    for domino in dominoes:
        if end in domino:
            onward = every_chain(dominoes - {domino}, sum(domino) - end)
            found |= {chain | {domino} for chain in onward}
    return found


def numbered(tiles):
    return frozenset(tile for tile in tiles if isinstance(tile, Domino))


def longest(tiles, end):
    return max(map(len, every_chain(numbered(tiles), end)))


class After:
    """A copy of the round, hidden dominoes and all, on which the move has been played."""

    def __init__(self, before, move):
        self.move, self.seat, self.tile = move, move.seat, tile_of(move)
        self.gift = getattr(move, "giving", None)
        self.round = copied(before)
        self.round.play(self.round.with_random_picks(move, random.Random(0)))
        self.table, self.rules = self.round.public, before.public.rules
        # What a Trade or a Derail brings or takes at random isn't known when the move is chosen.
        self.hand = list(before.hands[self.seat])
        for tile in filter(None, [self.tile, self.gift]):
            self.hand.remove(tile)
        self.end = self.table.layout.trains[self.seat].end
        self.goes_on = (self.table.to_move, self.table.turns_taken) == (
            self.seat,
            before.public.turns_taken,
        )
        self.is_double = isinstance(move, Play) and move.domino.is_double
        self.is_derail = self.tile is Word.DERAIL
        is_aimed = isinstance(move, WordPlay) and move.word in (Word.SKIP, Word.DRAW, Word.TRADE)
        self.target = move.target if is_aimed else None

    def points(self, tiles):
        return sum(self.rules.points(tile) for tile in tiles if tile)

    @cached_property
    def chain(self):
        return longest(self.hand, self.end)

    @cached_property
    def chain_points(self):
        chains = every_chain(numbered(self.hand), self.end)
        return max(self.points(chain) for chain in chains if len(chain) == self.chain)

    @property
    def laid_at_home(self):
        """How many numbered dominoes go on the player's own train, now and in the chain."""
        is_home = isinstance(self.move, Play) and self.move.train == self.seat
        return self.chain + (is_home and not self.move.wild)

    def can_spare(self, tile):
        return tile in self.hand and longest(set(self.hand) - {tile}, self.end) == self.chain

    @property
    def locomotive(self):
        return self.table.layout.trains[self.seat].locomotive

    @property
    def legal(self):
        return self.round.legal_moves() if self.goes_on else []

    @cached_property
    def next_plays(self):
        return [After(self.round, move) for move in self.legal if tile_of(move)]

    def can_finish(self, wanted):
        """Whether some way to finish the turn with no draw or pass ends as `wanted`."""
        if not self.goes_on:
            return wanted(self)
        moves = (move for move in self.legal if not isinstance(move, Draw | Pass))
        return any(After(self.round, move).can_finish(wanted) for move in moves)

    @cached_property
    def can_go_out(self):
        return self.can_finish(lambda end: end.table.went_out == self.seat)

    @property
    def taker_can_go_out(self):
        """Whether a Trade's taker could go out at once, if the turn came to them with no change."""
        if not self.gift or self.target in self.table.lost_turns:
            return False
        later = copied(self.round)
        later.public.to_move = self.target
        plays = (After(later, move) for move in later.legal_moves() if tile_of(move) == self.gift)
        return any(play.table.went_out == self.target for play in plays)

    @property
    def has_stopped(self):
        return isinstance(self.move, Stop)

    def open_to(self, seat):
        trains = self.table.layout.trains.items()
        return {name: t.end for name, t in trains if not closed_because(self.table, seat, name)}

    def places_for(self, domino, seat=None):
        ends = self.open_to(self.seat if seat is None else seat)
        return [name for name, end in ends.items() if end in domino]

    @cached_property
    def fitting(self):
        return [domino for domino in numbered(self.hand) if self.places_for(domino)]
