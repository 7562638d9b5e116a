import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sql

from benchmarks.in_process import serving
from mexican_train.clubs import club as limits
from mexican_train.storage.schema import pads
from mexican_train.tables.salvage import salvage_file
from tests.clubs import plain_standings as plain
from tests.clubs.clubhouse import NAMES, Visitor, cell, names_on


def season_of(view):
    names = {person["id"]: person["name"] for person in view["people"]}
    standings = view["season_standings"]["standings"]
    return {names[one["person"]]: (pytest.approx(one["share"]), one["nights"]) for one in standings}


def sizes(organizer):
    return [len(table["seats"]) for table in organizer("GET")["night"]["tables"]]


def play_a_week(ada, rng, guest):
    """Two rounds, between which one person leaves and another comes. Returns what was written."""
    late, *came = rng.sample(range(16), rng.randint(12, 16))
    night, paper = ada.seats([*came, guest], tables=3), [{}, {}, {}]
    for index in (0, 1):
        for table, pad in zip(paper, ada.pads(), strict=True):
            for name in names_on(pad):
                table.setdefault(name, [None, None])
                if (index, name) != (1, NAMES[came[0]]):
                    table[name][index] = rng.randrange(8)
                    ada.scores(pad, index, **{name: table[name][index]})
        if index == 0:
            ada("PUT", f"{night}/players/{came[0]}/presence", playing=False)
            ada("POST", f"{night}/players", people=[late])
    assert all(table["finished"] for table in ada("GET")["night"]["tables"])
    return paper


def test_sixteen_people_play_ten_weeks_and_a_correction_to_the_first_carries_through(host):
    ada, rng = Visitor.with_a_club(host, 16, rounds=2), random.Random(1)
    (guest,) = ada("POST", "/people", names=["Vi"], status="guest")
    paper = [play_a_week(ada, rng, guest) for _ in range(10)]

    def on_paper():
        return {name: one for name, one in plain.season_scores(paper).items() if name != "Vi"}

    before = ada("GET")
    assert season_of(before) == on_paper()
    assert ada("GET", f"?seen={before['stamp']}") is None

    table, pad = paper[0][0], ada.pads(night=0)[0]
    name = min(table.keys() - {"Vi"}, key=lambda name: sum(filter(None, table[name])))
    table[name][0] = 99
    ada.scores(pad, 0, **{name: 99})
    after = ada("GET", f"?seen={before['stamp']}")
    assert season_of(after) == on_paper()
    assert after["season_standings"] != before["season_standings"]


def test_a_club_works_in_each_database_and_only_one_of_two_taps_starts_the_night(database):
    with serving(database) as host:
        ada = Visitor.with_a_club(host, rounds=1)
        night = {"id": 0, "day": "2027-01-05", "people": [0, 1], "tables": 1}
        with ThreadPoolExecutor(3) as pool:
            replies = list(pool.map(lambda _: ada.tries("POST", "/nights", **night), range(3)))
        assert sorted(reply.status_code for reply in replies) == [201, 409, 409]
        ada.scores(ada.pads()[0], 0, Ada=0, Ben=9)
        ada("PUT", "/people/0", name="Zoë 🚂")
        assert season_of(ada("GET")) == {"Zoë 🚂": (1, 1), "Ben": (0, 1)}
        assert names_on(ada.pads()[0]) == ["Zoë 🚂", "Ben"]
        assert ada("GET", "/page/clubs") == [{"id": ada.club_id, "name": "Tuesdays"}]
        assert ada.refusal("GET", "/page/clubs/%00") == "club.not_found"
        pad = f"/page/pads/{ada.pads()[0]['id']}"
        ada("DELETE")
        assert (ada.refusal("GET"), ada.refusal("GET", pad)) == ("club.not_found", "pad.not_found")


def test_each_table_has_a_pad_under_the_rules_that_the_club_had_that_night(host):
    ada = Visitor.with_a_club(host, set=9, rounds=3)
    ada.seats(range(7), tables=2)
    ada("PUT", name="Tuesdays", rules={"preset": "deluxe"}, missed="highest")
    ada.seats(range(2))
    assert [(pad["options"]["set"], len(pad["rounds"])) for pad in ada.pads(0)] == [(9, 3)] * 2
    assert (ada.pads()[0]["options"]["preset"], ada.pads()[0]["missed"]) == ("deluxe", "highest")
    assert ada("GET", "/page/pads")["pads"] == []


def test_latecomers_even_the_tables_out_or_open_one_of_their_own(host):
    ada = Visitor.with_a_club(host, 12)
    night = ada.seats(range(5), tables=2)
    ada("POST", f"{night}/players", people=[5, 6, 7])
    assert sizes(ada) == [4, 4]
    assert ada.refusal("POST", f"{night}/players", people=[8], where="new") == "club.table_size"
    assert ada.refusal("POST", f"{night}/players", people=[8, 0]) == "club.already_seated"
    ada("POST", f"{night}/players", people=[8, 9], where="new")
    ada("POST", f"{night}/players", people=[10], where=1)
    assert sizes(ada) == [5, 4, 2]


def test_someone_who_leaves_keeps_their_scores_and_can_come_back(host):
    ada = Visitor.with_a_club(host, rounds=3)
    night = ada.seats(range(4))
    ada("PUT", f"{night}/players/3/presence", playing=False)
    (pad,) = ada.pads()
    assert names_on(pad) == ["Ada", "Ben", "Cy"]
    ada.scores(pad, 0, Ada=1, Ben=2, Cy=3)
    ada("PUT", f"{night}/players/2/presence", playing=False)
    ada.scores(pad, 1, Ada=10, Ben=20)
    ada("PUT", f"{night}/players/2/presence", playing=True)
    cys = [each["scores"][2] and each["scores"][2]["points"] for each in ada.pads()[0]["rounds"]]
    assert cys == [3, 15, None]
    ada.scores(pad, 2, Ada=0)
    assert ada.refusal("POST", f"{night}/players", people=[3]) == "club.tables_closed"


def test_seats_can_be_changed_but_never_so_that_a_score_is_lost(host):
    ada = Visitor.with_a_club(host)
    night = ada.seats(range(2))
    ada("PUT", f"{night}/tables", people=[0, 1, 2, 3], tables=1)
    ada("POST", f"{night}/players", people=[4, 5], where="new")
    ada("PUT", f"{night}/players/3/table", table=2)
    ada.scores(ada.pads()[0], 0, Ada=0, Ben=5, Cy=9)
    assert ada.refusal("PUT", f"{night}/tables", people=[0, 1], tables=1) == "club.play_has_begun"
    assert ada.refusal("PUT", f"{night}/players/0/table", table=2) == "club.cannot_move"
    ada("PUT", f"{night}/players/0", person=7)
    assert list(map(names_on, ada.pads())) == [["Hal", "Ben", "Cy"], ["Ed", "Flo", "Di"]]
    assert season_of(ada("GET")) == {"Hal": (1, 1), "Ben": (0.5, 1), "Cy": (0, 1)}


@pytest.mark.parametrize(
    ("people", "tables", "code"),
    [
        ([0], 1, "club.table_size"),
        ([], 0, "club.table_size"),
        (range(7), 1, "club.table_size"),
        ([0, 1, 2], 10**30, "club.table_size"),
        ([0, 99], 1, "club.no_such_person"),
        (range(201), 50, "club.night_full"),
    ],
)
def test_a_night_that_cannot_be_is_refused_and_leaves_nothing(host, people, tables, code):
    ada = Visitor.with_a_club(host, hand_size=15)
    night = {"id": 0, "day": "2027-01-05", "people": list(people), "tables": tables}
    assert ada.refusal("POST", "/nights", **night) == code
    assert ada("GET")["nights"] == []


def test_a_guest_who_joins_and_a_member_who_returns_have_their_nights(host):
    ada = Visitor.with_a_club(host, 3, rounds=1)
    (guest,) = ada("POST", "/people", names=["Vi"], status="guest")
    assert ada.refusal("POST", "/people", names=["Zed", " ADA"]) == "club.name_taken"
    ada.seats([0, guest])
    ada.scores(ada.pads()[0], 0, Ada=5, Vi=0)
    for person in (0, 1):
        ada("DELETE", f"/people/{person}")
    assert ada.refusal("DELETE", f"/people/{guest}") == "club.guest_stays"
    statuses = {person["name"]: person["status"] for person in ada("GET")["people"]}
    assert statuses == {"Ada": "former", "Cy": "member", "Vi": "guest"}
    assert season_of(ada("GET")) == {"Ada": (0, 1)}
    assert ada("POST", "/people", names=["vi", "Ada"]) == [guest, 0]
    assert season_of(ada("GET")) == {"Vi": (1, 1), "Ada": (0, 1)}


def test_a_new_season_starts_empty_keeps_the_old_one_and_can_be_taken_back(host, monkeypatch):
    ada = Visitor.with_a_club(host, rounds=1)
    ada.seats([0, 1])
    ada.scores(ada.pads()[0], 0, Ada=0, Ben=5)
    monkeypatch.setattr(limits, "MAX_TABLES_IN_A_SEASON", 1)
    assert (
        ada.refusal("POST", "/nights/0/players", people=[2, 3], where="new") == "club.season_full"
    )
    monkeypatch.undo()
    ada("POST", "/seasons", name="Spring")
    assert ada.refusal("POST", "/seasons", name="Spring") == "club.season_empty"
    assert (season_of(ada("GET")), ada("GET")["night"]) == ({}, None)
    night = ada.seats([0, 1])
    ada.scores(ada.pads()[0], 0, Ada=5, Ben=0)
    assert season_of(ada("GET", "?season=0")) == {"Ada": (1, 1), "Ben": (0, 1)}
    ada("DELETE", "/seasons/1")
    assert season_of(ada("GET")) == {"Ada": (0.5, 2), "Ben": (0.5, 2)}
    ada("DELETE", night)
    assert season_of(ada("GET")) == {"Ada": (1, 1), "Ben": (0, 1)}


def test_the_spreadsheets_have_names_as_text_and_figures_as_numbers(host):
    ada = Visitor.with_a_club(host, 0, rounds=2)
    ada.seats(ada("POST", "/people", names=["=1+1", "007", 'Zoë "Z", Jr']))
    ada.scores(ada.pads()[0], 0, **{"=1+1": 9, "007": -5, 'Zoë "Z", Jr': 4})

    def rows(path):
        text = ada.tries("GET", f"{path}/standings.csv").content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC))

    assert rows("/nights/0") == [
        ["Place", "Name", "Table", "Total", "Rounds", "Round 1", "Round 2"],
        [1, "'007", 1, -5, 1, -5, ""],
        [2, 'Zoë "Z", Jr', 1, 4, 1, 4, ""],
        [3, "'=1+1", 1, 9, 1, 9, ""],
    ]
    assert rows("/seasons/0") == [
        ["Place", "Name", "Score (%)", "Nights", "Night of 2027-01-05"],
        [1, "'007", 100, 1, 100],
        [2, 'Zoë "Z", Jr', 50, 1, 50],
        [3, "'=1+1", 0, 1, 0],
    ]


@pytest.mark.parametrize(
    ("content", "found"),
    [
        ("Name\nJosé Núñez\nAda".encode("cp1252"), ["José Núñez", "Ada"]),
        ("Núñez, José".encode("utf-16"), ["José Núñez"]),
        (b"PK\x03\x04", "club.workbook"),
        (b"", "club.no_names"),
        (b"x" * 200_001, "request.roster_too_large"),
    ],
    ids=range(5),
)
def test_a_list_is_read_from_a_file_in_any_encoding_and_nothing_is_kept(host, content, found):
    ada = Visitor.with_a_club(host, 1)
    before, address = ada("GET"), f"/page/clubs/list?club_id={ada.club_id}"
    reply = host.request(ada.key, "POST", address, content=content).json()
    assert found == (reply["code"] if "code" in reply else [n["name"] for n in reply[0]["names"]])
    assert ada("GET") == before


def test_a_damaged_pad_is_told_of_and_the_rest_of_the_club_is_salvaged(tmp_path):
    with serving(f"sqlite:///{tmp_path}/games.db") as host:
        ada = Visitor.with_a_club(host, rounds=1)
        ada.seats(range(4), tables=2)
        sound, damaged = ada.pads()
        for points, name in enumerate(names_on(sound)):
            ada("PUT", cell(sound, name, 0), entry=points)
        with host.app.state.engine.begin() as connection:
            connection.execute(sql.update(pads).where(pads.c.id == damaged["id"]).values(pad={}))
    with serving(f"sqlite:///{salvage_file(tmp_path / 'games.db').file}") as host:
        view = Visitor(host, "organizer", ada.club_id)("GET")
    assert (view["damaged_tables"], list(season_of(view))) == (1, names_on(sound))
    assert view["organizing"]
