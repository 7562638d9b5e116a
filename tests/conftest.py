import pytest
from hypothesis import settings

from tests.serving import Server, eventually

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor count its tables."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        eventually(lambda: running.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running
