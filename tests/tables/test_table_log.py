"""A table's log, on its own."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.actions.seating import EMPTY, reseated
from mexican_train.tables.log.batch_writer import BatchWriter
from mexican_train.tables.log.table_log import TableLog
from mexican_train.tables.model.events import moved
from tests.serving import stage
from tests.support import record_of
from tests.tables.playing import ADAS_TURN, MOVE

pytestmark = pytest.mark.anyio


@pytest.fixture
def loaded(registry):
    """Loads the log of Ada against a bot, with any more events after those of the record."""
    store = registry.store

    def loaded(*events, record=ADAS_TURN, writer=None):
        table_id, _ = stage(store, record, [None, "greedy"])
        log = [*store.log_of(table_id), *events]
        return TableLog(table_id, log, store, writer or BatchWriter(store))

    return loaded


@pytest.mark.parametrize(
    "event",
    [
        {"kind": "readied", "seat": "0"},
        reseated(1, EMPTY | {"bot": "grexdy"}),
        reseated(0, EMPTY | {"bot": "greedy"}),
    ],
    ids=["a field of the wrong type", "an unknown bot", "no person left"],
)
def test_a_log_that_replays_but_cannot_be_right_is_damage_on_loading(loaded, event):
    with pytest.raises(DamagedError):
        loaded(event)


async def test_a_change_that_is_canceled_before_it_is_stored_leaves_no_trace(loaded):
    log = loaded(writer=AsyncMock(write=lambda _: asyncio.Event().wait()))
    changing = asyncio.create_task(log.change(lambda _: [moved(MOVE)], seen=log.seq))
    await asyncio.sleep(0)
    assert log.state.game.to_move == 1
    changing.cancel()
    await asyncio.wait([changing])
    assert (log.state.game.to_move, log.state.seq) == (0, log.seq)


async def test_a_state_that_is_rebuilt_after_a_failure_has_the_same_deal(loaded):
    log = loaded(writer=Mock(write=Mock(side_effect=StorageError("Full."))))
    before = log.state.game.rounds[0].deal, log.state.seal
    with pytest.raises(StorageError):
        await log.change(lambda _: [moved(MOVE)])
    assert (log.state.game.rounds[0].deal, log.state.seal) == before


async def test_a_take_back_in_mid_round_is_listed_at_once(registry, loaded):
    log = loaded(record=record_of("6-6 6-1 1-2", "6-5 5-4 4-2", moves=MOVE))
    await log.change(lambda _: [{"kind": "took_back", "seat": 0, "moves_left": 0}])
    (game,) = registry.store.listed(Visitor(player="ada", local=True), finished=False)
    assert game.summary["assisted"]
