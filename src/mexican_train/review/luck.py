"""Luck: how a seat's expected pips swung at the deal, at its draws, and at what others did.

This is how backgammon programs measure luck, as the change in expected result at each chance event:

1. The round begins at the mean over all its deals, and ends at the seat's real score.
2. Between them, the pips that the seat can expect are forecast around each of its moves.
3. A change across one of its own choices is skill, and is left out. Every other change is a swing,
   which is put down to the deal, to a draw, or to the others.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mexican_train.review.results import Cause, Swing
from mexican_train.rules.moves import Draw, Move, has_picks


class Forecast(NamedTuple):
    """The pips that the seat could expect, just before and just after one move of the round."""

    moves: int  # how many had been made before it
    before: float
    after: float


def swings_between(
    usual: float, forecasts: Sequence[Forecast], moves: Sequence[Move], seat: int, left_with: int
) -> list[Swing]:
    """`usual` is the mean over all deals, and `left_with` is the seat's score.

    There must be a forecast at the deal, at each of the seat's moves, and after each of its draws.
    """
    swings = [Swing(cause="deal", start=0, end=0, luck=round(usual - forecasts[0].before, 2))]
    luck = 0.0
    for then, now in pairwise([*forecasts, Forecast(len(moves), left_with, left_with)]):
        luck += then.after - now.before
        move = moves[then.moves]
        by_chance = move == Draw(seat) or has_picks(move)
        # A swing begins after the seat's own move, unless chance had a part in that move.
        start = then.moves + (move.seat == seat and not by_chance)
        # With no move between them, two forecasts differ only by noise. That is carried into the
        # next swing, where it cancels.
        if start < now.moves:
            cause: Cause = "draws" if move == Draw(seat) else "others"
            swings.append(Swing(cause=cause, start=start, end=now.moves, luck=round(luck, 2)))
            luck = 0.0
    swings[-1]["luck"] = round(swings[-1]["luck"] + luck, 2)
    return swings
