"""What the page says while the kernel compiles. The test decides how far the compile has got."""

import sys
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tests.serving import Server
from tests.support import record_of

SERVE = """
import pathlib, time, mexican_train.cli, mexican_train.tables.warm_up as warm_up
load = warm_up.load_kernel
def slow_load(on_progress, in_worker):
    while (said := pathlib.Path("progress").read_text()) != "done":
        if said:
            on_progress(float(said))
        time.sleep(0.05)
    load()
warm_up.load_kernel = slow_load
mexican_train.cli.main()"""
MY_TURN = record_of("6-6 6-1 6-2 1-2", "6-5 5-4 4-4 3-3")


@pytest.fixture
def compiling(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", SERVE], cwd=tmp_path) as server:
        yield server


@pytest.fixture(autouse=True)
def progress(tmp_path):
    (tmp_path / "progress").write_text("0.25")
    return (tmp_path / "progress").write_text


def notice_on(screen):
    return screen.page.get_by_role("note", name="The Oracle's warm-up")


def test_the_table_counts_up_and_names_the_bots_that_play_simply(compiling, progress, open_screen):
    plain = open_screen(compiling.stage(MY_TURN, bot="greedy").address)
    expect(notice_on(plain)).to_have_text("The Oracle is warming up: 25%.")
    screen = open_screen(compiling.stage(MY_TURN, bot="oracle").address, PHONE)
    expect(notice_on(screen)).to_contain_text("Rosa just plays the heaviest domino that fits.")
    progress("0.6")
    expect(notice_on(screen)).to_contain_text("warming up: 60%.")
    screen.tap(screen.button("Oracle"))
    expect(screen.page.locator(".verdict")).to_have_text("The Oracle is warming up: 60%.")
    progress("done")
    expect(screen.page.locator(".ranked")).to_have_count(4)
    expect(notice_on(plain)).to_have_count(0)


def test_after_a_failure_no_screen_goes_on_waiting(compiling, progress, open_screen):
    screen = open_screen(compiling.stage(MY_TURN, bot="careful").address)
    daily = open_screen(f"{compiling.url}/daily").page
    expect(daily.locator(".par")).to_contain_text("warming up: 25%.")
    progress("no number, so it fails")
    expect(notice_on(screen)).to_contain_text("The Oracle couldn't start. Without it, Rosa just")
    expect(daily.locator(".par")).to_have_text("The Oracle couldn't start. It can't set par.")
    assert compiling.http.get("/healthz").json()["oracle"] == "failed"


def test_a_warm_server_says_nothing_and_its_menu_has_the_version(server, open_screen):
    screen = open_screen(server.stage(MY_TURN, bot="oracle").address)
    screen.tap(screen.button("Menu"))
    expect(screen.page.get_by_text(f"Version {version('mexican-train')}")).to_be_visible()
    expect(notice_on(screen)).to_have_count(0)
