"""Whoever runs a server with a public address leads a player back, by `find-games`."""

from types import SimpleNamespace

import httpx
import pytest

from mexican_train.rules.errors import BadInputError
from mexican_train.server.app import create_app
from mexican_train.server.settings import Settings
from mexican_train.storage import finder_store
from mexican_train.storage.device_store import LINK_MINUTES
from tests.serving import finder_link
from tests.tables.playing import compiling

pytestmark = pytest.mark.anyio

URL = "https://trains.example.org"


@pytest.fixture
def site(tmp_path):
    """Every request comes from the server's own machine, as through a proxy."""
    database = f"sqlite:///{tmp_path}/games.db"
    app = create_app(Settings(database, URL), compiling())

    async def new_browser():
        browser = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=URL)
        await browser.post("/page/player")
        return browser

    yield SimpleNamespace(url=URL, database=database, new_browser=new_browser)
    app.state.engine.dispose()


@pytest.fixture
async def hazels_table(site):
    hazel = await site.new_browser()
    return (await hazel.post("/api/tables", json={"seats": [{"name": "Hazel"}, {}]})).json()["id"]


async def opens(browser, link):
    reply = await browser.put("/page/players/finder", json={"key": link.partition("#")[2]})
    return reply.is_success


async def may_find(browser):
    return (await browser.get("/page/players")).is_success


async def test_a_host_with_no_device_and_no_link_gets_their_seat_back(site, hazels_table):
    operator, new_phone = await site.new_browser(), await site.new_browser()
    assert not await may_find(operator)
    assert (link := finder_link(site)).startswith(f"{URL}/me/find#")
    assert await opens(operator, link)
    (hazel,) = (await operator.get("/page/players")).json()["players"]
    key = (await operator.post("/page/players/key", json=hazel)).json()
    assert (await new_phone.put("/page/me", json=key)).is_success
    assert (await new_phone.get(f"/api/tables/{hazels_table}")).json()["seat"] == 0
    assert (await new_phone.post("/page/me/devices")).json()["is_vouched"]
    assert (await operator.get("/page/openings")).json() is None


async def test_the_link_is_one_browsers_until_it_lapses_or_another_is_made(
    site, hazels_table, monkeypatch
):
    now = [0]
    monkeypatch.setattr(finder_store, "time", lambda: now[0])
    first, second, link = await site.new_browser(), await site.new_browser(), finder_link(site)
    assert not await opens(first, link[:-1])
    assert [await opens(each, link) for each in (first, second, first)] == [True, False, True]
    assert [await may_find(each) for each in (first, second)] == [True, False]
    newer = finder_link(site)
    assert not await may_find(first)
    assert not await opens(first, link)
    now[0] = 60 * LINK_MINUTES - 1
    assert await opens(second, newer)
    now[0] += 1
    assert not await may_find(second)
    assert not await opens(second, newer)


async def test_the_command_says_so_if_it_is_given_the_wrong_database(site):
    with pytest.raises(BadInputError, match=r"Nobody has played in .*games\.db"):
        finder_link(site)


async def test_one_who_has_only_score_pads_is_listed_by_the_newest_and_gets_them_all(site):
    operator, otis, new_phone = [await site.new_browser() for _ in range(3)]
    pads = [
        (await keeper.post("/page/pads", json={"names": ["Otis", name]})).json()["id"]
        for keeper, name in [(otis, "Ben"), (otis, "Cy"), (operator, "Di")]
    ]
    assert await opens(operator, finder_link(site))
    (keeper,) = (await operator.get("/page/players")).json()["keepers"]
    assert (keeper["pad"], keeper["names"]) == (pads[1], ["Otis", "Cy"])
    await new_phone.put(
        "/page/me", json=(await operator.post("/page/players/keeper-key", json=keeper)).json()
    )
    owned = [(await new_phone.get(f"/page/pads/{pad}")).json()["owned"] for pad in pads]
    assert owned == [True, True, False]
