"""Why one move beats another, in a sentence that states a fact about the position.

The search ranks the moves, and nothing here changes that. To explain the ranking:

1. The rules make each move on a copy of the table, and the solver finds the chain that it leaves.
2. Two moves are compared in every way that `explaining/weighing.py` lists. A difference counts only
   if the better move is strictly better in that way.
3. A sure way out is told first. Otherwise it is the difference that is worth most points.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.evidence import Evidence
from mexican_train.oracle.explaining.difference import Difference
from mexican_train.oracle.explaining.going_out import GOES_OUT_NOW, MissedWayOut, UnsureWayOut
from mexican_train.oracle.explaining.heavy import ShedsLess
from mexican_train.oracle.explaining.plans import Plan, plan_of
from mexican_train.oracle.explaining.position import Position, position_of
from mexican_train.oracle.explaining.weighing import by_worth
from mexican_train.oracle.faults import Reason
from mexican_train.rules.messages import Message
from mexican_train.rules.moves import read_move, tile_of

# The first move is compared with at most this many others, which bounds the time. It is a judgment.
MOST_RIVALS = 8


def explained(advice: Advice, evidence: Evidence, players: Sequence[str]) -> Advice:
    """The advice, with a reason and a chain for each move."""
    position, best = position_of(evidence), advice.moves[0]
    merit = _merit(position, players, advice.moves, advice.too_close or 1)

    def why(ranked: RankedMove) -> Message | None:
        if ranked is best:
            return merit
        found = _most_telling(position, players, best, ranked)
        return found.fault("ranked") if found else None

    def chain(ranked: RankedMove) -> list[str]:
        return list(map(str, position.after(ranked.move).chain))

    # A Trade can bring hundreds of moves, so each one's fields wait until they are read.
    moves = [
        replace(each, why=cast(Any, partial(why, each)), chain=cast(Any, partial(chain, each)))
        for each in advice.moves
    ]
    return replace(advice, moves=moves, why=merit or _from_the_figures(advice, evidence))


def why_not(
    evidence: Evidence, players: Sequence[str], played: RankedMove, better: RankedMove
) -> Reason | None:
    """What a move gave up beside a better one, or None if no plain fact tells them apart."""
    found = _most_telling(position_of(evidence), players, better, played)
    return Reason(found.fault("played"), "played", found.kind) if found else None


def plan_after(evidence: Evidence, move: str) -> Plan:
    """The chain and the spares that a legal move leaves."""
    effect = position_of(evidence).after(move)
    return plan_of(effect.hand, effect.chain)


def _most_telling(
    position: Position, players: Sequence[str], best: RankedMove, worse: RankedMove
) -> Difference | None:
    return next(_telling(position, players, best, worse), None)


def _telling(
    position: Position, players: Sequence[str], best: RankedMove, worse: RankedMove
) -> Iterator[Difference]:
    """The ways in which `best` is the better move, with the most telling first."""
    effects = position.after(best.move), position.after(worse.move)
    # After a double, dominoes that weren't entered may open a way out that isn't known here.
    if not (position.evidence.is_partial and effects[1].is_double):
        if (way_out := MissedWayOut(position, *effects, players)).size():
            yield way_out
        if best.out == 1 and best.error == 0 and worse.out < 1:
            yield UnsureWayOut(position, *effects, players)
    yield from by_worth(position, best.move, worse.move, players)


def _merit(
    position: Position, players: Sequence[str], moves: list[RankedMove], leaders: int
) -> Message | None:
    """Compares the best move with the first that is clearly worse, or failing that with others."""
    best = moves[0]
    if len(moves) == 1:
        return Message("why.only_move", "It is your only move.")
    if position.after(best.move).goes_out:
        return GOES_OUT_NOW
    weight_alone = None
    for rival in (moves[leaders:] + moves[1:leaders])[:MOST_RIVALS]:
        for difference in _telling(position, players, best, rival):
            # Its weight is a poor reason for a move that is ranked above a heavier one.
            if not isinstance(difference, ShedsLess) or _first_is_heaviest(position, moves):
                return difference.merit()
            weight_alone = weight_alone or difference
    return weight_alone.merit() if weight_alone else None


def _first_is_heaviest(position: Position, moves: list[RankedMove]) -> bool:
    first, *rest = (position.points([tile_of(read_move(ranked.move))]) for ranked in moves)
    return first >= max(rest)


def _from_the_figures(advice: Advice, evidence: Evidence) -> Message:
    gap = f"{advice.moves[1].pips - advice.moves[0].pips:.1f}"
    if advice.too_close or gap == "0.0":
        return Message("why.as_good_as_any", "It is as good as any other move.")
    return Message(
        "why.fewer",
        "It leaves you {gap} fewer {unit:pips=pips|points} than the next best, on average.",
        gap=gap,
        unit="pips" if evidence.public.rules.counts_pips else "points",
    )
