"""Wherever a name is shown, it can be seen and is like no other."""

import pytest
import sqlalchemy as sql

from mexican_train.storage import schema
from mexican_train.storage.database import open_database, transaction
from tests.support import stored_record

GIVEN = ["Zoë", "Zoe\u0308\u202e", "\u3164"]
SHOWN = ["Zoë", "Zoe\u0308 (2)", "Player 3"]


@pytest.fixture
def http(own_server):
    own_server.http.post("/page/player")
    return own_server.http


def names_at(seat):
    view = seat.view()
    assert view["players"] == [shown["name"] for shown in view["seats"]]
    return view["players"]


def test_a_new_table_seats_everyone_and_a_person_keeps_the_name_that_a_bot_has(own_server):
    bot = {"name": "Rosa", "bot": "greedy"}
    host = own_server.open(bot, *({"name": name} for name in ["Rosa", "\u200b", "Ada", "Ada"]))
    assert names_at(host) == ["Rosa (2)", "Rosa", "Player 3", "Ada", "Ada (2)"]


def test_guests_keep_their_names_wherever_the_host_moves_them(own_server):
    host = own_server.open({"name": "Zoë"}, {}, {})
    assert host.server.http.post(f"/api/tables/{host.id}/seats", json={"name": GIVEN[1]}).is_success
    host.page("PUT", "/seating", seq=host.view()["seq"], seats=[1, 0, {}])
    assert [seat["name"] for seat in host.view()["seats"]] == [SHOWN[1], SHOWN[0], None]


def test_a_pad_and_an_opened_record_tell_their_players_apart(http):
    pad = http.post("/page/pads", json={"names": GIVEN}).json()
    assert [player["name"] for player in pad["players"]] == SHOWN
    record = stored_record("round-blocked") | {"players": GIVEN}
    game_id = http.post("/page/records", json=record).json()["id"]
    assert http.get(f"/page/games/{game_id}").json()["players"] == SHOWN
    assert http.get(f"/page/games/{game_id}/record.json").json()["players"] == GIVEN


def test_a_family_and_its_rules_have_names_that_can_be_seen(http):
    family_id = http.post("/page/families", json={"name": "\u200b"}).json()["id"]
    http.post(f"/page/families/{family_id}/games", json={"name": "Ada"})
    assert http.get(f"/page/families/{family_id}").json()["name"] == "Family 1"
    assert http.post("/page/visit").json()["families"][0]["name"] == "Family 1"
    kept = http.post("/page/kept-rules", json={"name": "\u202eOurs", "rules": {}}).json()
    assert [rules["name"] for rules in kept] == ["Ours"]
    kept = http.post("/page/kept-rules", json={"name": "Ours", "rules": {"set": 9}}).json()
    assert [(rules["name"], rules["options"]["set"]) for rules in kept] == [("Ours", 9)]


def test_names_that_were_stored_as_typed_are_told_apart_in_every_list(own_server, http):
    over = own_server.stage(stored_record("round-blocked") | {"players": GIVEN})
    own_server.stage(stored_record("round-blocked", 0) | {"players": GIVEN})
    over.page("POST", "/family", name="The Garcias")
    engine, tables = open_database(own_server.database), schema.tables
    with transaction(engine, writes=True) as connection:
        for row in connection.execute(sql.select(tables)).all():
            update = tables.update().where(tables.c.id == row.id)
            connection.execute(update.values(summary=row.summary | {"players": GIVEN}))
        family_id = connection.scalar(sql.select(schema.families.c.id))
    engine.dispose()

    assert names_at(over) == SHOWN
    assert http.get(f"/page/games/{over.id}").json()["players"] == SHOWN
    assert http.post("/page/visit").json()["games"][0]["players"] == SHOWN
    assert http.get("/page/history").json()[0]["players"] == SHOWN
    family = http.get(f"/page/families/{family_id}").json()
    assert family["latest"]["players"] == family["results"][0]["players"] == SHOWN
    assert {row["name"] for row in family["standings"]} == set(SHOWN)

    # Her keyboard has the other way of writing an accent this week, and the seat is still hers.
    arrival = http.post(f"/page/families/{family_id}/games", json={"name": "Zoe\u0308"})
    next_game = http.get(f"/api/tables/{arrival.json()['id']}").json()
    assert (next_game["seat"], len(next_game["seats"])) == (0, 3)
