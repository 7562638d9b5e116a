import asyncio
import json
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from mexican_train.server.cookies import PLAYER_COOKIE
from mexican_train.storage import device_store
from mexican_train.storage.database import open_database
from mexican_train.storage.device_store import LINK_MINUTES, DeviceStore, device_id
from mexican_train.storage.schema import devices
from mexican_train.storage.visitor import hashed
from mexican_train.tables import device_cache
from tests.serving import Seat, live, next_view, player_key
from tests.tables.playing import ADAS_TURN


@pytest.fixture
def new_browser(server):
    with ExitStack() as stack:

        def new_browser(shared_key=None, agent=""):
            headers = {"X-Forwarded-For": "203.0.113.8", "User-Agent": agent}
            browser = httpx.Client(base_url=server.url, headers=headers, trust_env=False)
            if shared_key:
                browser.cookies.set(PLAYER_COOKIE, shared_key, domain=httpx.URL(server.url).host)
            return stack.enter_context(browser)

        yield new_browser


def keep(browser, value):
    assert browser.put("/page/values/who", json={"value": value}).is_success


def who(browser):
    return browser.get("/page/values").json().get("who")


def devices_of(browser):
    return browser.post("/page/me/devices").json()


def opens(browser, key):
    return browser.put("/page/me", json={"key": key}).is_success


def test_a_released_key_gives_way_to_each_devices_own_and_stays_as_the_recovery_link(new_browser):
    key = player_key(41)
    phone, tablet, drawer = (new_browser(key, agent) for agent in ("iPhone", "Android", ""))
    keep(phone, "Ada")
    for browser in (phone, tablet):
        browser.post("/page/visit")
    assert set(phone.cookies.values()) & set(tablet.cookies.values()) == {key}
    listed = devices_of(phone)
    assert sorted(each["kind"] for each in listed["devices"]) == ["android", "iphone", "shared"]
    assert listed["recovery"] == "shared"
    assert opens(laptop := new_browser(), key)
    phone.delete("/page/me/recovery")
    assert not opens(new_browser(), key)
    assert [who(each) for each in (phone, tablet, laptop, drawer)] == ["Ada"] * 4
    (shared,) = (each["id"] for each in listed["devices"] if each["kind"] == "shared")
    phone.delete(f"/page/me/devices/{shared}")
    assert [who(each) for each in (phone, tablet, laptop, drawer)] == ["Ada"] * 3 + [None]


def test_a_released_link_works_before_any_of_its_devices_has_come_back(server, new_browser):
    seat, _ = server.stage_friends(ADAS_TURN)
    assert opens(laptop := new_browser(), player_key(1))
    assert laptop.get(f"/api/tables/{seat.id}").json()["seat"] == 1


def test_a_made_up_link_of_the_released_kind_is_refused_and_stores_nothing(server, new_browser):
    assert not opens(new_browser(), key := player_key(44))
    engine = open_database(server.database)
    store = DeviceStore(engine)
    assert (store.of(hashed(key)), store.recovery_of(hashed(key))) == ([], "none")
    engine.dispose()


def test_a_device_whose_own_key_was_lost_on_the_way_gets_another(new_browser):
    keep(new_browser(key := player_key(45)), "Ada")
    new_browser(key).post("/page/visit")  # Its reply never arrives.
    listed = devices_of(phone := new_browser(key))
    for other in {each["id"] for each in listed["devices"]} - {listed["own"]}:
        phone.delete(f"/page/me/devices/{other}")
    assert (who(phone), len(devices_of(phone)["devices"])) == ("Ada", 1)


def loses_the_reply(browser, method, path, **options):
    before = httpx.Cookies(browser.cookies)
    assert browser.request(method, path, **options).is_success
    browser.cookies = before


def test_a_released_device_is_listed_once_though_the_reply_with_its_key_is_lost(new_browser):
    phone, tablet = (new_browser(player_key(47), agent) for agent in ("iPhone", "Android"))
    for browser in (phone, tablet):
        browser.get("/")
        loses_the_reply(browser, "POST", "/page/visit")
        browser.get("/")
        browser.post("/page/visit")
    kinds = [each["kind"] for each in devices_of(phone)["devices"]]
    assert sorted(kinds) == ["android", "iphone", "shared"]


@pytest.mark.parametrize("kind", ["key", "recovery"])
def test_a_link_whose_reply_was_lost_can_be_tried_again_and_lists_one_device(new_browser, kind):
    phone, tablet, stranger = new_browser(), new_browser(), new_browser()
    link = phone.post(f"/page/me/{kind}").json()["key"]
    keep(phone, "Ada")
    for browser in (tablet, stranger):
        browser.get("/me")
    loses_the_reply(tablet, "PUT", "/page/me", json={"key": link})
    assert opens(tablet, link)
    assert (who(tablet), len(devices_of(phone)["devices"])) == ("Ada", 2)
    tablet.delete("/page/me")
    tablet.post("/page/visit")
    for browser in (tablet, stranger):
        expected = (True, "Ada") if kind == "recovery" else (False, None)
        assert (opens(browser, link), who(browser)) == expected


def test_a_recovery_link_leads_back_again_after_a_backup_from_before_it_was_opened(
    server, new_browser
):
    link = (phone := new_browser()).post("/page/me/recovery").json()["key"]
    keep(phone, "Ada")
    (tablet := new_browser()).get("/me")
    assert opens(tablet, link)
    engine = open_database(server.database)
    with engine.begin() as connection:
        its_keys = devices.c.key_hash.in_(map(hashed, tablet.cookies.values()))
        connection.execute(devices.delete().where(its_keys))
    engine.dispose()
    assert who(tablet) is None
    assert opens(tablet, link)
    assert who(tablet) == "Ada"


def test_a_device_with_a_released_key_loses_nothing_by_a_link_from_the_computer(
    server, new_browser
):
    phone = new_browser(player_key(46))
    table = phone.post("/api/tables", json={"seats": [{"name": "Hazel"}, {}]}).json()
    assert opens(phone, server.http.post("/page/players/key", json=table).json()["key"])
    assert not devices_of(phone)["is_vouched"]
    assert phone.get(f"/api/tables/{table['id']}").json()["seat"] == 0


def test_a_released_key_does_not_let_a_device_back_in_once_it_is_signed_out(new_browser):
    phone, thief = (new_browser(player_key(42)) for _ in range(2))
    keep(phone, "Ada")
    phone.delete(f"/page/me/devices/{devices_of(thief)['own']}")
    assert who(thief) is None
    thief.post("/page/visit")
    assert (who(phone), who(thief)) == ("Ada", None)


def test_a_released_key_still_works_when_a_backup_from_before_its_new_one_is_restored(new_browser):
    keep(phone := new_browser(player_key(43)), "Ada")
    phone.cookies.set("mexican_train_device_0", "unknown", domain=phone.base_url.host)
    for _ in range(2):
        phone.post("/page/visit")
        assert who(phone) == "Ada"
    assert len(devices_of(phone)["devices"]) == 2


def test_nobody_signs_out_a_device_that_is_not_their_own(new_browser):
    ada, ben = new_browser(), new_browser()
    own = devices_of(ada)["own"]
    keep(ada, "Ada")
    ben.delete(f"/page/me/devices/{own}")
    assert who(ada) == "Ada"


def test_the_computer_lists_who_has_played_and_leads_one_back_with_all_that_they_had(
    server, new_browser
):
    table = {"seats": [{"name": "Hazel"}, {}]}
    old, new = new_browser(), new_browser()
    old.post("/page/player")
    keep(old, "Hazel")
    games = [old.post("/api/tables", json=table).json()["id"] for _ in range(2)]
    assert new.get("/page/players").status_code == 403
    listed = server.http.get("/page/players").json()["players"]
    (hazel,) = (each for each in listed if each["id"] in games)
    assert (hazel["id"], hazel["players"][hazel["seat"]], hazel["games"]) == (games[1], "Hazel", 2)
    key = server.http.post("/page/players/key", json=hazel).json()["key"]
    assert not opens(new, key.removeprefix("vouched-"))
    assert opens(new, key)
    assert who(new) == "Hazel"
    assert [game["id"] for game in new.post("/page/visit").json()["games"]] == games[::-1]

    own = f"/page/me/devices/{devices_of(new)['own']}"
    assert new.put(own).status_code == new.post("/page/me/recovery").status_code == 403
    assert old.post("/page/visit").json()["vouched_device"]
    cookies = {"Cookie": new.build_request("GET", "/").headers["cookie"]}
    with live(Seat(server, games[0], None), {}, additional_headers=cookies) as socket:
        next_view(socket)
        old.put(own)
        old.post(f"/api/tables/{games[0]}/start")
        assert next_view(socket)["hand"]
    assert not old.post("/page/visit").json()["vouched_device"]
    assert new.post("/page/me/recovery").is_success


def vouched_for(player, server, new_browser):
    player.post("/page/player")
    table = player.post("/api/tables", json={"seats": [{"name": "Hazel"}, {}]}).json()
    key = server.http.post("/page/players/key", json=table).json()["key"]
    browser = new_browser()
    assert opens(browser, key)
    return browser


def test_a_vouched_key_gains_nothing_in_the_first_releases_cookie(server, new_browser):
    (key,) = vouched_for(hazel := new_browser(), server, new_browser).cookies.values()
    new_browser(key).post("/page/me/recovery")
    assert devices_of(hazel)["recovery"] == "none"


def test_the_table_is_told_when_a_player_comes_to_a_seat_that_a_vouched_device_took(
    server, new_browser
):
    vouched = vouched_for(hazel := new_browser(), server, new_browser)
    table = new_browser().post("/api/tables", json={"seats": [{"name": "Otis"}, {}, {}]}).json()
    path = f"/api/tables/{table['id']}"
    for _ in range(2):
        token = vouched.post(f"{path}/seats", json={"name": "Hazel"}).json()["token"]
    new_browser().post(f"{path}/seats", json={"name": "Ben"})

    def handovers_once_seen_by(browser):
        assert browser.get(path).json()["hand"]
        with live(Seat(server, table["id"], None), {"watch": True}) as tv:
            frames = (json.loads(tv.recv()) for _ in range(2))
            return next(frame["company"]["handovers"] for frame in frames if "company" in frame)

    assert handovers_once_seen_by(vouched) == [0, 0, 0]
    for browser in (hazel, vouched, hazel):
        assert handovers_once_seen_by(browser) == [0, 1, 0]
    hazel.delete(f"/page/me/devices/{devices_of(vouched)['own']}")
    assert vouched.get(path, headers={"Authorization": f"Bearer {token}"}).status_code == 403


def test_a_socket_with_a_signed_out_devices_token_is_shown_nothing_more(server, new_browser):
    (phone := new_browser()).post("/page/player")
    table = phone.post("/api/tables", json={"seats": [{"name": "Hazel"}, {}, {}]}).json()
    with live(Seat(server, table["id"], table["token"])) as socket:
        next_view(socket)
        phone.delete("/page/me")
        new_browser().post(f"/api/tables/{table['id']}/seats", json={"name": "Ben"})
        with pytest.raises(ConnectionClosed, match="4403"):
            next_view(socket)


def test_a_game_whose_seat_has_moved_can_be_taken_off_the_first_page(server, new_browser):
    seat, _ = server.stage_friends(ADAS_TURN)
    rosa, phone, table = new_browser(player_key(1)), new_browser(), f"/page/tables/{seat.id}"
    phone.post("/page/player")
    phone.post(f"{table}/offered-seat", json=rosa.post(f"{table}/seats/1/offer").json())

    def lists_that_have_it():
        visit = rosa.post("/page/visit").json()
        return [name for name in ("games", "moved_games") if seat.id in str(visit[name])]

    assert lists_that_have_it() == ["moved_games"]
    rosa.delete(f"{table}/lost-seats")
    assert lists_that_have_it() == []
    rosa.post(f"{table}/seats/1/reclaim")
    assert lists_that_have_it() == ["games"]


@pytest.fixture
def store(tmp_path):
    engine = open_database(f"sqlite:///{tmp_path}/games.db")
    yield DeviceStore(engine)
    engine.dispose()


def test_a_personal_link_lapses_and_a_recovery_link_does_not(store, monkeypatch):
    now = [0]
    monkeypatch.setattr(device_store, "time", lambda: now[0])
    for link in ("in time", "late"):
        store.add_link("ada", link)
    store.set_recovery("ada", "recovery")
    now[0] = 60 * LINK_MINUTES - 1
    assert store.open_link("in time", "a", "other") == "ada"
    now[0] += 1
    assert store.open_link("late", "b", "other") is None
    assert store.open_link("recovery", "c", "other") == "ada"


@pytest.mark.anyio
async def test_a_sign_out_at_one_server_reaches_another(store, monkeypatch):
    now, device = [0], device_id("key")
    monkeypatch.setattr(device_cache, "monotonic", lambda: now[0])
    here, there = device_cache.DeviceCache(store), device_cache.DeviceCache(store)

    async def key_and_token_are_void(cache):
        owner = (await cache.owners(["key"]))["key"]
        return owner.signed_out, await cache.is_signed_out("key", device)

    store.note_first("key", "other")
    for cache in (here, there):
        assert await key_and_token_are_void(cache) == (False, False)
    await here.sign_out("key", device)
    assert await key_and_token_are_void(here) == (True, True)
    now[0] += device_cache.RECOUNT_SECONDS
    assert await asyncio.gather(*map(key_and_token_are_void, [there] * 3)) == [(True, True)] * 3
