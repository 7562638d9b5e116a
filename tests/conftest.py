import gc

import pytest
from hypothesis import settings

from benchmarks.postgres import Postgres, find_programs
from mexican_train.storage.database import open_database
from tests.seeding import seed_chance
from tests.serving import SEEDED_COMMAND, Server, eventually
from tests.support import missing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Files with a long test go first, or one worker would finish it while the others sat idle."""
    long = {item.path for item in items if item.get_closest_marker("timeout")}
    items.sort(key=lambda item: item.path not in long)


def pytest_collection_finish():
    """All that has been imported is here to stay, so the garbage collector needn't look it over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """For the tables that a test keeps in its own process."""
    seed_chance(monkeypatch.setattr)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor count its tables."""
    with Server(tmp_path_factory.mktemp("server"), SEEDED_COMMAND) as running:
        eventually(lambda: running.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, SEEDED_COMMAND) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    programs = find_programs() or missing("PostgreSQL", "install it, as by apt install postgresql")
    with Postgres(programs) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/100% new?/games.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


@pytest.fixture
def anyio_backend():
    return "asyncio"
