"""A table's state, straight from a list of events."""

import pytest

from mexican_train import IllegalMoveError
from mexican_train.tables.actions.seating import reseated
from mexican_train.tables.errors import OutOfDateError
from mexican_train.tables.model.events import moved
from mexican_train.tables.model.seals import sealed_deal
from mexican_train.tables.model.state import TableState
from tests.serving import stage
from tests.support import record_of
from tests.tables.playing import ADAS_TURN, FIRST_ROUND_OVER, MOVE


@pytest.fixture
def replayed(registry):
    """Ada against a bot, where the record leaves off and after any more events."""

    def replayed(record, *events):
        table_id, _ = stage(registry.store, record, [None, "greedy"])
        return TableState.replayed(table_id, [*registry.store.log_of(table_id), *events])

    return replayed


def test_without_the_tests_seeds_no_two_deals_are_alike(replayed, monkeypatch):
    monkeypatch.undo()
    game = replayed(FIRST_ROUND_OVER).game
    assert sealed_deal(game)["boneyard"] != sealed_deal(game)["boneyard"]


def let_a_bot_stand_in(state):
    state.apply(reseated(0, state.seats[0] | {"bot": "greedy"}))


def test_a_replay_checks_the_moves_of_the_round_in_play(replayed):
    with pytest.raises(IllegalMoveError):
        replayed(ADAS_TURN, moved("0 plays 3-3 on 0"))


def test_a_replay_counts_the_moves_of_finished_rounds_in_its_seq(replayed):
    over = replayed(FIRST_ROUND_OVER)
    assert replayed(FIRST_ROUND_OVER, sealed_deal(over.game)).seq == over.seq + 1


def test_a_seq_that_the_table_has_not_reached_is_refused(replayed):
    state = replayed(ADAS_TURN)
    state.check_seq(1)
    with pytest.raises(OutOfDateError, match="seq is 1, not 2"):
        state.check_seq(2)


def test_a_new_round_begins_with_nobody_ready_and_nothing_to_take_back(replayed):
    state = replayed(FIRST_ROUND_OVER, {"kind": "readied", "seat": 0})
    assert state.deal_is_due
    state.apply(sealed_deal(state.game))
    assert (state.ready, state.take_back_point(0)) == (set(), None)


def test_bots_that_stand_in_for_everyone_do_not_go_on_to_the_next_round(replayed):
    let_a_bot_stand_in(state := replayed(FIRST_ROUND_OVER))
    assert not state.deal_is_due


def test_nothing_can_be_taken_back_while_a_bot_stands_in(replayed):
    state = replayed(ADAS_TURN, moved(MOVE))
    assert state.take_back_point(0) == 0
    let_a_bot_stand_in(state)
    assert state.take_back_point(0) is None


def test_a_take_back_goes_past_a_forced_move_to_the_last_choice(replayed):
    moves = f"{MOVE}, 1 plays 6-5 on 1, 0 draws"
    assert replayed(record_of("6-6 6-1 3-3", "6-5 5-4 4-4", moves=moves)).take_back_point(0) == 0
