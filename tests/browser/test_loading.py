import json
import re
import shutil
import sys

from playwright.sync_api import expect

from mexican_train.server.pages import WEB
from tests.browser.driving import PHONE, my_turn
from tests.serving import Server
from tests.support import record_of

FETCHED = """["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


def test_a_first_table_is_under_150_kb_and_all_from_this_server(own_server, open_screen):
    """A server of its own has no other games to list."""
    page, requests = open_screen("about:blank", PHONE).page, []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(own_server.stage(my_turn(8, 0, preset="deluxe")).address)
    expect(page.locator(".game")).to_be_visible()
    page.wait_for_load_state("networkidle")
    fetched = [request.url for request in requests]
    bodies, headers = (
        sum(request.sizes()[part] for request in requests)
        for part in ("responseBodySize", "responseHeadersSize")
    )
    total = bodies + headers
    print(f"{total:,} bytes, {headers:,} of them headers, in {len(fetched)} requests")
    assert any(address.endswith(".woff2") for address in fetched)
    assert [address for address in fetched if not address.startswith(f"{own_server.url}/")] == []
    assert total < 150_000


def test_a_page_from_an_old_release_never_takes_a_file_from_the_new(tmp_path, open_screen):
    web = shutil.copytree(WEB, tmp_path / "web")
    serve = f"""
import pathlib, mexican_train.cli, mexican_train.server.pages
mexican_train.server.pages.WEB = pathlib.Path({str(web)!r})
mexican_train.cli.main()"""
    with Server(tmp_path, command=[sys.executable, "-c", serve]) as server:
        screen = open_screen(server.stage(record_of("6-6 6-1", "6-5 5-4")).address)
        expect(screen.hand).to_be_visible()
        # One style is in the browser's cache, and the other is still to be fetched.
        for name in ("base", "how-to-play"):
            with (web / "styles" / f"{name}.css").open("a") as styles:
                styles.write(f":root {{ --{name}: new }}")
        server.kill()
        server.start(port=server.port)
        screen.page.evaluate(
            """path => {
            history.pushState(null, "", path);
            dispatchEvent(new PopStateEvent("popstate"));
        }""",
            "/how-to-play",
        )
        expect(screen.page.get_by_role("heading", name="How to play")).to_be_visible()
        for name in ("base", "how-to-play"):
            expect(screen.page.locator("html")).to_have_css(f"--{name}", "new")
        addresses = " ".join(dict(screen.page.evaluate(FETCHED)))
        assert len(set(re.findall(r"(\S+)/web/\S+\.(?:js|css)\b", addresses))) == 1


def test_a_screen_that_fails_to_arrive_is_fetched_again(server, open_screen):
    screen = open_screen(server.url)
    screen.page.route("**/how-to-play.js", lambda route: route.abort(), times=1)
    screen.tap(screen.link("How to play"))
    expect(screen.page.get_by_role("heading", name="How to play")).to_be_visible()


def test_the_home_screen_gets_real_icons_and_a_window_of_its_own(server):
    def side_of(address):
        reply = server.http.get(address)
        assert (reply.headers["content-type"], reply.content[1:4]) == ("image/png", b"PNG")
        return int.from_bytes(reply.content[16:20])

    links = dict(re.findall(r'<link rel="([\w-]+)" href="(.*?)"', server.http.get("/").text))
    manifest = json.loads(server.http.get(links["manifest"]).text)
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert side_of(links["apple-touch-icon"]) == 180
    sides = {icon["sizes"]: side_of(f"/web/{icon['src']}") for icon in manifest["icons"]}
    assert sides == {"192x192": 192, "512x512": 512}
