import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from mexican_train.storage.database import StorageError
from mexican_train.storage.notices import Notice
from mexican_train.storage.table_store import Change, WriteConflictError
from mexican_train.tables.log.batch_writer import BatchWriter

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
