"""Choices from all through whole games, for the benchmarks that look at one decision at a time."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

from benchmarks.opponents import seated
from mexican_train import View
from mexican_train.bots.arena import Match, play_match
from mexican_train.review.moments import moments_of
from mexican_train.rules.game import GameState
from mexican_train.rules.options import PRESETS
from mexican_train.rules.records import replay_record
from mexican_train.rules.viewing import seat_view

PLAYERS = 4


def choices(against: Sequence[str], share: float, seed: int) -> Iterator[tuple[View, GameState]]:
    """That share of a planner's choices in Classic games, without end.

    Each comes with its game, which moves on when the next is asked for.
    """
    rng, bots = random.Random(seed), seated("planner", against, PLAYERS)
    for number in count():
        # The games of one match share their deals, so each game is a match of its own.
        (result,) = play_match(Match(bots, PRESETS["classic"], 1, seed * 10_000 + number))
        game = replay_record(result.record)
        for index in range(len(game.rounds)):
            for then in moments_of(game, index):
                if then.to_move == 0 and len(then.legal_moves()) > 1 and rng.random() < share:
                    yield seat_view(then, 0), then
