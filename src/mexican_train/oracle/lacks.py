"""How much of another player's hand their proofs still speak for."""

from typing import Literal

from mexican_train.oracle.evidence import Evidence, HandHistory, Proof
from mexican_train.rules.moves import Draw, Move, Pass

Occasion = Literal["drew", "passed", "stopped"]


def numbers_lacked(evidence: Evidence, seat: int) -> frozenset[int]:
    """The numbers that are proved to be on none of the dominoes that the seat holds now."""
    history, moves = evidence.others[seat], evidence.public.moves
    draws = draws_of(history, moves, seat)
    whole = (p for p in history.proofs if kept_since(history, p, draws, len(moves)) <= 0)
    return frozenset(number for proof in whole for number in proof.numbers)


def draws_of(history: HandHistory, moves: list[Move], seat: int) -> set[int]:
    """The times at which the seat drew because nothing fitted."""
    return {proof.time for proof in history.proofs if occasion_of(moves, proof, seat) == "drew"}


def occasion_of(moves: list[Move], proof: Proof, seat: int) -> Occasion:
    move = moves[proof.time : proof.time + 1]
    return "drew" if move == [Draw(seat)] else "passed" if move == [Pass(seat)] else "stopped"


def kept_since(history: HandHistory, proof: Proof, draws: set[int], now: int) -> int:
    """How many of the dominoes that arrived after the proof may still be in the hand.

    Two kinds are known to have left again: a domino played straight after a draw is the drawn one,
    and a played domino that the proof rules out must have arrived after it.
    """
    # The domino drawn at the proof itself was played at once, or didn't fit. So it counts only
    # while its player has yet to move.
    earliest = proof.time + (proof.time in draws and proof.time + 1 < now)
    arrived = sum(arrival.time >= earliest for arrival in history.arrivals)
    played_at_once = {time for _, time in history.exits if time - 1 in draws}
    at_once = sum(time - 1 >= earliest for time in played_at_once)
    barred = sum(
        time > proof.time and time not in played_at_once and proof.bars(tile)
        for tile, time in history.exits
    )
    return arrived - at_once - barred
