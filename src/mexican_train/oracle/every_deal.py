"""Lists every way that a few hidden dominoes could lie, each with its exact chance.

A hand is as likely as the number of ways that it could have come about. Those are counted by
undoing its history from the end: a domino that was played goes back in, and at each draw any domino
may come out, provided that those left behind agree with the proofs. Dominoes that the proofs treat
alike aren't told apart, which keeps the count short. The samplers draw from the same distribution.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from mexican_train.oracle.budget import Budget
from mexican_train.oracle.evidence import DEALT, Arrival, Evidence, Proof
from mexican_train.rules.dominoes import Word

# A pile's dominoes are given by their places in `Evidence.unseen`. Equal words share the first.
Pile = tuple[int, ...]
# A deal has a pile for each other seat, in order, and last the boneyard.
Deal = tuple[Pile, ...]

_ANY = -1  # in place of a domino, where it no longer matters which
_IN_TRANSIT = -1  # less its giver's seat, this is the seat of a domino that is between two hands
_TOO_LATE = 1 << 30  # as a time, for a domino that can't have come into a hand at all
_STEPS_FOR_A_DEAL, _STEPS_FOR_UNDOING = 4, 3  # by judgment, so that a step is about a microsecond


class _Held(NamedTuple):
    seat: int
    since: int  # the earliest that it can have come into the hand
    kind: int  # its place in `_History.tiles`, or _ANY


_Hands = tuple[_Held, ...]
_Earlier = list[tuple[_Hands, int]]  # what the hands could have been, and in how many ways


def every_deal(evidence: Evidence, budget: Budget) -> dict[Deal, float]:
    """The chances add to 1. It is empty if no deal agrees with the moves."""
    unseen, seats = evidence.unseen, list(evidence.others)
    pile = tuple(sorted(map(unseen.index, unseen)))
    if len(seats) == 1 and not evidence.public.boneyard_size:
        return {(pile, ()): 1.0}
    # Hands are independent, unless a domino has passed unseen from one to another.
    linked = any(a.giver is not None for h in evidence.others.values() for a in h.arrivals)
    groups = [seats] if linked else [[seat] for seat in seats]
    history = _History(evidence, budget, linked=linked)
    deals = list(history.splits(pile, seats))
    weights = [_orderings(deal[-1]) for deal in deals]
    for group in groups:
        places = slice(seats.index(group[0]), seats.index(group[-1]) + 1)
        ways = history.count_ways(group, dict.fromkeys(deal[places] for deal in deals))
        weights = [weight * ways[deal[places]] for deal, weight in zip(deals, weights, strict=True)]
    total = math.fsum(weights)
    return {deal: weight / total for deal, weight in zip(deals, weights, strict=True) if weight}


def _orderings(pile: Sequence[object]) -> float:
    """Relative to a pile of different dominoes. Two equal words have half as many."""
    return 0.5 ** (len(pile) - len(set(pile)))


class _History:
    def __init__(self, evidence: Evidence, budget: Budget, *, linked: bool) -> None:
        public = evidence.public
        self._others, self._budget, self._linked = evidence.others, budget, linked
        self._sizes, self._now = public.hand_sizes, len(public.moves)
        self._passed_over = public.start.passed_over(public.rules)
        self.tiles = [*evidence.unseen, *(t for h in self._others.values() for t, _ in h.exits)]
        self._kinds = {tile: kind for kind, tile in reversed(list(enumerate(self.tiles)))}
        self._known: dict[tuple[int, int, int], _Held] = {}

    def splits(self, pile: Pile, seats: Sequence[int]) -> Iterator[Deal]:
        """The ways to share out the pile that give no seat a domino that it is proved to lack."""
        self._budget.spend(_STEPS_FOR_A_DEAL)
        if not seats:
            yield (pile,)
            return
        seat = seats[0]
        possible = [kind for kind in pile if self._held(seat, kind, self._now).since < _TOO_LATE]
        for hand in dict.fromkeys(combinations(possible, self._sizes[seat])):
            rest = list(pile)
            for kind in hand:
                rest.remove(kind)
            for others in self.splits(tuple(rest), seats[1:]):
                yield (hand, *others)

    def count_ways(self, seats: Sequence[int], holdings: Iterable[Deal]) -> dict[Deal, float]:
        """For each of the holdings, which have a pile for each of these seats."""
        ends = {piles: self._at_the_end(seats, piles) for piles in holdings}
        reached = dict.fromkeys(ends.values())
        layers = []
        for undo in self._undoings(seats):
            self._budget.spend(_STEPS_FOR_UNDOING * len(reached) * len(seats))
            layers.append({hands: undo(hands) for hands in reached})
            reached = {earlier: None for found in layers[-1].values() for earlier, _ in found}
        ways = {
            hands: _orderings([held for held in hands if held.kind != _ANY]) for hands in reached
        }
        for layer in reversed(layers):
            ways = {hands: sum([n * ways[e] for e, n in found]) for hands, found in layer.items()}
        return {piles: ways[hands] for piles, hands in ends.items()}

    def _at_the_end(self, seats: Sequence[int], piles: Deal) -> _Hands:
        self._budget.spend(_STEPS_FOR_A_DEAL)
        held = zip(seats, piles, strict=True)
        return tuple(sorted(self._held(s, kind, self._now) for s, pile in held for kind in pile))

    def _undoings(self, seats: Sequence[int]) -> list[Callable[[_Hands], _Earlier]]:
        """From last to first. Within a move, dominoes leave every hand before any arrives."""
        events: list[tuple[int, int, Callable[[_Hands], _Earlier]]] = []
        for seat in seats:
            history = self._others[seat]
            events += [(s.time, 0, partial(self._undo_stop, seat, s)) for s in history.stops]
            for tile, time in history.exits:
                held = self._held(seat, self._kinds[tile], time)
                events.append((time, 1, partial(self._undo_exit, held)))
            for arrival in history.arrivals:
                if arrival.giver is not None:
                    events.append((arrival.time, 1, partial(self._undo_handover, arrival.time)))
                if arrival.time != DEALT:
                    events.append((arrival.time, 2, partial(self._undo_arrival, seat, arrival)))
        return [undo for *_, undo in sorted(events, key=lambda event: event[:2], reverse=True)]

    def _undo_stop(self, seat: int, stop: Proof, hands: _Hands) -> _Earlier:
        kinds = (held.kind for held in hands if held.seat == seat and held.kind != _ANY)
        return [(hands, 1)] if any(stop.bars(self.tiles[kind]) for kind in kinds) else []

    def _undo_exit(self, held: _Held, hands: _Hands) -> _Earlier:
        place = bisect_left(hands, held)
        return [((*hands[:place], held, *hands[place:]), 1)] if held.since < _TOO_LATE else []

    def _undo_handover(self, time: int, hands: _Hands) -> _Earlier:
        """Gives back one of the dominoes in transit, which sort first."""
        giver, kind = _IN_TRANSIT - hands[0].seat, hands[0].kind
        return self._undo_exit(self._held(giver, kind, time), hands[1:])

    def _undo_arrival(self, seat: int, arrival: Arrival, hands: _Hands) -> _Earlier:
        hand = [held for held in hands if held.seat == seat]
        due = [held for held in hand if held.since == arrival.time]
        if len(due) > 1:
            return []
        earlier: _Earlier = []
        for held, copies in Counter(due or hand).items():
            if arrival.tile and held.kind != self._kinds.get(arrival.tile):
                continue
            place = hands.index(held)
            rest = hands[:place] + hands[place + 1 :]
            if arrival.giver is not None:
                rest = tuple(sorted((*rest, held._replace(seat=_IN_TRANSIT - arrival.giver))))
            earlier.append((rest, copies if held.kind == _ANY else 1))
        return earlier

    def _held(self, seat: int, kind: int, time: int) -> _Held:
        """A domino that was in the seat's hand just before the move at `time`."""
        if (seat, kind, time) not in self._known:
            history, tile = self._others[seat], self.tiles[kind]
            self._budget.spend(4 + len(history.proofs) // 2)
            barred = [p.time for p in history.proofs if p.time <= time and p.bars(tile)]
            first = max(barred, default=DEALT + (tile in self._passed_over))
            since = next((a.time for a in history.arrivals if first <= a.time < time), _TOO_LATE)
            matters = (
                self._linked
                or isinstance(tile, Word)
                or any(stop.bars(tile) for stop in history.stops)
                or any(arrival.tile == tile for arrival in history.arrivals)
            )
            self._known[seat, kind, time] = _Held(seat, since, kind if matters else _ANY)
        return self._known[seat, kind, time]
