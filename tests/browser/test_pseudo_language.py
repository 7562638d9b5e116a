"""The page is built in a language with no plain letter, so any that shows has missed the catalog.

Each screen is opened, and its controls are tapped one after another, whatever they are called.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mexican_train.rules.names import BOT_NAMES
from mexican_train.server.visitors import PLAYER_COOKIE
from tests.browser.driving import DESKTOP, PHONE, fits_twice, my_turn
from tests.browser.table import with_settings
from tests.review.reviewing import LUCKY_BLUNDER, played_out
from tests.serving import Server, command_serving, eventually, player_key
from tests.support import NAMES, NODE, record_of, run

WATCHER = Path(__file__).with_name("plain_letters.js")
# Names and addresses are never translated.
VERBATIM = re.compile("|".join([*NAMES, *BOT_NAMES, r"127\.0\.0\.1:\d+/\w+"]))
TAPS = 45


@pytest.fixture(scope="module")
def pseudo_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    static = folder / "static"
    built = run("vite", "build", "web", "--mode", "pseudo", "--outDir", static, command=NODE)
    assert built.returncode == 0, built.stderr
    with Server(folder, command_serving(static)) as server:
        eventually(lambda: server.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
        yield server


@pytest.fixture
def shown_at(pseudo_server, open_screen):
    def shown_at(*addresses, size=DESKTOP):
        """Every text that was shown."""
        options, texts = with_settings(pseudo_server, name="Ada", pace="fast"), set()
        cookie = {"name": PLAYER_COOKIE, "value": player_key(0), "url": pseudo_server.url}
        options["storage_state"]["cookies"] = [cookie]
        page = open_screen("about:blank", size, **options).page
        page.expose_function("noteText", lambda text: texts.add(text))
        page.add_init_script(path=WATCHER)
        for address in addresses:
            page.goto(address if "://" in address else pseudo_server.url + address)
            expect(page.locator("#app :is(h1, button)").first).to_be_attached()
            page.evaluate("count => tapAround(count)", TAPS)
        return texts

    return shown_at


def assert_all_from_the_catalog(texts):
    assert len(texts) > 50
    assert sorted(text for text in texts if re.search("[A-Za-z]", VERBATIM.sub("", text))) == []


def test_the_first_page_the_set_up_and_how_to_play(shown_at):
    assert_all_from_the_catalog(shown_at("/", "/new", "/new?rules=cut", "/how-to-play"))


@pytest.mark.parametrize(
    ("preset", "size"), [("classic", DESKTOP), ("deluxe", PHONE), ("traditional", PHONE)]
)
def test_the_table(pseudo_server, shown_at, preset, size):
    records = (
        my_turn(3, 0, preset=preset),
        my_turn(4, 30, fits_twice, preset=preset),
        played_out(3, preset=preset, rounds=1, set=12),
    )
    tables = [pseudo_server.stage(record).address for record in records]
    assert_all_from_the_catalog(shown_at(*tables, size=size))


def test_the_pages_for_friends(pseudo_server, shown_at):
    ada, _ = pseudo_server.stage_friends(record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4"))
    waiting = pseudo_server.open({"name": "Rosa"}, {})
    others = "/new?friends", "/join", "/family", "/me", "/t/nowhere"
    assert_all_from_the_catalog(
        shown_at(ada.address, f"/tv/{ada.id}", waiting.address, f"/tv/{waiting.id}", *others)
    )


def test_the_review_and_the_history(pseudo_server, shown_at):
    review = f"/review/{pseudo_server.stage(LUCKY_BLUNDER).id}"
    eventually(
        lambda: (
            pseudo_server.http.get(f"/page/games{review[7:]}/seats/0/review").json().get("summary")
        )
    )
    assert_all_from_the_catalog(
        shown_at(review, f"{review}/0/1/0", f"{review}/0/again", "/history", "/daily")
    )


def test_the_score_pad_and_the_train_builder(pseudo_server, shown_at):
    cookie = {"Cookie": f"{PLAYER_COOKIE}={player_key(0)}"}
    pad = pseudo_server.http.post("/page/pads", json={"names": NAMES[:2]}, headers=cookie).json()
    assert_all_from_the_catalog(shown_at(f"/pad/{pad['id']}", "/pad", "/builder"))
