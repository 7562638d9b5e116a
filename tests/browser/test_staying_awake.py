"""Nobody touches a TV, so its page asks the screen to stay on."""

import pytest

from tests.browser.tour import ADAS_TURN

# As a browser does, this lets go of every lock when the page is hidden.
WAKE_LOCK = """
window.locks = new Set();
navigator.wakeLock.request = async () => {
    const lock = { release: async () => void locks.delete(lock) };
    return locks.add(lock) && lock;
};
window.hideAndShow = () => {
    locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
};"""


def a_tables_tv(server, page):
    return f"/tv/{server.stage_friends(ADAS_TURN)[0].id}"


def a_clubs_tv(server, page):
    page.request.post(f"{server.url}/page/visit")
    club = page.request.post(f"{server.url}/page/clubs", data={"name": "Tuesdays"}).json()
    return f"/club/{club['id']}/tv"


@pytest.mark.parametrize("tv", [a_tables_tv, a_clubs_tv])
def test_a_tv_keeps_its_screen_on_until_it_shows_something_else(server, open_screen, tv):
    page = open_screen("about:blank").page
    page.add_init_script(WAKE_LOCK)
    page.goto(server.url + tv(server, page))
    page.wait_for_function("() => locks.size === 1")
    page.evaluate("hideAndShow()")
    page.wait_for_function("() => locks.size === 1")
    page.evaluate("history.pushState(null, '', '/'), dispatchEvent(new PopStateEvent('popstate'))")
    page.wait_for_function("() => locks.size === 0")
