from concurrent.futures import ThreadPoolExecutor

import pytest

from mexican_train.storage.pad_shelf import NoSuchPadError, NotYourPadError, PadShelf
from mexican_train.storage.visitor import Visitor

KEEPER = Visitor(player="keeper")


@pytest.fixture
def shelf(engine):
    shelf = PadShelf(engine)
    shelf.add("pad", KEEPER, {"total": 0})
    return shelf


def add_one(pad):
    return {"total": pad["total"] + 1}


def test_changes_that_come_at_once_all_count(shelf):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: shelf.change("pad", KEEPER, add_one), range(12)))
    assert [(pad.version, pad.content) for pad in shelf.kept_by(KEEPER)] == [(12, {"total": 12})]


def test_anyone_reads_a_pad_and_only_its_keeper_changes_or_removes_it(shelf):
    for follower in (Visitor(), Visitor(player="follower", local=True)):
        assert not shelf.read("pad", follower).yours
        with pytest.raises(NotYourPadError):
            shelf.change("pad", follower, add_one)
    shelf.remove("pad", KEEPER)
    for pad_id in ("pad", "\0"):
        with pytest.raises(NoSuchPadError):
            shelf.read(pad_id, KEEPER)
