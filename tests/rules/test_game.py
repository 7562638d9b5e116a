"""What a live table asks of the referee, beyond the public API."""

import random

import pytest

from mexican_train import IllegalMoveError
from mexican_train.rules.moves import read_move
from mexican_train.rules.records import replay_record, write_record
from tests.support import record_of, stored_record


def test_a_player_may_not_choose_what_a_trade_takes():
    game = replay_record(record_of("6-6 trade 1-2", "6-5 5-4 4-2", word_dominoes=True))
    with pytest.raises(IllegalMoveError, match="picked unseen"):
        game.with_random_picks(
            read_move("0 plays trade with 1 giving 2-1 taking 6-5"), random.Random(1)
        )


def test_a_game_that_is_cut_short_is_over_after_the_rounds_that_were_played():
    record = stored_record("classic-2-players")
    game = replay_record(record | {"rounds": record["rounds"][:3]})
    game.cut_short()
    assert (game.finished, game.rules.round_count) == (True, 3)


def test_rewinding_keeps_the_deal_and_only_the_first_moves():
    game = replay_record(stored_record("classic-2-players", moves=9))
    game.rewind(4)
    rounds = write_record(game, reveal_unfinished=True)["rounds"]
    assert rounds == stored_record("classic-2-players", moves=4)["rounds"]


def test_nobody_has_won_before_the_last_round_is_over():
    record = stored_record("classic-2-players")
    assert replay_record(record | {"rounds": record["rounds"][:3]}).winners() == []
