import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import mexican_train.storage.pad_schema  # noqa: F401
from mexican_train import BadInputError
from mexican_train.storage.database import StorageError, open_database
from mexican_train.storage.schema import metadata
from mexican_train.storage.store import Change, Claim, LogMovedOnError, Store, Visitor


@pytest.fixture
def engine(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/100% new?/games.db")
    yield engine
    engine.dispose()


@pytest.fixture
def store(engine):
    store = Store(engine)
    first = Change(0, [{"n": 0}], {}, False, [Claim(2, "the-token", "the-player")])
    store.create("t", first, local=True)
    return store


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_commits_reach_the_disk(engine):
    with engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {p}").scalar()
            for p in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


def test_a_place_in_the_log_is_written_once_and_a_change_is_all_or_nothing(store):
    store.append("t", Change(2, [{"n": 2}], {}, False))
    with pytest.raises(LogMovedOnError):
        store.append("t", Change(1, [{"n": "one"}, {"n": "two"}], {}, False))
    assert store.events_after("t", -1) == [{"n": 0}, {"n": 2}]


@pytest.mark.parametrize(
    ("visitor", "seat"),
    [
        (Visitor(token="the-token"), 2),
        (Visitor(player="the-player"), 2),
        (Visitor(player="another", local=True), 2),
        (Visitor(player="another"), None),
        (Visitor(local=True), None),
        (Visitor(token="wrong", player="the-player"), None),
    ],
)
def test_a_seat_goes_only_to_its_owner(store, visitor, seat):
    assert store.seat_of("t", visitor) == seat


@pytest.mark.usefixtures("store")
def test_secrets_are_stored_only_as_hashes(engine):
    with closing(sqlite3.connect(engine.url.database)) as connection:
        dump = "".join(connection.iterdump())
    assert 'INSERT INTO "claims"' in dump
    assert "the-token" not in dump
    assert "the-player" not in dump


def test_a_finished_game_leaves_the_list(store):
    assert [game.id for game in store.unfinished(Visitor(player="the-player"))] == ["t"]
    store.append("t", Change(1, [{"n": 1}], {}, finished=True))
    assert store.unfinished(Visitor(player="the-player")) == []


def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Rosa, " * 100)
    with pytest.raises(StorageError, match=r"letter\.txt.*not a database"):
        open_database(f"sqlite:///{letter}")
    assert letter.read_text() == "Dear Rosa, " * 100


def test_a_database_from_a_later_version_is_refused(engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    with pytest.raises(StorageError, match="newer version"):
        open_database(f"sqlite:///{engine.url.database}")


@pytest.mark.parametrize("url", ["games.db", "sqlite:///", "mysql://x", "postgresql://x"])
def test_another_kind_of_address_is_refused_with_the_right_form(url):
    with pytest.raises(BadInputError, match="sqlite:///FILE"):
        open_database(url)
