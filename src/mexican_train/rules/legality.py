"""Which moves a hand allows, and which rule any other move breaks."""

from collections.abc import Sequence

from mexican_train.rules.dominoes import Domino
from mexican_train.rules.moves import MEXICAN, Draw, Move, Pass, Play, TrainName
from mexican_train.rules.public import PublicRound


def legal_moves(public: PublicRound, hand: Sequence[Domino]) -> list[Move]:
    """For the seat to move, in an order that doesn't depend on how its hand is arranged."""
    seat, layout = public.to_move, public.layout
    if seat is None:
        return []
    ends = {name: layout.trains[name].end for name in layout.trains_open_to(seat)}
    plays: list[Move] = [
        Play(seat, domino.facing(end), name)
        for domino in sorted(hand, reverse=True)
        for name, end in ends.items()
        if end in domino
    ]
    return plays or [Draw(seat) if public.may_draw else Pass(seat)]


def objection(public: PublicRound, hand: Sequence[Domino], move: Move) -> str:
    """Why a move that isn't among the legal ones is refused."""
    if public.to_move is None:
        return "The round is over."
    if move.seat != public.to_move:
        return f"It is seat {public.to_move}'s turn, not seat {move.seat}'s."
    if isinstance(move, Play):
        return _objection_to_play(public, hand, move)
    wanted = legal_moves(public, hand)[0]
    if isinstance(wanted, Play):
        return f"A player who can play must, and the {wanted.domino.in_hand} fits."
    if isinstance(move, Pass):
        return "A player who can't play must draw before passing."
    if public.has_drawn:
        return "A player draws only one domino, and then plays it or passes."
    return "The boneyard is empty, so a player who can't play passes."


def _objection_to_play(public: PublicRound, hand: Sequence[Domino], play: Play) -> str:
    trains, double = public.layout.trains, public.layout.open_double
    if play.train not in trains:
        return f"There is no train {play.train} at a table of {public.players}."
    if play.domino.in_hand not in hand:
        return f"Seat {play.seat} doesn't hold the {play.domino.in_hand}."
    if double is not None and play.train != double:
        return f"The open double {trains[double].end} on {_title(double)} must be covered."
    if play.train not in public.layout.trains_open_to(play.seat):
        return f"Only its owner may play on {_title(play.train)} while it has no locomotive."
    return (
        f"The {play.domino} doesn't match {_title(play.train)}, "
        f"which ends in {trains[play.train].end}."
    )


def _title(train: TrainName) -> str:
    return "the Mexican Train" if train == MEXICAN else f"seat {train}'s train"
