import json

import pytest

from mexican_train import BadInputError
from mexican_train.storage.damage import is_damaged
from mexican_train.storage.database import open_database
from mexican_train.storage.family_store import FamilyStore
from mexican_train.storage.table_store import TableStore
from mexican_train.tables.salvage import salvage_file
from tests.damaging import execute, zero_pages
from tests.serving import stage
from tests.support import run, stored_record


def staged(store, count):
    record = stored_record("round-blocked", 8)
    ids = [stage(store, record, [None] * len(record["players"]))[0] for _ in range(count)]
    return {table_id: store.log_of(table_id) for table_id in ids}


def test_all_that_is_sound_is_recovered_and_a_damaged_game_goes_back(engine, tmp_path):
    logs, file = staged(TableStore(engine), 6), tmp_path / "games.db"
    _, cut, unlisted, lost, adopted, unseated = logs
    for damage in (
        f"UPDATE events SET event = 'x' WHERE table_id = '{cut}' AND seq = 6",
        f"UPDATE tables SET summary = 'x' WHERE id = '{unlisted}'",
        f"DELETE FROM events WHERE table_id = '{lost}' AND seq = 0",
        f"DELETE FROM claims WHERE table_id = '{unseated}'",
        "INSERT INTO families VALUES ('f', 'The Garcias')",
        f"UPDATE tables SET family_id = 'f' WHERE id = '{adopted}'",
    ):
        execute(str(engine.url), damage)
    assert json.loads(run("salvage", file, "--json").stdout) == {
        "file": str(tmp_path / "recovered.db"),
        "whole": 2,
        "rebuilt": 3,
        "lost": 1,
    }
    fresh = open_database(f"sqlite:///{tmp_path}/recovered.db")
    found = {table_id: TableStore(fresh).log_of(table_id) for table_id in logs}
    assert found == logs | {cut: logs[cut][:6], lost: []}
    assert FamilyStore(fresh).find("f").name == "The Garcias"
    fresh.dispose()
    with pytest.raises(BadInputError, match="there already"):
        salvage_file(file)


def test_the_rows_on_both_sides_of_a_zeroed_page_are_recovered(engine, tmp_path):
    logs, file = staged(TableStore(engine), 12), tmp_path / "games.db"
    engine.dispose()
    zero_pages(file, file.read_bytes().index(list(logs.values())[5][1]["salt"].encode()) // 4096)
    before = file.read_bytes()
    salvage_file(file)
    store = TableStore(fresh := open_database(f"sqlite:///{tmp_path}/recovered.db"))
    whole = [store.log_of(table_id) == log for table_id, log in logs.items()]
    store.look_for_damage()
    assert (whole[0], whole[5], whole[-1], is_damaged(fresh)) == (True, False, True, False)
    assert file.read_bytes() == before
    fresh.dispose()


def test_a_file_with_nothing_to_recover_leaves_no_empty_one_to_mistake_for_it(tmp_path):
    (tmp_path / "games.db").write_bytes(bytes(8192))
    with pytest.raises(BadInputError, match="Nothing can be recovered"):
        salvage_file(tmp_path / "games.db")
    assert not (tmp_path / "recovered.db").exists()
