"""Who may do what through the tunnel."""

import json
import re

import httpx
import pytest
from starlette.routing import WebSocketRoute
from websockets.asyncio.client import connect

from mexican_train.server import api, page_api
from mexican_train.server.cookies import PLAYER_COOKIE
from mexican_train.server.inviting.gate import INVITATION_COOKIE
from mexican_train.server.schema import http_routes
from mexican_train.tables.ids import new_id
from tests.inviting.stand_ins import NAME, URL

pytestmark = pytest.mark.anyio

ROUTERS = [*api.ROUTERS, *page_api.ROUTERS]
A_LOBBY = {"seats": [{"name": "Ben"}, {}]}
MADE_UP_KEY = "x" * 32


@pytest.fixture
async def host(host):
    await host.open_tunnel()
    return host


async def can_open_a_table(browser):
    status = (await browser.post("/api/tables", json=A_LOBBY)).status_code
    assert status in (201, 403)
    return status == 201


async def test_a_stranger_gets_the_page_and_no_route_that_does_any_work(host):
    await host.open_lobby()
    stranger, let_by = host.far_browser(), set()
    stranger.headers["Referer"] = f"{URL}/t/{new_id()}"
    stranger.headers["Cookie"] = f"{INVITATION_COOKIE}={new_id()}; {PLAYER_COOKIE}={MADE_UP_KEY}"
    for route in http_routes(ROUTERS):
        (method,) = route.methods
        reply = await stranger.request(method, re.sub(r"{.*?}", new_id(), route.path), json={})
        if "request.not_invited" not in reply.text:
            let_by.add(f"{method} {route.path}")
    assert let_by == {"GET /healthz", "GET /page/codes/{code}", "PUT /page/me"}
    assert (await stranger.get("/")).status_code == 200
    sockets = [r.path for each in ROUTERS for r in each.routes if isinstance(r, WebSocketRoute)]
    assert [path for path in sockets if "{table_id}" not in path] == []


async def test_each_kind_of_link_lets_its_guest_in_for_good(host):
    table = await host.open_lobby()
    family = (await host.ask("POST", "/page/families", name="The Lees"))["id"]
    pad = (await host.ask("POST", "/page/pads", names=["Ada", "Ben"]))["id"]
    club = (await host.ask("POST", "/page/clubs", name="Tuesdays"))["id"]
    for method, path, page in [
        ("POST", "/page/player", f"/t/{table}"),
        ("POST", "/page/player", f"/join/{table}"),
        ("GET", f"/page/families/{family}", "/"),
        ("GET", f"/page/pads/{pad}", "/"),
        ("GET", f"/page/clubs/{club}", "/"),
    ]:
        guest = host.far_browser()
        assert not await can_open_a_table(guest)
        assert (await guest.request(method, path, headers={"Referer": URL + page})).is_success
        assert await can_open_a_table(guest)


async def test_a_guest_with_a_code_sits_down_and_is_known_even_without_the_invitation(host):
    table = await host.open_lobby()
    code, guest = (await host.ask("GET", f"/api/tables/{table}"))["code"], host.far_browser()
    assert (await guest.get(f"/page/codes/{code}")).json() == {"id": table}
    welcome = await guest.post("/page/player", headers={"Referer": f"{URL}/t/{table}"})
    cookies = welcome.headers.get_list("set-cookie")
    assert ["; secure" in cookie.lower() for cookie in cookies] == [True, True]
    assert (await guest.post(f"/api/tables/{table}/seats", json={"name": "Ben"})).is_success
    guest.cookies.delete(INVITATION_COOKIE)
    assert await can_open_a_table(guest)


async def test_a_personal_link_lets_its_device_in_and_a_made_up_one_does_not(host):
    phone, stranger = host.far_browser(), host.far_browser(client="203.0.113.8")
    await host.ask("POST", "/page/player")
    assert (await phone.put("/page/me", json=await host.ask("POST", "/page/me/key"))).is_success
    assert await can_open_a_table(phone)
    tries = [await stranger.put("/page/me", json={"key": MADE_UP_KEY[n:]}) for n in [0] + [1] * 70]
    assert tries[-1].status_code == 429
    assert not await can_open_a_table(stranger)


async def test_a_released_personal_link_lets_in_one_who_has_only_kept_settings(host):
    host.http.cookies.set(PLAYER_COOKIE, key := "y" * 32)
    await host.ask("PUT", "/page/values/name", value="Ada")
    phone = host.far_browser()
    assert (await phone.put("/page/me", json={"key": key})).is_success
    assert await can_open_a_table(phone)


async def test_nobody_is_local_through_the_tunnel_whatever_they_say_and_the_host_still_is(host):
    await host.ask("POST", "/page/player")
    own = await host.ask("POST", "/api/tables", seats=[{"name": "Ada"}, {"bot": "random"}])
    target, _ = host.tailscale.relay()
    # It has none of a proxy's headers, and so looks just like a request of the host's.
    guest = host.browser_at(target, {"Referer": f"{URL}/t/{await host.open_lobby()}"})
    await guest.post("/page/player")
    assert (await guest.post("/page/visit")).json()["games"] == []
    assert (await guest.get(f"/api/tables/{own['id']}")).status_code == 403
    assert (await guest.get("/page/openings")).json() is None
    for way in ("wifi", "tunnel"):
        refused = await guest.put(f"/page/openings/{way}", json={"open": False})
        assert refused.json()["code"] == "request.not_at_the_server"
    for refused in (
        await guest.get("/page/players"),
        await guest.post("/page/players/key", json=own),
        await guest.post("/page/players/keeper-key", json={"pad": ""}),
        await guest.post("/page/players/organizer-key", json={"club": "", "id": ""}),
    ):
        assert refused.json()["code"] == "player.only_at_the_computer"
    host.http.cookies.clear()
    assert [game["id"] for game in (await host.ask("POST", "/page/visit"))["games"]] == [own["id"]]


async def test_the_tunnels_name_is_answered_only_through_it_and_only_to_its_own_pages(host):
    guest = host.far_browser()
    assert (await guest.get("/", headers={"Origin": URL})).status_code == 200
    for forged in ({"Origin": "https://elsewhere.test"}, {"Host": "elsewhere.test"}):
        assert (await guest.get("/", headers=forged)).status_code == 403
    assert (await host.http.get("/", headers={"Host": NAME})).status_code == 403


async def test_closing_the_tunnel_cuts_off_a_guest_who_is_in_and_keeps_their_seat(host):
    table = await host.open_lobby()
    guest, target = host.far_browser(), httpx.URL(host.tailscale.relay()[0])
    seat = (await guest.post(f"/api/tables/{table}/seats", json={"name": "Ben"})).json()
    address = f"ws://{target.host}:{target.port}/api/tables/{table}/live"
    async with connect(address, proxy=None) as socket:
        await socket.send(json.dumps({"token": seat["token"]}))
        await socket.recv()
        await host.set_tunnel(False)
        await socket.wait_closed()
    await host.open_tunnel()
    token = {"Authorization": f"Bearer {seat['token']}"}
    assert (await host.far_browser().get(f"/api/tables/{table}", headers=token)).json()["seat"] == 1
