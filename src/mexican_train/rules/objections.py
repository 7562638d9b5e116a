"""Which rule an illegal move breaks. It tells a player nothing that they couldn't see."""

from collections.abc import Sequence

from mexican_train.rules.dominoes import Tile, Word
from mexican_train.rules.legality import closed_because, legal_moves
from mexican_train.rules.moves import MEXICAN, Move, Pass, Play, Stop, TrainName, WordPlay, tile_of
from mexican_train.rules.public import PublicRound

HOW_TO_USE = {
    Word.WILD: 'Wild needs its numbers and a train, as in "wild as 12-5 on mexican".',
    Word.DRAW: "Draw is laid on another player's train.",
    Word.SKIP: "Skip is laid on another player's train.",
    Word.REVERSE: "Reverse is laid on the hub, and takes no target.",
    Word.TRADE: "Trade needs another player, and another domino from your hand to give.",
    Word.TWIST: "Twist needs a train of two dominoes or more that doesn't end in a double.",
    Word.DERAIL: "Derail takes no target.",
}


def objection(public: PublicRound, hand: Sequence[Tile], move: Move) -> str:
    if public.to_move is None:
        return "The round is over."
    if move.seat != public.to_move:
        return f"It is seat {public.to_move}'s turn, not seat {move.seat}'s."
    if public.phase == "forced_draw":
        return "A Draw lies on this player's train, so the turn starts with drawing."
    if (tile := tile_of(move)) and tile not in hand:
        return f"Seat {move.seat} doesn't hold the {tile}."
    if tile is Word.WILD and len(hand) == 1:
        return f'A last Wild is written bare: "{move.seat} plays wild".'
    if isinstance(move, Play):
        return _to_play(public, move)
    if isinstance(move, WordPlay):
        return _to_word(public, move)
    if isinstance(move, Stop):
        return "Only a chain opening can be stopped, and only after one domino or more."
    return _to_draw_or_pass(public, hand, move)


def _to_draw_or_pass(public: PublicRound, hand: Sequence[Tile], move: Move) -> str:
    if public.phase == "chaining":
        return "A chain opening goes on with a domino, or ends with stops."
    if fitting := tile_of(legal_moves(public, hand)[0]):
        return f"A player who can play must, and the {fitting} fits."
    if isinstance(move, Pass):
        return "A player who can't play must draw before passing."
    if public.phase == "starting":
        return "A starter who can't start their train passes without drawing."
    if public.has_drawn:
        return "A player draws only one domino, and then plays it or passes."
    return "The boneyard is empty, so a player who can't play passes."


def _to_play(public: PublicRound, play: Play) -> str:
    trains, title = public.layout.trains, _title(play.train)
    if play.train not in trains:
        return f"There is no train {play.train} at a table of {public.players}."
    match closed_because(public, play.seat, play.train):
        case "double":
            return _cover_first(public)
        case "no_locomotive":
            return f"Only its owner may play on {title} while it has no locomotive."
        case "first_turn":
            return "This first turn must be played on the player's own train."
        case "own_train_first":
            return f"A player must start their own train before playing on {title}."
        case "not_all_started":
            return "The Mexican Train can't be started until every player's train has been."
    if max(play.domino) > public.rules.set:
        return f"Wild can't stand for a number above {public.rules.set}."
    return f"The {play.domino} doesn't match {title}, which ends in {trains[play.train].end}."


def _to_word(public: PublicRound, play: WordPlay) -> str:
    if play.word is not Word.WILD and public.layout.open_double is not None:
        return _cover_first(public)
    if play.word is not Word.WILD and public.phase != "ordinary":
        return "Wild is the only word domino allowed on this first turn."
    if public.hand_sizes[play.seat] == 1:
        return f'A last word domino is written bare: "{play.seat} plays {play.word}".'
    return HOW_TO_USE[play.word]


def _cover_first(public: PublicRound) -> str:
    double = public.layout.open_doubles[0]
    return (
        f"The open double {public.layout.trains[double].end} on {_title(double)} must be covered."
    )


def _title(train: TrainName) -> str:
    return "the Mexican Train" if train == MEXICAN else f"seat {train}'s train"
