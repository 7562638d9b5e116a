"""A database that is damaged, row by row and page by page."""

import json
import random
import sqlite3
from contextlib import closing
from datetime import date

import httpx
import pytest
import sqlalchemy as sql

from mexican_train.archive.games import PastGames
from mexican_train.clubs.ledger import ResultCache
from mexican_train.server.app import create_app
from mexican_train.server.plumbing.refusals import refusal_of
from mexican_train.server.settings import Settings
from mexican_train.storage.damage import DAMAGED
from mexican_train.storage.database import StorageError, open_database, transaction
from mexican_train.storage.engines import is_postgres
from mexican_train.storage.schema import metadata
from mexican_train.storage.table_store import TableStore
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.warm_up import WarmUp
from tests.damaging import PAGE_BYTES, execute, zero_pages
from tests.support import ROOT

pytestmark = pytest.mark.anyio

DUMP = max((ROOT / "tests" / "storage" / "schemas").glob("*.sql"), key=lambda dump: int(dump.stem))
GAME, FINISHED, FILE = "968v4wv35zfq", "kx57xr6mwbtc", "8d556cd25a32aca6a9ff36c6"
REVIEW = f"/page/games/{FILE}/seats/0/review"
FAMILY, PAD = "/page/families/samp2efam23y", "/page/pads/samplepad234"
CLUB = "/page/clubs/samp2ec2ub23"
# The addresses that read each column.
READERS = {
    "events.event": [
        f"/api/tables/{GAME}",
        f"/api/tables/{GAME}/record",
        f"/page/games/{FINISHED}/scores.csv",
        f"/page/games/{FINISHED}/seats/0/rounds/0",
    ],
    "tables.summary": ["/page/history", FAMILY, f"/page/daily/{date.today()}"],
    "pads.pad": [PAD, f"{PAD}/scores.csv", "/page/pads", CLUB],
    "clubs.club": [CLUB, f"{CLUB}/seasons/0/standings.csv", "/page/clubs"],
    "kept_rules.rules": ["/page/kept-rules"],
    "player_values.json": ["/page/values"],
    "records.record": [f"/page/games/{FILE}", f"/page/games/{FILE}/record.json"],
    "reviews.review": [REVIEW],
}
WRONG_VALUES = [None, -1, 99, 1.5, "", "x", "\ud800", [], {}]
TRIES = 12


class Sample:
    """A server in this process, with the sample of the latest schema in its database."""

    def __init__(self, database):
        self.app = create_app(Settings(database), WarmUp())
        self.engine = self.app.state.engine
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app),
            base_url="http://localhost",
            cookies=json.loads(DUMP.with_suffix(".json").read_text())["cookies"],
        )

    def fill(self):
        with closing(sqlite3.connect(":memory:")) as dump, self.engine.begin() as connection:
            dump.executescript(DUMP.read_text())
            dump.row_factory = sqlite3.Row
            for table in metadata.sorted_tables:
                kinds = {sql.JSON: json.loads, sql.Boolean: bool}
                read = {c.name: kinds.get(type(c.type), lambda same: same) for c in table.columns}
                rows = dump.execute(f"SELECT * FROM {table.name}")
                connection.execute(table.insert(), [{n: read[n](r[n]) for n in read} for r in rows])

    def restart(self):
        """Forgets all that is in memory."""
        state = self.app.state
        state.registry = TableRegistry(TableStore(self.engine), state.registry.pools)
        state.club_results = ResultCache()
        state.past_games = PastGames(state.registry, state.archive_store)

    def execute(self, statement, **values):
        with self.engine.begin() as connection:
            done = connection.execute(sql.text(statement), values)
            return done.all() if done.returns_rows else None

    async def get(self, address):
        return (await self.http.get(address)).json()

    async def visit(self):
        return (await self.http.post("/page/visit")).json()

    def close(self):
        self.app.state.reviewer.close()
        self.engine.dispose()


@pytest.fixture
async def sample(database):
    with closing(Sample(database)) as sample:
        sample.fill()
        yield sample


@pytest.fixture
async def in_a_file(tmp_path):
    with closing(Sample(f"sqlite:///{tmp_path}/games.db")) as sample:
        sample.fill()
        yield sample


def logged_once(caplog):
    (message,) = caplog.records
    return not message.exc_info and "is damaged" in message.message and "backup" in message.message


def garbled(text, rng):
    place = rng.randrange(len(text))
    return text.encode()[:place] + bytes([rng.choice(b'\0\xff019x"')]) + text.encode()[place + 1 :]


def misshapen(text, rng):
    """Still JSON, with one part missing or replaced."""
    holder, key = (root := [json.loads(text)]), 0
    while isinstance(part := holder[key], dict | list) and part and rng.random() < 0.9:
        holder, key = (
            part,
            rng.choice(list(part if isinstance(part, dict) else range(len(part)))),
        )
    if holder is root or rng.random() < 0.7:
        holder[key] = rng.choice(WRONG_VALUES)
    else:
        del holder[key]
    return json.dumps(root[0]).encode()


async def test_whatever_happens_to_a_stored_value_the_answer_is_sound_or_names_the_damage(
    in_a_file, caplog
):
    rng, sample = random.Random(1), in_a_file
    for name, addresses in READERS.items():
        table, column = name.split(".")
        rows = sample.execute(f"SELECT rowid, {column} FROM {table}")
        change = f"UPDATE {table} SET {column} = CAST(:text AS TEXT) WHERE rowid = :row"
        for _ in range(TRIES):
            row, text = rng.choices(rows, [len(text) for _, text in rows])[0]
            sample.execute(
                change, row=row, text=(bad := rng.choice([garbled, misshapen])(text, rng))
            )
            sample.restart()
            assert "presets" in await sample.visit()
            for address in addresses:
                reply = await sample.http.get(address)
                # A seat whose key has been altered is somebody else's.
                assert reply.status_code in (200, 403) or reply.json() == refusal_of(DAMAGED), bad
            sample.execute(change, row=row, text=text)
    assert logged_once(caplog)


async def test_a_log_that_does_not_replay_is_named_as_damage_and_the_others_go_on(sample, caplog):
    assert (await sample.visit())["damage"] is None
    sample.restart()  # The visit may have loaded the game, to see whose turn it is.
    for damage in (
        "DELETE FROM events WHERE table_id = :id AND seq = 45",
        "UPDATE events SET event = :move WHERE table_id = :id AND seq = 1",
        "UPDATE events SET event = '[]' WHERE table_id = :id AND seq = 0",
        "DELETE FROM events WHERE table_id = :id AND seq = 20",
        "DELETE FROM events WHERE table_id = :id",
    ):
        sample.execute(damage, id=GAME, move=json.dumps({"kind": "moved", "move": "0 passes"}))
        reply = await sample.http.get(f"/api/tables/{GAME}")
        assert (reply.status_code, reply.json()) == (500, refusal_of(DAMAGED))
        sample.execute("UPDATE tables SET seq = 44 WHERE id = :id", id=GAME)
    assert (await sample.get(f"/api/tables/{FINISHED}"))["finished"]
    assert (await sample.visit())["damage"] == DAMAGED
    assert logged_once(caplog)
    assert ("pg_restore" if is_postgres(sample.engine) else "salvage") in caplog.text


async def test_a_list_leaves_out_only_what_is_damaged(sample, caplog):
    await sample.http.post("/page/kept-rules", json={"name": "Mondays", "rules": {}})
    await sample.http.put("/page/values/pace", json={"value": 1})
    pad = (await sample.http.post("/page/pads", json={"names": ["Ada", "Ben"]})).json()["id"]
    sample.execute("UPDATE tables SET summary = '{}' WHERE id = :id", id=GAME)
    sample.execute("UPDATE kept_rules SET rules = '[]' WHERE name = 'Sundays'")
    sample.execute("UPDATE player_values SET json = 'NaN' WHERE key = 'tips'")
    sample.execute("UPDATE pads SET pad = '{}' WHERE id = 'samplepad234'")
    assert [game["id"] for game in (await sample.visit())["games"]] == ["q5zfyy5fqhhh"]
    assert [game["id"] for game in (await sample.get(FAMILY))["results"]] == [FINISHED]
    assert [kept["name"] for kept in await sample.get("/page/kept-rules")] == ["Mondays"]
    assert await sample.get("/page/values") == {"pace": 1}
    assert [kept["id"] for kept in (await sample.get("/page/pads"))["pads"]] == [pad]
    renamed = await sample.http.put(f"{PAD}/players/0", json={"name": "Cy"})
    assert renamed.json() == await sample.get(PAD) == refusal_of(DAMAGED)
    assert (await sample.http.delete(PAD)).status_code == 200
    assert logged_once(caplog)


async def test_a_damaged_review_par_or_opened_file_can_be_made_again(sample):
    archive_store, record = (
        sample.app.state.archive_store,
        await sample.get(f"/page/games/{FILE}/record.json"),
    )
    file = (await sample.http.post("/page/records", json=record)).json()["id"]
    sample.execute("""UPDATE reviews SET review = '{"decisions": 7}'""")
    sample.execute("UPDATE pars SET scores = '[null]'")
    assert ((await sample.get(REVIEW))["rounds"], archive_store.pars_of(["2026-12-25"])) == (
        [None],
        {},
    )
    assert sample.execute("SELECT * FROM reviews") == sample.execute("SELECT * FROM pars") == []
    sample.execute("UPDATE records SET record = '{}'")
    sample.restart()
    assert await sample.get(f"/page/games/{file}") == refusal_of(DAMAGED)
    await sample.http.post("/page/records", json=record)
    assert (await sample.get(f"/page/games/{file}"))["players"] == record["players"]


async def test_any_page_of_the_file_may_be_zeroed(in_a_file, tmp_path, caplog):
    sample, file = in_a_file, tmp_path / "games.db"
    move = {"seq": 45, "move": (await sample.get(f"/api/tables/{GAME}"))["legal"][0]}
    sample.engine.dispose()
    whole, refused = file.read_bytes(), set()
    for page in range(1, len(whole) // PAGE_BYTES):
        zero_pages(file, page)
        sample.restart()
        replies = [await sample.http.get(first) for first, *_ in READERS.values()]
        replies.append(await sample.http.post(f"/api/tables/{GAME}/moves", json=move))
        assert all(r.is_success or r.json() == refusal_of(DAMAGED) for r in replies), page
        refused |= {reply.url for reply in replies if not reply.is_success}
        assert "presets" in await sample.visit()
        sample.engine.dispose()
        file.write_bytes(whole)
    assert (len(refused), logged_once(caplog)) == (len(READERS) + 1, True)


async def test_a_damaged_page_of_postgresql_is_named_too(postgres, caplog):
    with closing(Sample(database := postgres.new_database())) as sample:
        sample.fill()
        execute(
            database,
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS "
            "$$BEGIN RAISE data_corrupted USING MESSAGE = 'invalid page in block 0'; END$$;"
            "CREATE TRIGGER failing BEFORE UPDATE ON pads EXECUTE FUNCTION fail()",
        )
        reply = await sample.http.put(f"{PAD}/players/0", json={"name": "Di"})
        assert (reply.json(), logged_once(caplog)) == (refusal_of(DAMAGED), True)


async def test_once_damage_is_known_no_refusal_says_that_a_game_is_safe(in_a_file):
    def write_read_only():
        with transaction(in_a_file.engine, writes=False) as connection:
            connection.exec_driver_sql("PRAGMA query_only = ON")
            connection.exec_driver_sql("DELETE FROM pars")

    in_a_file.execute("UPDATE pads SET pad = 'x'")
    with pytest.raises(StorageError, match="Your game is safe"):
        write_read_only()
    await in_a_file.get(PAD)
    with pytest.raises(StorageError, match=r"read-only\. Try again soon"):
        write_read_only()


@pytest.mark.parametrize("page", [0, 1])
def test_a_file_too_damaged_to_open_is_left_alone_with_a_word_on_restoring_it(
    tmp_path, page, caplog
):
    file = tmp_path / "games.db"
    open_database(f"sqlite:///{file}").dispose()
    zero_pages(file, page, count=2)
    before = file.read_bytes()
    with pytest.raises(StorageError, match=r"Can't open .*games\.db.* is damaged\. To restore it"):
        open_database(f"sqlite:///{file}")
    assert (file.read_bytes(), caplog.records) == (before, [])
