"""What a reason calls a train, a domino or another move."""

from collections.abc import Sequence

from mexican_train.rules.dominoes import Tile, Word
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import MEXICAN, UNSEEN, Move, Play, TrainName, WordPlay


def train_name(train: TrainName, seat: int, players: Sequence[str]) -> Message:
    if train == MEXICAN:
        return Message("name.mexican_train", "the Mexican Train")
    if train == seat:
        return Message("name.your_train", "your train")
    return Message("name.their_train", "{name}'s train", name=players[train])


def tile_name(tile: Tile) -> Message:
    if isinstance(tile, Word):
        return Message("name.word", "your {word}", word=tile.title())
    return Message("name.domino", "the {domino}", domino=str(tile))


def move_name(move: Move, players: Sequence[str]) -> Message:
    """For one of several legal moves, which is never a draw or a pass."""
    if isinstance(move, Play):
        train = train_name(move.train, move.seat, players)
        if move.wild:
            laid = str(move.domino)
            return Message("name.wild", "Wild as {domino} on {train}", domino=laid, train=train)
        held = str(move.domino.in_hand)
        return Message("name.play", "the {domino} on {train}", domino=held, train=train)
    if not isinstance(move, WordPlay):
        return Message("name.stop", "stopping")
    word = move.word.title()
    if move.target is None:
        return Message("name.bare_word", "playing {word}", word=word)
    if move.giving and move.giving != UNSEEN and move.target != MEXICAN:
        gift, name = tile_name(move.giving), players[move.target]
        return Message("name.trade", "trading {gift} to {name}", gift=gift, name=name)
    train = train_name(move.target, move.seat, players)
    return Message("name.word_on", "{word} on {train}", word=word, train=train)
