"""Calibrates forecasts, since a player who keeps taking advice does better than a play-out does.

Without it, forecasts early in a round are about three pips too high. So the pips are scaled down
and a poor chance of going out is raised, both in proportion to the room that is left to gain.

The figures were tuned by hand, to bring forecasts into line with the results of the Oracle's own
games. `benchmarks/forecasts.py` makes that comparison.
"""

from dataclasses import replace

from mexican_train.oracle.advice import RankedMove

# The room to gain grows by one for each domino in the hand between these two sizes.
SMALL_HAND, LARGE_HAND = 7, 18
SHARE_OF_PIPS_SAVED = 0.012  # for each unit of room
SHARE_OF_LOG_ODDS_REGAINED = 0.018  # likewise, when going out is less likely than not
# The room shrinks to nothing as the play-outs' standard deviation falls below this many pips, since
# advice can't change an outcome that is certain.
FULL_ROOM_SPREAD = 10


def room_to_gain(hand_size: int, spread: float) -> float:
    """How much later advice can still help. It is the same for every move, so none is favored."""
    return max(min(hand_size, LARGE_HAND) - SMALL_HAND, 0) * min(spread / FULL_ROOM_SPREAD, 1)


def factor_for_pips(room: float) -> float:
    return 1 - SHARE_OF_PIPS_SAVED * room


def calibrated(ranking: list[RankedMove], room: float, out_bonus: int) -> list[RankedMove]:
    """The ranking has the best move first.

    The bonus for going out is no part of the pips that are scaled down, and it is earned as often
    as the raised chance says. All moves take the best one's share of that, which keeps their order.
    """
    kept, best = factor_for_pips(room), ranking[0]
    more_bonus = out_bonus * (_raised(best.out, room) - best.out * kept)
    return [
        replace(
            ranked,
            pips=ranked.pips * kept - more_bonus,
            error=ranked.error * kept,
            out=_raised(ranked.out, room),
            margin=ranked.margin + ranked.pips * (1 - kept) + more_bonus,
        )
        for ranked in ranking
    ]


def _raised(out: float, room: float) -> float:
    if not room or out >= 1 / 2:
        return out
    odds: float = (out / (1 - out)) ** (1 - SHARE_OF_LOG_ODDS_REGAINED * room)
    return odds / (1 + odds)
