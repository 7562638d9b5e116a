import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, TABLET_IN_A_BROWSER, my_turn
from tests.inviting.stand_ins import ENABLE_AT, HOME_ADDRESS, URL, Tailscale
from tests.serving import Server

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def test_the_host_lets_in_the_wifi_and_then_far_away_and_the_link_follows(tmp_path, open_screen):
    tailscale = Tailscale(tmp_path).install()
    tailscale.becomes(state="NeedsLogin")
    with Server(tmp_path, tailscale.game_command()) as server:
        ada = open_screen(f"{server.url}/new?friends", TABLET_IN_A_BROWSER)
        page, link = ada.page, ada.page.get_by_label("Link to this table")
        page.evaluate(f"() => {{ {SHARE_SHEET} }}")
        ada.tap(page.get_by_role("button", name="On this Wi-Fi"))
        expect(page.get_by_text("Anyone on this network")).to_be_visible()
        page.get_by_label("Your name").fill("Ada")
        ada.tap("Open a table")
        expect(link).to_have_value(re.compile(f"^http://{HOME_ADDRESS}:{server.port}/t/"))
        expect(page.get_by_role("list", name="Seats")).to_be_in_viewport(ratio=1)
        path = page.url.removeprefix(server.url)

        ben = open_screen(link.input_value(), PHONE)
        ben.page.get_by_label("Your name").fill("Ben")
        ben.tap("Sit down")
        expect(ben.page.get_by_label("Link to this table")).to_be_attached()
        expect(ben.button("Change")).to_have_count(0)

        ada.tap("Change")
        ada.tap(page.get_by_role("button", name="Far away"))
        expect(page.get_by_text("Tailscale isn't signed in").first).to_be_visible()
        tailscale.becomes(funnel="can be allowed")
        ada.tap("Check again")
        expect(page.get_by_text("Only people who have a link").first).to_be_visible()
        assert not tailscale.is_running_a_funnel()
        ada.tap("Open it to the internet")
        expect(ada.link("Go to Tailscale's site")).to_have_attribute("href", ENABLE_AT)
        tailscale.becomes()
        expect(link).to_have_value(URL + path)
        ada.tap("Send…")
        words = "Come and play Mexican Train with me!"
        assert page.evaluate("window.shared") == {"text": words, "url": URL + path}

        rules = open_screen(f"{server.url}/new").page
        expect(rules.get_by_label("A link to them")).to_have_value(f"{URL}/new?rules=classic")

        # The tunnel's own port stands for its address.
        far = open_screen(tailscale.relay()[0], PHONE)
        expect(far.page.get_by_role("heading", name="This game is by invitation")).to_be_visible()
        expect(far.button("Play")).to_have_count(0)
        far.tap(far.link("Join with a code"))
        code = page.request.get(server.url + path.replace("/t/", "/api/tables/")).json()["code"]
        far.page.get_by_label("The table's code").fill(code)
        far.tap("Find the table")
        far.page.get_by_label("Your name").fill("Cy")
        far.tap("Sit down")
        expect(page.get_by_text("Cy", exact=True)).to_be_visible()

        ada.tap("Close it to the Wi-Fi")
        expect(ben.page.get_by_role("alert")).to_be_visible()
        ada.tap("Close it to the internet")
        expect(link).to_have_value(server.url + path)
        expect(page.get_by_text("only this computer can open the game").first).to_be_visible()


def test_a_tv_offers_no_code_that_a_phone_could_not_open(server, open_screen):
    tv = open_screen("about:blank")
    with tv.page.expect_response("**/page/link") as reply:
        tv.page.goto(f"{server.url}/tv/{server.stage_friends(my_turn(4, 30))[0].id}")
    assert not reply.value.json()["reachable"]
    tv.frames(3)
    expect(tv.page.locator(".tv-scores")).to_be_visible()
    assert tv.page.locator(".qr").count() == 0
