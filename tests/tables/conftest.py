import pytest

from mexican_train.storage.database import open_database
from mexican_train.storage.store import Store
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.house import House
from mexican_train.tables.sitter import Sitter
from mexican_train.tables.thinking import Thinkers
from tests.serving import player_key, stage
from tests.tables.playing import compiling


@pytest.fixture
def engine(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/games.db")
    yield engine
    engine.dispose()


@pytest.fixture
def house(engine):
    return House(Store(engine), Thinkers(compiling()))


@pytest.fixture
def seated(house):
    """Stages a record, and returns a sitter for each person. Any `bots` take the last seats."""

    async def seated(record, bots=0, **allowed):
        people = len(record["players"]) - bots
        table_id, tokens = stage(
            house.store, record, [None] * people + ["greedy"] * bots, **allowed
        )
        table = await house.table(table_id)
        if bots:
            return [Sitter(table, Visitor(token)) for token in tokens]
        return [Sitter(table, Visitor(player=player_key(seat))) for seat in range(people)]

    return seated
