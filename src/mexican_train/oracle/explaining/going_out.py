"""Differences in whether two moves are sure to go out. They outweigh any other."""

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.rules.messages import Message

GOES_OUT_NOW = Message("reason.out_now.merit", "It lets you go out in this turn.")


class MissedWayOut(Difference):
    kind = "missed_out"

    def size(self) -> float:
        return bool(self.best.goes_out) and self.worse.goes_out is False

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.out_now.fault",
            "{subject:played=Your move|It} misses a sure way to go out in this turn, which the "
            "best move gives you.",
            subject=subject,
        )

    def merit(self) -> Message:
        return GOES_OUT_NOW


class UnsureWayOut(Difference):
    """Only the search can tell this, so it is made only once the ranking has shown it."""

    kind = "missed_out"

    def size(self) -> float:
        return 1

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.sure_out.fault",
            "{subject:played=Your move|It} gives up a sure way out, since the best move lets you "
            "go out whatever the others hold or do.",
            subject=subject,
        )

    def merit(self) -> Message:
        return Message(
            "reason.sure_out.merit", "It lets you go out whatever the others hold or do."
        )
