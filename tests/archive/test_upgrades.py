"""What a new Oracle leaves alone: the reviews and the pars that an earlier one stored."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from mexican_train.review.daily import daily_deal
from mexican_train.review.versions import ORACLE_VERSION
from tests.releases import household
from tests.releases.databases import restore_sqlite
from tests.releases.frozen import HERE, read
from tests.serving import Server, eventually

RELEASE = HERE / "bd63f6d"
KEYS = read(RELEASE, "sqlite")["keys"]
REVIEW = f"/page/games/{KEYS['finished']}/seats/0/review"
TODAY = str(datetime.now(UTC).date())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("released")


@pytest.fixture(scope="module")
def ada(folder):
    with Server(
        folder, database=restore_sqlite(RELEASE / "sqlite.sql", folder / "games.db")
    ) as own:
        yield household.Person(own, KEYS["cookies"]["ada"])


@pytest.fixture
def execute(folder, ada):
    def execute(statement, *values):
        with closing(sqlite3.connect(folder / "games.db")) as database, database:
            database.execute(statement, values)

    return execute


def test_the_history_says_which_oracle_reviewed_a_game_and_names_none_if_two_did(ada, execute):
    def listed():
        (game,) = (g for g in ada.ask("GET", "/page/history") if g["id"] == KEYS["finished"])
        return game["oracle"], game["loss"] is not None

    before = ada.ask("GET", REVIEW)
    assert (listed(), before["oracle"]) == ((1, True), 1)
    execute("UPDATE reviews SET review = '{\"decisions' WHERE round = 1")
    assert listed() == (None, False)
    after = eventually(lambda: (found := ada.ask("GET", REVIEW))["summary"] and found, 200)
    assert (after["rounds"][0], after["rounds"][1]["oracle"]) == (
        before["rounds"][0],
        ORACLE_VERSION,
    )
    assert (listed(), after["oracle"]) == ((None, True), None)


def test_a_day_keeps_its_stored_par_and_a_played_day_that_has_none_gets_one(ada, execute):
    def par_of_a_game_played_on(day):
        execute("UPDATE tables SET summary = json_set(summary, '$.daily', ?)", day)
        (result,) = ada.ask("GET", f"/page/daily/{TODAY}")["results"]
        return result["par"]

    # The release set the first of these, and no Oracle would set the second.
    stored = {"2026-12-25": [22, 0, 33], TODAY: [901, 902, 903]}
    for day, par in stored.items():
        execute("INSERT INTO pars VALUES (?, ?)", day, json.dumps(par))
    assert {day: par_of_a_game_played_on(day) for day in stored} == stored
    assert ada.ask("GET", f"/page/daily/{TODAY}")["par"] == stored[TODAY]
    assert par_of_a_game_played_on("2026-12-24") is None
    assert len(eventually(lambda: par_of_a_game_played_on("2026-12-24"), 200)) == 3


def test_a_day_is_dealt_as_the_first_release_dealt_it():
    hand = "12-10 12-8 12-7 12-1 10-6 10-4 10-0 9-6 9-2 7-0 6-4 6-2 6-0 4-1 2-0"
    assert daily_deal("2026-12-25", 0).to_json()["hands"][0] == hand.split()
