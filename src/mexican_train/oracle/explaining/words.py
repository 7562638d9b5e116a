"""Differences in when two moves use a word domino, and at whom they aim it."""

from functools import cached_property

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.oracle.explaining.effects import Effect
from mexican_train.oracle.explaining.position import FEW_DOMINOES
from mexican_train.rules.dominoes import Word
from mexican_train.rules.messages import Message


class SpentWord(Difference):
    """A word can be played when nothing else fits, so keeping one saves a draw."""

    kind = "word_timing"

    def size(self) -> float:
        return self._word is not None and self._word is not Word.WILD

    @cached_property
    def _word(self) -> Word | None:
        best, worse = self.best, self.worse
        spent = [
            tile
            for tile in (worse.gift, worse.tile)
            if isinstance(tile, Word)
            and tile is not best.tile  # A move can't be said to save the word that it plays.
            and best.hand.count(tile) > worse.hand.count(tile)
        ]
        # Of two moves that each use a word, neither saves one, unless that is a Wild.
        has_more = best.words > worse.words
        if not spent:
            return None
        return Word.WILD if Word.WILD in spent else spent[0] if has_more else None

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.spent_word.fault",
            "{subject:played=Your move|It} {use:given=gives away|uses up} your {word}, which the "
            "best move {risk:derail=doesn't play|saves for a turn when nothing else fits}.",
            subject=subject,
            use="played" if self._word is self.worse.tile else "given",
            risk="derail" if self.best.shuffles_hands else "none",
            word=str(self._word).title(),
        )

    def merit(self) -> Message:
        return Message(
            "reason.spent_word.merit",
            "It {risk:derail=doesn't use up your {word}|saves your {word} for a turn when nothing "
            "else fits}.",
            risk="derail" if self.best.shuffles_hands else "none",
            word=str(self._word).title(),
        )


class SpentWild(SpentWord):
    def size(self) -> float:
        return self._word is Word.WILD


class WrongTarget(Difference):
    """Both moves play one word at different players. Its size is the gap in their nearness to
    going out, which is taken as one over the dominoes that each holds."""

    kind = "word_timing"

    def size(self) -> float:
        best, worse, sizes = self.best.target, self.worse.target, self.position.sizes
        if best is None or worse is None or self.best.tile is not self.worse.tile:
            return 0
        return 0 if self.best.tile is Word.TRADE else 1 / sizes[best] - 1 / sizes[worse]

    def fault(self, subject: Subject) -> Message:
        (near, few), (far, many) = self._holding(self.best), self._holding(self.worse)
        return Message(
            "reason.target.fault",
            "{subject:played=Your move|It} aims {word} at {far}, who holds {many} dominoes, while "
            "the best move aims it at {near}, who holds {few}.",
            subject=subject,
            word=str(self.best.tile).title(),
            far=far,
            many=many,
            near=near,
            few=few,
        )

    def merit(self) -> Message:
        (near, few), (far, many) = self._holding(self.best), self._holding(self.worse)
        return Message(
            "reason.target.merit",
            "It aims {word} at {near}, who holds {few} {few:one=domino|dominoes}, and not at "
            "{far}, who holds {many}.",
            word=str(self.best.tile).title(),
            near=near,
            few=few,
            far=far,
            many=many,
        )

    def _holding(self, effect: Effect) -> tuple[str, int]:
        seat = effect.target
        assert seat is not None
        return self.players[seat], self.position.sizes[seat]


class WrongPartner(WrongTarget):
    def size(self) -> float:
        best, worse, sizes = self.best.target, self.worse.target, self.position.sizes
        if best is None or worse is None or not (self.best.gift and self.worse.gift):
            return 0
        return 1 / sizes[best] - 1 / sizes[worse]


class NoDelay(Difference):
    """Only the best move plays a word at some player. Its size is one over what they hold."""

    kind = "word_timing"

    def size(self) -> float:
        seat, sizes = self.best.target, self.position.sizes
        # A Trade holds up only a player who has a way out planned.
        if seat is None or (self.best.gift and sizes[seat] > FEW_DOMINOES):
            return 0
        other = self.worse.target
        if other is not None and (sizes[other] <= sizes[seat] or self.worse.tile is self.best.tile):
            return 0
        is_counted = not self.position.evidence.boneyard_is_estimated
        can_draw = is_counted and self.position.table.boneyard_size
        has_effect = self.best.tile is not Word.DRAW or can_draw
        return 1 / sizes[seat] if has_effect else 0

    def fault(self, subject: Subject) -> Message:
        name, left = self._holding()
        return Message(
            "reason.delay.fault",
            "{subject:played=Your move|It} aims no word at {name}, who has {left} "
            "{left:one=domino|dominoes} left, while the best move aims {word} there.",
            subject=subject,
            name=name,
            left=left,
            word=str(self.best.tile).title(),
        )

    def merit(self) -> Message:
        name, left = self._holding()
        return Message(
            "reason.delay.merit",
            "It aims {word} at {name}, who has {left} {left:one=domino|dominoes} left.",
            word=str(self.best.tile).title(),
            name=name,
            left=left,
        )

    def _holding(self) -> tuple[str, int]:
        seat = self.best.target
        assert seat is not None
        return self.players[seat], self.position.sizes[seat]


class NoTwist(Difference):
    """Only the best move twists a player's closed train. Its size is one over what they hold."""

    kind = "word_timing"

    def size(self) -> float:
        if (owner := self._owner(self.best)) is None or self.worse.train == owner:
            return 0
        sizes, other = self.position.sizes, self._owner(self.worse)
        return 1 / sizes[owner] if other is None or sizes[other] > sizes[owner] else 0

    def _owner(self, effect: Effect) -> int | None:
        """A player who is stuck, or is known to lack their own end, has no plan to upset."""
        position, owner = self.position, effect.train
        if effect.tile is not Word.TWIST or not isinstance(owner, int) or owner == effect.seat:
            return None
        train = position.table.layout.trains[owner]
        return None if train.locomotive or train.end in position.lacks[owner] else owner

    def fault(self, subject: Subject) -> Message:
        name, before, after = self._change()
        return Message(
            "reason.twist.fault",
            "{subject:played=Your move|It} leaves {name}'s train ending in {before}, while the "
            "best move twists it to {after}, which may upset {name}'s plans.",
            subject=subject,
            name=name,
            before=before,
            after=after,
        )

    def merit(self) -> Message:
        name, before, after = self._change()
        return Message(
            "reason.twist.merit",
            "It twists the end of {name}'s train from {before} to {after}, which may upset "
            "{name}'s plans.",
            name=name,
            before=before,
            after=after,
        )

    def _change(self) -> tuple[str, int, int]:
        owner = self._owner(self.best)
        assert owner is not None
        before, after = (each.table.layout.trains[owner].end for each in (self.worse, self.best))
        return self.players[owner], before, after


class RiskyDerail(Difference):
    """Its size is the share of the hand that the chain needs."""

    kind = "word_timing"

    def size(self) -> float:
        worse = self.worse
        if not worse.shuffles_hands or self.best.shuffles_hands or not self.best.line:
            return 0
        return len(worse.chain) / len(worse.hand)

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.derail.fault",
            "{subject:played=Your move|It} loses you one domino at random, and your chain needs "
            "{chain} of the {hand} that you would have left.",
            subject=subject,
            chain=len(self.worse.chain),
            hand=len(self.worse.hand),
        )

    def merit(self) -> Message:
        return Message(
            "reason.derail.merit",
            "It runs no risk of Derail taking a domino from your chain of {chain}.",
            chain=len(self.worse.chain),
        )
