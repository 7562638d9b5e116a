"""Differences in what two moves do with a double."""

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.oracle.explaining.effects import Effect
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.messages import Message


class UncoveredDouble(Difference):
    kind = "uncovered_double"

    def size(self) -> float:
        return self.worse.is_double and self.worse.is_stuck and not self.best.is_stuck

    def fault(self, subject: Subject) -> Message:
        # In a partial position, the double may be dead or the boneyard empty.
        if self.position.evidence.is_partial:
            return Message(
                "position.no_cover.fault",
                "It is a double that you have nothing to {duty:cover=cover|follow} with.",
                duty=self._duty(),
            )
        return Message(
            "reason.no_cover.fault",
            "{subject:played=Your move|It} is a double that you have nothing to "
            "{duty:cover=cover|follow} with, so you must {then:draw=draw|pass}.",
            subject=subject,
            duty=self._duty(),
            then=self._then(),
        )

    def merit(self) -> Message:
        if self.position.evidence.is_partial:
            return Message(
                "position.no_cover.merit",
                "It avoids {other}, a double that you have nothing to {duty:cover=cover|follow} "
                "with.",
                other=self.other,
                duty=self._duty(),
            )
        return Message(
            "reason.no_cover.merit",
            "It saves you a {then:draw=draw|pass}, since {other} is a double that you have nothing "
            "to {duty:cover=cover|follow} with.",
            then=self._then(),
            other=self.other,
            duty=self._duty(),
        )

    def _duty(self) -> str:
        return "cover" if self.worse.must_be_covered else "follow"

    def _then(self) -> str:
        return "draw" if self.position.table.boneyard_size else "pass"


class CostlyCover(Difference):
    """A double whose every cover is needed by the chain. Its size is the dominoes that are lost."""

    kind = "broke_chain"

    def size(self) -> float:
        worse = self.worse
        if not _is_covered_elsewhere(worse) or self.best.shuffles_hands:
            return 0
        kept = _chain_when_covered(self.best)
        return min(kept, len(worse.chain), len(self.position.chain)) - _chain_when_covered(worse)

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.costly_cover.fault",
            "{subject:played=Your move|It} is a double that you can cover only from your chain, "
            "which cuts that from {before} to {left}.",
            subject=subject,
            before=len(self.position.chain),
            left=_chain_when_covered(self.worse),
        )

    def merit(self) -> Message:
        return Message(
            "reason.costly_cover.merit",
            "It leaves you a chain of {kept}, while covering {other} would cut your chain to "
            "{left}.",
            kept=len(self.best.chain),
            other=self.other,
            left=_chain_when_covered(self.worse),
        )


def _is_covered_elsewhere(effect: Effect) -> bool:
    """Whether a numbered domino must now go on a double that isn't on the player's own train."""
    elsewhere = effect.must_be_covered and effect.train != effect.seat
    return elsewhere and Word.WILD not in effect.hand and bool(effect.follow_ups)


def _chain_when_covered(effect: Effect) -> int:
    if not _is_covered_elsewhere(effect):
        return len(effect.chain)
    return max(len(effect.then(move).chain) for move in effect.follow_ups)


class KeptDouble(Difference):
    kind = "kept_double"

    def size(self) -> float:
        plays_two = self.best.is_double and bool(self.best.follow_ups)
        # With two players, a Skip brings the turn straight back.
        plays_one = self.worse.table.to_move not in (self.worse.seat, None)
        return plays_two and plays_one and not self.position.table.in_opening

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.two_in_a_turn.fault",
            "{subject:played=Your move|It} plays one domino, while the best move is a double that "
            "you can follow up, so that two go in one turn.",
            subject=subject,
        )

    def merit(self) -> Message:
        return Message(
            "reason.two_in_a_turn.merit",
            "It is a double that you can follow up, so two dominoes go in this turn, while {other} "
            "plays only one.",
            other=self.other,
        )


class KeptLoneDouble(Difference):
    """A double is the hardest domino to get rid of. Its size is the double's points, and one."""

    kind = "kept_double"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if not best.is_double or worse.is_double or self.position.table.in_opening:
            return 0
        points = self.position.points([best.tile])
        if best.tile == Domino(0, 0) and points:
            return 0  # Its price is the lesson, and another difference tells that.
        return 1 + points if best.tile in worse.numbered_spares else 0

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.lone_double.fault",
            "{subject:played=Your move|It} keeps the {domino}, a double that your chain doesn't "
            "need and that fits only one number, while the best move gets rid of it.",
            subject=subject,
            domino=str(self.best.tile),
        )

    def merit(self) -> Message:
        return Message(
            "reason.lone_double.merit",
            "It gets rid of the {domino}, a double that fits only one number, while {other} keeps "
            "it.",
            domino=str(self.best.tile),
            other=self.other,
        )


class LastCover(Difference):
    """The worse move parts with the one domino that matches a spare double in the hand."""

    kind = "kept_spare"

    def size(self) -> float:
        return self._double is not None

    @property
    def _cover(self) -> Tile | None:
        return self.worse.gift or self.worse.tile

    @property
    def _double(self) -> Domino | None:
        best, worse, cover = self.best, self.worse, self._cover
        if not isinstance(cover, Domino) or cover not in best.hand:
            return None
        if best.shuffles_hands or Word.WILD in worse.hand:
            return None
        for number in cover:
            double = Domino(number, number)
            if double in best.hand and double in worse.spares:
                matches = [d for d in worse.hand if isinstance(d, Domino) and number in d]
                if matches == [double]:
                    return double
        return None

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.last_cover.fault",
            "{subject:played=Your move|It} parts with the {cover}, your only "
            "{duty:cover=cover|match} for the {double}, while the best move keeps both.",
            subject=subject,
            cover=str(self._cover),
            duty=self._duty(),
            double=str(self._double),
        )

    def merit(self) -> Message:
        return Message(
            "reason.last_cover.merit",
            "It keeps the {cover}, your only {duty:cover=cover|match} for the {double}.",
            cover=str(self._cover),
            duty=self._duty(),
            double=str(self._double),
        )

    def _duty(self) -> str:
        return "match" if self.position.rules.doubles == "free" else "cover"
