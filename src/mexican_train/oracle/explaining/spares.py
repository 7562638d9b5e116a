"""Differences in the spares that two moves leave."""

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.rules.messages import Message


class KeptSpare(Difference):
    kind = "kept_spare"

    def size(self) -> float:
        best, worse = self.best, self.worse
        keeps_chain = best.train != best.seat and len(best.chain) == len(self.position.chain) > 0
        fewer = len(best.numbered_spares) < len(worse.numbered_spares)
        return keeps_chain and fewer and best.tile in worse.numbered_spares

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.spare.fault",
            "{subject:played=Your move|It} keeps the {domino}, a spare that your chain doesn't "
            "need, while the best move gets rid of it.",
            subject=subject,
            domino=str(self.best.tile),
        )

    def merit(self) -> Message:
        return Message(
            "reason.spare.merit",
            "It gets rid of the {domino}, a spare that your chain of {chain} doesn't need, while "
            "{other} keeps it.",
            domino=str(self.best.tile),
            chain=len(self.best.chain),
            other=self.other,
        )


class MoreSpares(Difference):
    """For when neither a longer chain nor one spare that is got rid of accounts for them."""

    kind = "kept_spare"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if best.gift or best.shuffles_hands or not best.chain:
            return 0
        is_longer = len(best.line) > len(worse.line) and len(best.chain) > len(worse.chain)
        if is_longer or KeptSpare(self.position, best, worse, self.players).size():
            return 0
        return min(
            len(worse.spares) - len(best.spares),
            len(worse.numbered_spares) - len(best.numbered_spares),
        )

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.more_spares.fault",
            "{subject:played=Your move|It} leaves {more} of your dominoes outside your longest "
            "chain, while the best move leaves {fewer}.",
            subject=subject,
            more=len(self.worse.spares),
            fewer=len(self.best.spares),
        )

    def merit(self) -> Message:
        return Message(
            "reason.more_spares.merit",
            "It leaves {fewer} of your dominoes outside your longest chain, while {other} leaves "
            "{more}.",
            fewer=len(self.best.spares),
            other=self.other,
            more=len(self.worse.spares),
        )
