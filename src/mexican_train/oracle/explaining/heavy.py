"""Differences in the points that two moves shed. What a point is worth depends on the case."""

from typing import ClassVar

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.oracle.faults import FaultKind
from mexican_train.rules.dominoes import Domino, Word
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import tile_of

DOUBLE_BLANK = Domino(0, 0)


class ShedsLess(Difference):
    """Its size is in points. Each subclass is a case with a weight of its own."""

    kind: ClassVar[FaultKind] = "kept_heavy"

    def size(self) -> float:
        """It allows for what else the worse move gets rid of in this turn."""
        best, worse, points = self.best, self.worse, self.position.points
        if not self.applies() or best.tile not in worse.hand:
            return 0
        # In an opening, a numbered domino's weight counts as part of its chain.
        if self.position.table.in_opening and best.tile is not Word.WILD:
            return 0
        follow_ups = [] if best.follow_ups else worse.follow_ups
        more = max((points([tile_of(move)]) for move in follow_ups), default=0)
        return points([best.tile]) - points([worse.tile, worse.gift]) - more

    def applies(self) -> bool:
        is_chained = self.best.tile not in self.worse.spares
        return is_chained and not self.position.end_is_near

    def fault(self, subject: Subject) -> Message:
        points, position = self.position.points, self.position
        if self.best.tile == DOUBLE_BLANK:
            return Message(
                "reason.double_blank.fault",
                "{subject:played=Your move|It} keeps the 0-0, which costs {cost} if you are caught "
                "with it, while the best move gets rid of it.",
                subject=subject,
                cost=points([DOUBLE_BLANK]),
            )
        return Message(
            "reason.heavy.fault",
            "{subject:played=Your move|It} sheds {less}, while the best move sheds {more}"
            "{end:near=, and {name} is down to {left} {left:one=domino|dominoes}|}.",
            subject=subject,
            less=self.amount(points([self.worse.tile])),
            more=points([self.best.tile]),
            end="near" if position.end_is_near else "far",
            name=self.players[position.leader],
            left=position.sizes[position.leader],
        )

    def merit(self) -> Message:
        points, position = self.position.points, self.position
        if self.best.tile == DOUBLE_BLANK:
            return Message(
                "reason.double_blank.merit",
                "It gets rid of the 0-0, which costs {cost} if you are caught with it.",
                cost=points([DOUBLE_BLANK]),
            )
        return Message(
            "reason.heavy.merit",
            "It sheds {more}, which is {gain} more than {other}"
            "{end:near=, and {name} is down to {left} {left:one=domino|dominoes}|}.",
            more=self.amount(points([self.best.tile])),
            gain=points([self.best.tile]) - points([self.worse.tile]),
            other=self.other,
            end="near" if position.end_is_near else "far",
            name=self.players[position.leader],
            left=position.sizes[position.leader],
        )


class ShedsLighterSpare(ShedsLess):
    def applies(self) -> bool:
        return self.best.tile in self.worse.numbered_spares and not self.position.end_is_near


class ShedsLessNearTheEnd(ShedsLess):
    def applies(self) -> bool:
        return isinstance(self.best.tile, Domino) and self.position.end_is_near


class KeptWord(ShedsLess):
    kind = "word_timing"

    def applies(self) -> bool:
        return isinstance(self.best.tile, Word) and not self.position.end_is_near

    def fault(self, subject: Subject) -> Message:
        position = self.position
        return Message(
            "reason.kept_word.fault",
            "{subject:played=Your move|It} keeps your {word}, which costs {cost} points if you are "
            "caught with it{end:near=, and {name} is down to {left} {left:one=domino|dominoes}|}.",
            subject=subject,
            word=str(self.best.tile).title(),
            cost=position.points([self.best.tile]),
            end="near" if position.end_is_near else "far",
            name=self.players[position.leader],
            left=position.sizes[position.leader],
        )


class KeptWordNearTheEnd(KeptWord):
    def applies(self) -> bool:
        return isinstance(self.best.tile, Word) and self.position.end_is_near
