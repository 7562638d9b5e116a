"""Differences in what a Trade gives away."""

from collections.abc import Sequence

from mexican_train.oracle.explaining.difference import Difference, Subject
from mexican_train.oracle.explaining.effects import Effect
from mexican_train.oracle.explaining.names import tile_name
from mexican_train.rules.dominoes import Domino, Tile, Word
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import TrainName


class LighterGift(Difference):
    """The best move is a Trade that gives away a heavy domino. Its size is in points."""

    kind = "kept_heavy"

    def size(self) -> float:
        best, worse, points = self.best, self.worse, self.position.points
        if not best.gift or worse.hand.count(best.gift) <= best.hand.count(best.gift):
            return 0
        gain = points(worse.hand) - points(best.hand)
        return min(gain, points([best.gift]) - points([worse.gift]))

    def fault(self, subject: Subject) -> Message:
        assert self.best.gift
        return Message(
            "reason.gift.fault",
            "{subject:played=Your move|It} keeps {gift}, worth {cost}, which the best move trades "
            "away.",
            subject=subject,
            gift=tile_name(self.best.gift),
            cost=self.amount(self.position.points([self.best.gift])),
        )

    def merit(self) -> Message:
        assert self.best.gift
        return Message(
            "reason.gift.merit",
            "It trades away {gift}, worth {cost}, while {other} keeps it.",
            gift=tile_name(self.best.gift),
            cost=self.amount(self.position.points([self.best.gift])),
            other=self.other,
        )


class PoorTrade(Difference):
    """The gift is lighter than the unseen dominoes are on average. Its size is in points."""

    kind = "word_timing"
    counts_unseen = True

    def size(self) -> float:
        if not self.worse.gift or self.best.gift or self.best.shuffles_hands:
            return 0
        return self.position.usual_points - self.position.points([self.worse.gift])

    def fault(self, subject: Subject) -> Message:
        assert self.worse.gift
        return Message(
            "reason.poor_trade.fault",
            "{subject:played=Your move|It} trades {gift}, worth {cost}, for a domino that you "
            "haven't seen, and those average about {usual}.",
            subject=subject,
            gift=tile_name(self.worse.gift),
            cost=self.amount(self.position.points([self.worse.gift])),
            usual=self.position.usual_points,
        )

    def merit(self) -> Message:
        assert self.worse.gift
        return Message(
            "reason.poor_trade.merit",
            "It doesn't trade {gift}, worth {cost}, for a domino that you haven't seen, and those "
            "average about {usual}.",
            gift=tile_name(self.worse.gift),
            cost=self.amount(self.position.points([self.worse.gift])),
            usual=self.position.usual_points,
        )


class HelpfulGift(Difference):
    """Only the worse move gives a domino that its taker can play, or can go out with. Its size is
    one over the dominoes that they hold."""

    kind = "helped_others"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if worse.target is None or not _can_be_played(worse):
            return 0
        gives_little = isinstance(best.gift, Domino) and not _can_be_played(best)
        return 1 / self.position.sizes[worse.target] if gives_little or self._gives_way_out else 0

    @property
    def _gives_way_out(self) -> bool:
        return self._is_way_out(self.worse) and not self._is_way_out(self.best)

    def _is_way_out(self, effect: Effect) -> bool:
        position, taker = self.position, effect.target
        if taker is None or position.sizes[taker] > 1 or not _can_be_played(effect):
            return False
        is_held_up = position.table.layout.trains[taker].waiting
        needs_cover = _is_double(effect.gift) and position.rules.last_double == "cover"
        return effect.is_settled and not (is_held_up or needs_cover)

    def fault(self, subject: Subject) -> Message:
        gift, name = self.worse.gift, _taker(self.worse, self.players)
        assert gift
        if self._gives_way_out:
            return Message(
                "reason.last_gift.fault",
                "{subject:played=Your move|It} trades {gift} to {name}, who could then go out "
                "with it as the trains stand.",
                subject=subject,
                gift=tile_name(gift),
                name=name,
            )
        if (train := _place_for_gift(self.worse)) is None:
            return Message(
                "reason.word_gift.fault",
                "{subject:played=Your move|It} gives {name} {gift}, which needs no matching "
                "number, while the best move gives a domino that its taker has no place for.",
                subject=subject,
                name=name,
                gift=tile_name(gift),
            )
        return Message(
            "reason.helpful_gift.fault",
            "{subject:played=Your move|It} gives {name} the {domino}, which fits {train}, while "
            "the best move's gift fits no train that is open to its taker.",
            subject=subject,
            name=name,
            domino=str(gift),
            train=self.train(train),
        )

    def merit(self) -> Message:
        if self._gives_way_out:
            return Message(
                "reason.last_gift.merit",
                "It avoids {other}, who could then go out with it as the trains stand.",
                other=self.other,
            )
        return Message(
            "reason.helpful_gift.merit",
            "It gives {name} the {domino}, which fits no train that is open to {name}.",
            name=_taker(self.best, self.players),
            domino=str(self.best.gift),
        )


class EasyGift(Difference):
    """Neither gift has a place yet, and only the best move's is a double. Its size is one over the
    dominoes that the worse move's taker holds."""

    kind = "helped_others"

    def size(self) -> float:
        best, worse = self.best, self.worse
        if not (_is_double(best.gift) and worse.gift) or _is_double(worse.gift):
            return 0
        if worse.target is None or _can_be_played(best) or _can_be_played(worse):
            return 0
        return 1 / self.position.sizes[worse.target]

    def fault(self, subject: Subject) -> Message:
        return Message(
            "reason.easy_gift.fault",
            "{subject:played=Your move|It} gives {name} the {domino}, which fits two numbers, "
            "while the best move gives away the {double}, a double that fits only one.",
            subject=subject,
            name=_taker(self.worse, self.players),
            domino=str(self.worse.gift),
            double=str(self.best.gift),
        )

    def merit(self) -> Message:
        return Message(
            "reason.easy_gift.merit",
            "It gives {name} the {double}, a double that fits only one number, while {other} "
            "keeps it.",
            name=_taker(self.best, self.players),
            double=str(self.best.gift),
            other=self.other,
        )


def _taker(trade: Effect, players: Sequence[str]) -> str:
    assert trade.target is not None
    return players[trade.target]


def _is_double(gift: Tile | None) -> bool:
    return isinstance(gift, Domino) and gift.is_double


def _can_be_played(effect: Effect) -> bool:
    """Whether the move is a Trade whose gift is a word, or has a place open to its taker."""
    return isinstance(effect.gift, Word) or _place_for_gift(effect) is not None


def _place_for_gift(effect: Effect) -> TrainName | None:
    if effect.target is None or not isinstance(gift := effect.gift, Domino):
        return None
    ends = effect.ends_open_to(effect.target)
    return next((train for train, end in ends.items() if end in gift), None)
