"""When each word domino may be played, the ways to play it, and why any other way is refused."""

from collections.abc import Iterator, Sequence

from mexican_train.rules.dominoes import Domino, Tile, Word, sorted_tiles
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import Move, Play, WordPlay
from mexican_train.rules.open_trains import double_to_cover, open_ends
from mexican_train.rules.public import PublicRound

_HOW_TO_USE = {
    Word.WILD: Message(
        "move.how_to_wild", 'Wild needs its numbers and a train, as in "wild as 12-5 on mexican".'
    ),
    Word.DRAW: Message("move.how_to_draw", "Draw is laid on another player's train."),
    Word.SKIP: Message("move.how_to_skip", "Skip is laid on another player's train."),
    Word.REVERSE: Message(
        "move.how_to_reverse", "Reverse is laid on the hub, and takes no target."
    ),
    Word.TRADE: Message(
        "move.how_to_trade",
        "Trade needs another player, and another domino from your hand to give.",
    ),
    Word.TWIST: Message(
        "move.how_to_twist",
        "Twist needs a train of two dominoes or more that doesn't end in a double.",
    ),
    Word.DERAIL: Message("move.how_to_derail", "Derail takes no target."),
}


def why_unplayable(public: PublicRound, seat: int, word: Word) -> Message | None:
    """Why the seat to move couldn't play this word in any way, even if it held one."""
    if word is Word.WILD:
        return None
    if reason := double_to_cover(public) or public.limits_for(seat).wild_only:
        return reason
    if word is Word.TWIST and not public.is_on_last_domino(seat):
        twistable = any(train.can_be_twisted for train in public.layout.trains.values())
        return None if twistable else _HOW_TO_USE[word]
    return None


def playable_words(public: PublicRound, seat: int) -> list[Word]:
    """The words that the seat to move could play, if it held them."""
    return [word for word in Word if not why_unplayable(public, seat, word)]


def uses_of(word: Word, public: PublicRound, seat: int, hand: Sequence[Tile]) -> Iterator[Move]:
    """Every way to play a playable word. A last one has no effect, so it has no target."""
    others = [other for other in range(public.players) if other != seat]
    if public.is_on_last_domino(seat) or word in (Word.REVERSE, Word.DERAIL):
        yield WordPlay(seat, word)
    elif word is Word.WILD:
        for name, end in open_ends(public, seat).items():
            for far in range(public.rules.set + 1):
                yield Play(seat, Domino(end, far), name, wild=True)
    elif word is Word.TWIST:
        trains = public.layout.trains.items()
        yield from (WordPlay(seat, word, name) for name, train in trains if train.can_be_twisted)
    elif word is Word.TRADE:
        rest = list(hand)
        rest.remove(word)
        gifts = sorted_tiles(set(rest))
        yield from (WordPlay(seat, word, other, gift) for other in others for gift in gifts)
    else:
        yield from (WordPlay(seat, word, other) for other in others)


def objection_to_word(
    public: PublicRound, hand: Sequence[Tile], word: Word, move: Move
) -> Message | None:
    """For a move that plays this word from the hand."""
    seat = move.seat
    if reason := why_unplayable(public, seat, word):
        return reason
    if move in uses_of(word, public, seat, hand):
        return None
    if not public.is_on_last_domino(seat):
        return _HOW_TO_USE[word]
    bare = str(WordPlay(seat, word))
    if word is Word.WILD:
        return Message("move.last_wild", 'A last Wild is written bare: "{move}".', move=bare)
    return Message("move.last_word", 'A last word domino is written bare: "{move}".', move=bare)
