"""Luck: how a seat's expected pips swung at the deal, at its draws, and at what others did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import gcd
from typing import NamedTuple

from mexican_train.review.moments import first_rounds
from mexican_train.review.results import Cause, Swing
from mexican_train.rules.deal import dealt_out
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import Draw, Move, has_picks
from mexican_train.rules.public import PublicRound

STARTS = 20


class Reading(NamedTuple):
    """The expected pips when so many moves had been made, and once the seat had made its own."""

    moves: int
    before: float
    after: float


def possible_starts(game: GameState, index: int) -> Iterator[tuple[PublicRound, float]]:
    """How the round could have begun, each with its chance. Where the station lay decides who
    drew for it and who starts, so it is put in places all through the shuffle."""
    rules, players = game.rules, len(game.players)
    station, size = rules.station_in(index), rules.hand_for(players)
    tiles, dealt = rules.dealt_in(index), players * size
    # One place stands for each hand, and for each stretch of the boneyard. Seats draw in turn, so
    # a stretch must share no factor with their number, or the same ones would always find it.
    least = max(1, (len(tiles) - dealt) * 2 // STARTS)
    stretch = next(length for length in count(least) if gcd(length, players) == 1)
    places = Counter(place - place % size for place in range(dealt))
    for first in range(dealt, len(tiles), stretch):
        last = min(first + stretch, len(tiles))
        places[(first + last - 1) // 2] = last - first
    for place, ways in places.items():
        order = [tile for tile in tiles if tile != station]
        if station in tiles:
            order.insert(place, station)
        other = first_rounds(game, index)
        other.start_round(dealt_out(order, players, size))
        yield other.rounds[-1].public, ways / len(tiles)


def swings_between(
    usual: float, readings: Sequence[Reading], moves: Sequence[Move], seat: int, left_with: int
) -> list[Swing]:
    """There is a reading at the deal, at each of the seat's moves, and after each of its draws."""
    swings = [Swing(cause="deal", start=0, end=0, luck=round(usual - readings[0].before, 2))]
    luck = 0.0
    for then, now in pairwise([*readings, Reading(len(moves), left_with, left_with)]):
        luck += then.after - now.before
        move = moves[then.moves]
        by_chance = move == Draw(seat) or has_picks(move)
        start = then.moves + (move.seat == seat and not by_chance)
        # If nothing has happened, the two figures differ by noise, which the next swing cancels.
        if start < now.moves:
            cause: Cause = "draws" if move == Draw(seat) else "others"
            swings.append(Swing(cause=cause, start=start, end=now.moves, luck=round(luck, 2)))
            luck = 0.0
    swings[-1]["luck"] = round(swings[-1]["luck"] + luck, 2)
    return swings
