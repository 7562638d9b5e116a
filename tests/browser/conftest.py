from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import DESKTOP, UNWATCHED, Screen, launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright, *UNWATCHED)
        yield browser
        browser.close()


@pytest.fixture
def open_screen(browser):
    """Each screen is a browser of its own. Any error in its scripts fails the test.

    Motion costs most of a test's time, so a test of it asks with `reduced_motion="no-preference"`.
    """
    contexts, errors = [], []

    def open_screen(address, size=DESKTOP, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options.setdefault("reduced_motion", "reduce")
        contexts.append(
            browser.new_context(viewport=viewport, has_touch=size != DESKTOP, **options)
        )
        contexts[-1].add_init_script(path=Path(__file__).with_name("unhurried.js"))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        screen = Screen(page, touch=size != DESKTOP)
        page.goto(address)
        return screen

    yield open_screen
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def at_table(server, open_screen):
    def at_table(record, size=DESKTOP, **options):
        seat = server.stage(record)
        screen = open_screen(seat.address, size, **options)
        expect(screen.page.locator(".game")).to_be_visible()
        screen.rest()  # A tip or the font may still be on its way, and either moves things.
        return screen, seat

    return at_table
