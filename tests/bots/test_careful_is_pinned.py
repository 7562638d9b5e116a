"""`careful` is the daily deal's opponent, so its Classic choices may never change.

The release bd63f6d played the games in `careful_games.json`. The first seat moved at random, and
every other was `careful`. Never remake that file with a later release.
"""

import json
from pathlib import Path

import pytest

from mexican_train.oracle.choosing import careful_choice
from mexican_train.review.moments import moments_of
from mexican_train.rules.records import replay_record
from mexican_train.rules.viewing import seat_view

RECORDS = json.loads(Path(__file__).with_name("careful_games.json").read_text("utf-8"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: f"{len(record['players'])} players")
def test_careful_chooses_as_it_did_in_the_first_release(record):
    game, then, now = replay_record(record), [], []
    for index, played in enumerate(game.rounds):
        for move, moment in zip(played.public.moves, moments_of(game, index), strict=False):
            if move.seat != 0 and len(moment.legal_moves()) > 1:
                then.append(str(move))
                now.append(careful_choice(seat_view(moment, move.seat)))
    assert len(then) > 10
    assert now == then
