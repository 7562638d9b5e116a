"""Allows for the advice still to come, which is better than the play in a play-out.

The two rates were fitted to the Oracle's own games, and `benchmarks/forecasts.py` checks them.
"""

from dataclasses import replace

from mexican_train.oracle.advice import RankedMove

# The gain grows with each domino in a hand from this size up to that.
SMALL_HAND, LARGE_HAND = 7, 18
SHARE_OF_PIPS_SAVED = 0.012
SHARE_OF_LOG_ODDS_REGAINED = 0.018  # by somebody who is unlikely to go out
# Where the play-outs vary by less than this many pips, there is that much less to play for.
WIDE_OPEN = 10


def room_to_gain(hand_size: int, spread: float) -> float:
    """The same for every move, so that their order stays as it is."""
    return max(min(hand_size, LARGE_HAND) - SMALL_HAND, 0) * min(spread / WIDE_OPEN, 1)


def share_of_pips_kept(room: float) -> float:
    return 1 - SHARE_OF_PIPS_SAVED * room


def followed_through(ranked: RankedMove, room: float) -> RankedMove:
    kept, out = share_of_pips_kept(room), ranked.out
    if room and out < 1 / 2:
        odds = (out / (1 - out)) ** (1 - SHARE_OF_LOG_ODDS_REGAINED * room)
        out = odds / (1 + odds)
    margin = ranked.margin + ranked.pips * (1 - kept)
    return replace(
        ranked, pips=ranked.pips * kept, error=ranked.error * kept, out=out, margin=margin
    )
