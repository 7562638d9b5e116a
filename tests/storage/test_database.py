import sqlite3
from unittest.mock import Mock

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mexican_train import BadInputError
from mexican_train.rules.errors import MexicanTrainError
from mexican_train.storage import engines
from mexican_train.storage.database import StorageError, open_database, transaction
from mexican_train.storage.engines import is_postgres
from mexican_train.storage.schema import metadata
from mexican_train.storage.table_store import Change, IndexEntry, TableStore
from tests.support import run

FIRST = Change("t", 0, [{"n": 0}], IndexEntry({}))


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_commits_reach_the_disk(engine):
    wanted = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2, "PRAGMA fullfsync": 1}
    if is_postgres(engine):
        wanted = {"SHOW synchronous_commit": "on"}
    with engine.connect() as connection:
        assert {query: connection.exec_driver_sql(query).scalar() for query in wanted} == wanted


def test_a_locked_database_refuses_a_write_in_plain_words_until_it_is_free(database, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 1)
    engine = open_database(database)
    with transaction(engine, writes=True) as other:
        if is_postgres(engine):
            other.exec_driver_sql("LOCK TABLE events IN EXCLUSIVE MODE")
        with pytest.raises(StorageError, match="locked by another program"):
            TableStore(engine).write([FIRST])
    TableStore(engine).write([FIRST])
    assert TableStore(engine).events_after("t", -1) == [{"n": 0}]
    engine.dispose()


def test_a_full_database_says_so_and_keeps_what_it_had(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/games.db")
    TableStore(engine).write([FIRST])
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full") as refusal:
        TableStore(engine).write([Change("t", 1, [{"n": "x" * 50_000}])])
    assert isinstance(refusal.value.__cause__, sqlite3.Error)
    assert TableStore(engine).events_after("t", -1) == [{"n": 0}]
    engine.dispose()


def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Rosa, " * 100)
    with pytest.raises(StorageError, match=r"letter\.txt.*not a database"):
        open_database(f"sqlite:///{letter}")
    assert letter.read_text() == "Dear Rosa, " * 100


def test_a_database_from_a_later_version_is_refused(database, engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(StorageError, match="newer version"):
        open_database(database)


@pytest.mark.parametrize("url", ["games.db", "sqlite:///", "mysql://x", "postgresql://a:b@c:d/e"])
def test_another_kind_of_address_is_refused_with_the_right_form(url):
    with pytest.raises(BadInputError, match="sqlite:///FILE or postgresql://"):
        open_database(url)


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("sqlite:///~nobody-here/x.db", 'no home folder for "~nobody-here"'),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/file/x.db", "Can't make the folder"),
        ("sqlite:///{folder}/" + "x" * 300, "unable to open"),
        ("sqlite:///{folder}/\0/x.db", "sqlite:///FILE"),
        ("sqlite:///{folder}/x\0.db", "sqlite:///FILE"),
        ("sqlite:///{folder}/\ud800.db", "sqlite:///FILE"),
        ("postgresql://127.0.0.1/x?port=abc", "sqlite:///FILE"),
        ("postgresql://127.0.0.1/x?plugin=none", "sqlite:///FILE"),
        ("postgresql://127.0.0.1/x?misspelled=1", "misspelled"),
        ("postgresql://127.0.0.1/x?connect_timeout=soon", "connect_timeout"),
        ("postgresql://127.0.0.1/\udcff", "sqlite:///FILE"),
        ("postgresql://127..1/x", "127..1"),
    ],
    ids=range(13),
)
def test_an_address_that_leads_nowhere_gets_a_message(tmp_path, url, words):
    (tmp_path / "file").touch()
    with pytest.raises(MexicanTrainError, match=words):
        open_database(url.format(folder=tmp_path))


def test_an_account_with_no_home_folder_is_told_to_name_a_file(monkeypatch):
    monkeypatch.setattr(engines, "user_data_path", Mock(side_effect=RuntimeError))
    with pytest.raises(BadInputError, match="--database sqlite:///FILE"):
        open_database()


def test_a_missing_postgresql_database_is_named_without_its_password(postgres):
    url = sql.make_url(postgres.new_database()).set(password="hunter2", database="nowhere")
    done = run("serve", "--port=0", "--database", url.render_as_string(hide_password=False))
    assert (done.returncode, 'database "nowhere" does not exist' in done.stderr) == (1, True)
    assert "hunter2" not in done.stderr
    assert "Traceback" not in done.stderr
