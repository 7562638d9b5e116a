"""Takes the tour in `tour.py`, by keyboard, in any language and at any size."""

import json
import os
import re
from contextlib import contextmanager
from urllib.parse import urljoin

from playwright.sync_api import expect

from mexican_train.server.cookies import PLAYER_COOKIE
from tests.serving import Server, command_serving, eventually, player_key
from tests.support import NODE, run

# This stores her settings on her first page. Playwright would open another page to store them.
SETTLE_IN = """settings => {
    if (location.origin === "null" || sessionStorage.settledIn) return;
    localStorage["mexican-train/settings"] = JSON.stringify(settings);
    sessionStorage.settledIn = true;
}"""


@contextmanager
def serving_a_fresh_build(folder):
    """A server of its own. In this build, each part of the page knows its line in the source."""
    static = folder / "static"
    arguments = "vite", "build", "web", "--outDir", static
    built = run(*arguments, command=NODE, env=os.environ | {"NODE_ENV": "development"})
    assert built.returncode == 0, built.stderr
    with Server(folder, command_serving(static)) as server:
        eventually(lambda: server.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
        yield server


class Tourist:
    """Ada, in a new browser. She names a control by the key of its message, as `dock.undo`."""

    def __init__(self, server, open_screen, language, size, **settings):
        self.server, self.language = server, language
        cookie = {"name": PLAYER_COOKIE, "value": player_key(0), "url": server.url}
        state = {"cookies": [cookie]}
        self.screen = open_screen("about:blank", size, locale=language.tag, storage_state=state)
        self.page = self.screen.page
        chosen = json.dumps({"name": "Ada", "pace": "fast"} | settings)
        self.page.add_init_script(f"({SETTLE_IN})({chosen})")

    def stops_of(self, leg):
        """Walks a leg, and yields the name of each stop once the page is at rest there."""
        for stop in leg(self):
            self.screen.rest()
            yield stop

    def go(self, address):
        self.page.goto(urljoin(self.server.url, address), wait_until="commit")
        self.screen.requests.clear()
        expect(self.page.locator("#app :is(h1, button, [role=status])").first).to_be_attached()

    def control(self, name):
        """The first button, link or choice with that name, in the top sheet if one is open."""
        is_key = re.fullmatch(r"[a-z-]+\.\w+", name)
        wanted = self.language(name) if is_key else re.compile(f"^{re.escape(name)}(,|$)")
        within = self.page.locator("body:not(:has(dialog[open])), dialog[open]").last
        button, link, radio = (
            within.get_by_role(role, name=wanted) for role in ("button", "link", "radio")
        )
        return button.or_(link).or_(radio).first

    def press(self, *controls):
        for control in controls:
            control = self.control(control) if isinstance(control, str) else control
            expect(control).to_be_enabled()
            is_link = control.evaluate("one => (one.focus(), one.matches('a'))")
            self.page.keyboard.press("Enter" if is_link else "Space")
            self.screen.rest()

    def escape(self):
        self.page.keyboard.press("Escape")
        self.screen.rest()

    def write(self, label, words):
        self.page.get_by_label(self.language(label)).first.fill(words)
        self.page.keyboard.press("Enter")

    def open_drawers(self):
        self.screen.rest()
        opening = "all => all.map(drawer => drawer.open = true).length"
        while self.page.locator("details:not([open])").evaluate_all(opening):
            self.screen.rest()

    def sees(self, key):
        """Waits for a message, where the page is waiting for the server."""
        expect(self.page.get_by_text(self.language(key)).first).to_be_attached(timeout=120_000)

    def ask(self, method, path, /, **body):
        """A request of her browser's, to set the scene."""
        reply = self.page.request.fetch(self.server.url + path, method=method, data=body or None)
        assert reply.ok, reply.text()
        return reply.json() if reply.body() else None

    def pretend(self, path, reply):
        """For what the server says only at some times, or only after long work."""
        self.page.route(self.server.url + path, lambda route: route.fulfill(json=reply))
