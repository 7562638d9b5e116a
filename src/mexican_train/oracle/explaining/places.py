"""Differences in the places that two moves leave for the player's own dominoes.

They speak of the trains as they stand, since the others may change them before the next turn.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.oracle.explaining.effects import Effect
from mexican_train.oracle.faults import FaultKind
from mexican_train.rules.dominoes import Domino
from mexican_train.rules.messages import Message


class NoPlace(Difference):
    """The heaviest domino that fits after the best move fits nowhere after the worse one. Its size
    is how much heavier that is than any that does."""

    kind: ClassVar[FaultKind] = "kept_heavy"

    def size(self) -> float:
        if not self._domino:
            return 0
        points = self.position.points
        return points([self._domino]) - points([self._heaviest(self.worse.fitting)])

    @cached_property
    def _domino(self) -> Domino | None:
        if not _are_comparable(self.best, self.worse):
            return None
        homeless = (d for d in self._wanted() if d in self.worse.hand)
        return self._heaviest(domino for domino in homeless if domino not in self.worse.fitting)

    def _wanted(self) -> Iterable[Domino]:
        return self.best.fitting

    def _heaviest(self, dominoes: Iterable[Domino]) -> Domino | None:
        return max(dominoes, key=lambda d: (self.position.points([d]), d), default=None)

    def fault(self, subject: Subject) -> Message:
        assert self._domino
        return Message(
            "reason.no_place.fault",
            "{subject:played=Your move|It} leaves no place for your {domino}, while the best move "
            "leaves one on {train}.",
            subject=subject,
            domino=str(self._domino),
            train=self.train(self.best.fitting[self._domino]),
        )

    def merit(self) -> Message:
        assert self._domino
        return Message(
            "reason.no_place.merit",
            "It leaves a place for your {domino} on {train}, while {other} leaves none.",
            domino=str(self._domino),
            train=self.train(self.best.fitting[self._domino]),
            other=self.other,
        )


class NoPlaceForSpare(NoPlace):
    """Its size is how many more points' worth of spares have a place."""

    kind = "kept_spare"

    def size(self) -> float:
        points = self.position.points
        return points(_placed(self.best)) - points(_placed(self.worse)) if self._domino else 0

    def _wanted(self) -> Iterable[Domino]:
        return (spare for spare in _placed(self.best) if spare in self.worse.spares)


def _placed(effect: Effect) -> list[Domino]:
    """The spares that fit some train other than the player's own."""
    fitting = effect.fitting
    return [d for d in effect.numbered_spares if fitting.get(d, effect.seat) != effect.seat]


class NothingFits(Difference):
    """Its size is one over the dominoes left, since a draw undoes more of a small hand."""

    kind = "kept_spare"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if not _are_comparable(best, worse) or worse.fitting or not best.fitting:
            return 0
        # A Trade brings a domino that may fit, and a word in hand can be played.
        if worse.gift or worse.words:
            return 0
        return 1 / len(worse.hand)

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.nothing_fits.fault",
            "{subject:played=Your move|It} leaves you nothing that fits as the trains stand, while "
            "the best move leaves a place for your {domino}.",
            subject=subject,
            domino=self._next(),
        )

    def merit(self) -> Message:
        return Message(
            "reason.nothing_fits.merit",
            "It leaves a place for your {domino}, while {other} leaves you nothing that fits as "
            "the trains stand.",
            domino=self._next(),
            other=self.other,
        )

    def _next(self) -> str:
        return str(self.best.chain[0].in_hand if self.best.chain else max(self.best.fitting))


class FewerFit(Difference):
    """Its size is the share of the hand that has a place only after the best move."""

    kind = "kept_spare"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if not _are_comparable(best, worse) or worse.gift or not best.hand:
            return 0
        # Words can be played too, so keeping one makes up for a domino with no place.
        words = max(0, worse.words - best.words)
        return (len(best.fitting) - len(worse.fitting) - words) / len(best.hand)

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.fewer_fit.fault",
            "{subject:played=Your move|It} leaves a place for {fewer} of your numbered dominoes, "
            "while the best move leaves a place for {more}.",
            subject=subject,
            fewer=len(self.worse.fitting),
            more=len(self.best.fitting),
        )

    def merit(self) -> Message:
        return Message(
            "reason.fewer_fit.merit",
            "It leaves a place for {more} of your numbered dominoes, while {other} leaves a place "
            "for {fewer}.",
            more=len(self.best.fitting),
            other=self.other,
            fewer=len(self.worse.fitting),
        )


def _are_comparable(best: Effect, worse: Effect) -> bool:
    is_known = not (best.shuffles_hands or worse.shuffles_hands)
    return best.is_settled and worse.is_settled and is_known
