import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from mexican_train.storage.database import StorageError
from mexican_train.storage.notices import Notice
from mexican_train.storage.table_store import Change, IndexEntry, WriteConflictError
from mexican_train.tables.log import batch_writer
from mexican_train.tables.log.batch_writer import FULL_BATCH, BatchWriter

pytestmark = pytest.mark.anyio


class NotingStore:
    """Notes what it is given, and refuses any commit that has the table named "late" in it."""

    def __init__(self):
        self.notices = SimpleNamespace(enabled=True)
        self.stored, self.sent = [], []

    def write(self, changes, notices):
        ids = [change.table_id for change in changes]
        if "late" in ids:
            raise WriteConflictError
        self.stored += ids
        self.sent += notices


def start_writing(writer, *table_ids):
    return [asyncio.create_task(writer.write(Change(name, 1, [{}]))) for name in table_ids]


async def test_a_notice_is_sent_once_though_its_commit_has_to_be_split():
    writer, notice = BatchWriter(store := NotingStore()), Notice("said", "a", [0, "Hello!"])
    writes = start_writing(writer, "a", "b", "late", "c")
    writer.relay(notice)
    await asyncio.gather(*writes, return_exceptions=True)
    assert (store.stored, store.sent) == (["a", "b", "c"], [notice])


async def test_a_caller_that_gives_up_does_not_leave_the_others_waiting():
    impatient, patient = start_writing(BatchWriter(store := NotingStore()), "a", "b")
    await asyncio.sleep(0)
    impatient.cancel()
    await asyncio.wait_for(patient, 10)
    assert store.stored == ["a", "b"]


async def test_a_commit_that_the_disk_refuses_is_not_tried_again_in_halves():
    store = Mock(write=Mock(side_effect=StorageError("Full.")))
    faults = await asyncio.gather(*start_writing(BatchWriter(store), *"ab"), return_exceptions=True)
    assert ([type(fault) for fault in faults], store.write.call_count) == ([StorageError] * 2, 1)


async def gathering(monkeypatch, seconds):
    """A writer that has just been busy, and so waits for more."""
    monkeypatch.setattr(batch_writer, "BATCH_SECONDS", seconds)
    writer = BatchWriter(store := Mock())
    await asyncio.gather(*start_writing(writer, *"abc"))
    store.reset_mock()
    return writer, store


async def move_at(writer, name):
    await writer.until_batch_is_due()
    await writer.write(Change(name, 1, [{}]))


async def test_the_moves_that_wait_for_a_batch_all_make_that_batch(monkeypatch):
    writer, store = await gathering(monkeypatch, 0.05)
    await asyncio.gather(*start_writing(writer, "d"), *(move_at(writer, name) for name in "efg"))
    assert [len(call.args[0]) for call in store.write.call_args_list] == [4]


async def test_a_full_batch_waits_no_longer(monkeypatch):
    writer, store = await gathering(monkeypatch, 3600)
    moves = [asyncio.create_task(move_at(writer, str(n))) for n in range(FULL_BATCH - 1)]
    await asyncio.sleep(0.01)
    assert not store.write.called
    await asyncio.wait_for(asyncio.gather(*moves, move_at(writer, "last")), 10)
    assert [len(call.args[0]) for call in store.write.call_args_list] == [FULL_BATCH]


@pytest.mark.parametrize("during_a_commit", [False, True])
async def test_a_change_that_is_no_move_waits_for_no_batch(monkeypatch, during_a_commit):
    writer, _ = await gathering(monkeypatch, 3600)
    if during_a_commit:
        writer = BatchWriter(Mock())
        start_writing(writer, *"abc")
        await asyncio.sleep(0)
        await asyncio.sleep(0)
    await asyncio.wait_for(writer.write(Change("ready", 1, [{}], IndexEntry({}))), 10)


async def test_a_quiet_server_holds_no_move_back(monkeypatch):
    monkeypatch.setattr(batch_writer, "BATCH_SECONDS", 3600)
    writer = BatchWriter(store := NotingStore())
    for name in "abcd":
        await asyncio.wait_for(move_at(writer, name), 10)
    assert store.stored == list("abcd")
