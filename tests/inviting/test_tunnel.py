"""Far away, against a stand-in for Tailscale's command."""

import asyncio
import os
import signal

import httpx
import pytest

from mexican_train.server.inviting import tailscale as command
from mexican_train.server.inviting import tunnel
from tests.inviting.stand_ins import ENABLE_AT, URL

pytestmark = pytest.mark.anyio

SIGN_IN_AT = "https://login.tailscale.com/a/0123abcd"
NOT_OPERATOR = (
    "sending serve config: Access denied: serve config denied\n\nUse 'sudo tailscale funnel 1'.\n"
    "To not require root, use 'sudo tailscale set --operator=$USER' once."
)
NO_HTTPS = "Funnel not available; HTTPS must be enabled. See https://tailscale.com/s/https."
SHIELDS_UP = "Unable to turn on Funnel while shields-up is enabled"


def funnels_of(tailscale):
    return [call for call in tailscale.calls if call.startswith("funnel")]


async def test_the_tunnel_opens_only_on_a_tap_and_the_links_follow_it(host, tailscale):
    assert (await host.tunnel_once("closed"))["url"] is None
    assert tailscale.calls == []
    looked = await host.look()
    assert (looked["state"], looked["url"], looked["last_url"]) == ("closed", URL, None)
    assert (funnels_of(tailscale), await host.link()) == ([], None)

    await asyncio.gather(host.set_tunnel(True), host.set_tunnel(True), host.look())
    await host.tunnel_once("open")
    guest = host.far_browser()
    assert await host.link() == f"{URL}/join"
    assert (await guest.get("/join")).status_code == 200

    assert (await host.set_tunnel(False))["state"] == "closed"
    assert (tailscale.is_running_a_funnel(), await host.link()) == (False, None)
    with pytest.raises(httpx.TransportError):
        await guest.get("/join")
    # Nothing but this one command could have changed any of Tailscale's settings.
    changes = [call for call in tailscale.calls if not call.endswith("status --json")]
    assert changes == [f"funnel --https=443 {tailscale.funnel['target']}"]


async def test_whatever_stands_in_the_way_is_named_and_no_funnel_is_tried(host, tailscale):
    for account, obstacle, link in [
        ({"installed": False}, "not_installed", None),
        ({"state": "no service"}, "not_running", None),
        ({"state": "Stopped"}, "not_running", None),
        ({"state": "NeedsLogin", "sign_in_at": SIGN_IN_AT}, "signed_out", SIGN_IN_AT),
        ({"state": "NeedsLogin", "sign_in_at": "javascript:alert(1)"}, "signed_out", None),
        ({"state": "NeedsMachineAuth"}, "not_approved", None),
        ({"version": "1.50.1"}, "too_old", None),
        ({"name": ""}, "no_name", None),
        ({"served": [443, 10000], "in_foreground": [8443]}, "ports_busy", None),
    ]:
        tailscale.becomes(**account)
        found = await host.set_tunnel(True)
        assert (found["state"], found["obstacle"], found["link"]) == ("closed", obstacle, link)
    assert funnels_of(tailscale) == []


async def test_a_funnel_that_is_refused_says_why_and_can_be_tried_again(host, tailscale):
    for account, why in [
        ({"refusal": NOT_OPERATOR}, ("not_operator", None, "")),
        ({"funnel": "only by an admin"}, ("not_enabled", ENABLE_AT, "")),
        ({"refusal": NO_HTTPS}, ("not_enabled", "https://tailscale.com/s/https", "")),
        ({"refusal": SHIELDS_UP}, ("failed", None, SHIELDS_UP)),
    ]:
        tailscale.becomes(**account)
        await host.set_tunnel(True)
        found = await host.tunnel_once("closed")
        assert (found["obstacle"], found["link"], found["said"]) == why
    tailscale.becomes()
    assert (await host.open_tunnel())["last_url"] is None


async def test_it_goes_on_by_itself_once_funnel_is_allowed_unless_it_was_canceled(
    host, tailscale, monkeypatch
):
    tailscale.becomes(funnel="can be allowed")
    await host.set_tunnel(True)
    await host.tunnel_once("enabling")
    await host.set_tunnel(False)
    assert not tailscale.is_running_a_funnel()

    with monkeypatch.context() as impatient:
        impatient.setattr(tunnel, "ENABLING_SECONDS", 0)
        await host.set_tunnel(True)
        assert (await host.tunnel_once("closed"))["obstacle"] == "not_enabled"
        assert not tailscale.is_running_a_funnel()

    await host.set_tunnel(True)
    assert (await host.tunnel_once("enabling"))["link"] == ENABLE_AT
    assert await host.link() is None
    tailscale.becomes()
    assert (await host.tunnel_once("open"))["link"] is None


async def test_the_hosts_own_port_is_left_alone_and_the_address_is_remembered_but_not_reopened(
    start_server, tailscale
):
    tailscale.becomes(served=[443])
    this_week = start_server()
    assert (await this_week.open_tunnel())["url"] == f"{URL}:8443"
    assert (await this_week.far_browser().get("/")).status_code == 200
    await this_week.set_tunnel(False)

    tailscale.becomes()
    next_week = start_server()
    found = await next_week.look()
    assert (found["state"], found["url"], found["last_url"]) == ("closed", *[f"{URL}:8443"] * 2)
    assert not tailscale.is_running_a_funnel()
    tailscale.becomes(in_foreground=[8443])
    found = await next_week.look()
    assert (found["url"], found["last_url"]) == (URL, f"{URL}:8443")


@pytest.mark.parametrize("way", ["wifi", "tunnel"])
async def test_the_next_start_knows_that_guests_have_come_by_a_way_that_is_now_closed(
    host, start_server, way
):
    await host.look()
    assert not (await host.ask("GET", "/page/openings"))["was_open"]
    await (
        host.open_tunnel() if way == "tunnel" else host.ask("PUT", "/page/openings/wifi", open=True)
    )
    await host.app.state.openings.close()
    next_week = start_server()
    assert (await next_week.ask("GET", "/page/openings"))["was_open"]
    assert await next_week.link() is None


async def test_the_next_start_knows_by_which_way_each_guest_last_came(host, start_server):
    await host.open_tunnel()
    (wifi,) = (await host.ask("PUT", "/page/openings/wifi", open=True))["wifi"]["urls"]
    table, ben, cy = await host.open_lobby(), host.far_browser(), host.browser_at(wifi)
    for name, guest in [("Ben", ben), ("Cy", cy)]:
        await guest.post("/page/player", headers={"Referer": f"{URL}/t/{table}"})
        await guest.post(f"/api/tables/{table}/seats", json={"name": name})
        await guest.get(f"/api/tables/{table}")
    ways = f"/page/openings/tables/{table}"
    assert await start_server().ask("GET", ways) == [None, "far", "wifi"]
    assert (await cy.get(ways)).status_code == 403

    cy_at_home = host.far_browser()
    await cy_at_home.put("/page/me", json=(await cy.post("/page/me/key")).json())
    await cy_at_home.get(f"/api/tables/{table}")
    assert await host.ask("GET", ways) == [None, "far", "far"]


@pytest.mark.parametrize("resolves", [False, "elsewhere"])
async def test_an_address_that_does_not_lead_here_yet_is_checked_until_it_does(
    host, tailscale, monkeypatch, resolves
):
    monkeypatch.setattr(tunnel, "CHECK_PAUSES", [0.05] * 1200)
    tailscale.becomes(resolves=resolves)
    await host.set_tunnel(True)
    await host.tunnel_once("unanswered")
    assert await host.link() == f"{URL}/join"
    tailscale.becomes()
    await host.tunnel_once("open")


async def test_the_host_is_told_when_tailscale_drops_the_tunnel(host, tailscale):
    await host.open_tunnel()
    os.kill(tailscale.funnel["pid"], signal.SIGTERM)
    assert (await host.tunnel_once("closed"))["obstacle"] == "dropped"
    assert await host.link() is None
    with pytest.raises(httpx.ConnectError):
        await host.far_browser().get("/")


async def test_a_command_that_hangs_is_given_up(host, tailscale, monkeypatch):
    monkeypatch.setattr(command, "ANSWER_SECONDS", 0.05)
    tailscale.program.write_text("#!/bin/sh\nexec sleep 600\n")
    assert (await host.look())["obstacle"] == "not_running"


def test_the_mac_app_is_found_with_no_command_on_the_path(monkeypatch):
    app = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
    monkeypatch.setattr("shutil.which", {app: app}.get)
    assert command.find_tailscale() == app


@pytest.mark.parametrize(
    "said",
    [
        "https://tailscale.com.elsewhere.test/f",
        "https://nottailscale.com/f",
        "https://tailscale.com@elsewhere.test/f",
        "http://tailscale.com/f",
    ],
)
def test_only_a_link_to_tailscale_is_put_on_the_page(said):
    assert command.link_in(said) is None
