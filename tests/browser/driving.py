"""Works the page as a player does: by role and name, with a mouse or with fingers."""

import os
import re
import shutil
import time

from mexican_train import Game
from tests.serving import eventually
from tests.support import NAMES, missing, random_turns

DESKTOP, TABLET, PHONE = (1440, 900), (820, 1100), (390, 760)
SIDEWAYS, TABLET_IN_A_BROWSER = (844, 390), (1024, 690)
SIZES = [(360, 640), PHONE, SIDEWAYS, TABLET, TABLET_IN_A_BROWSER, (1180, 820), DESKTOP]
# The first draws no window round a page, and so opens one for much less work.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
# Each window would load its address bar's menus as two more pages, which doubles a test's cost.
FLAGS = [
    "--disable-background-networking",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding",
]
# For tests, which neither look at pixels nor listen.
UNWATCHED = [
    # With no memory for tiles, a page is laid out and tapped as usual, but no pixel is filled in.
    "--force-gpu-mem-available-mb=0",
    "--log-level=3",  # Or else it would say so at every frame.
    "--audio-buffer-size=8192",  # Sound is made a few times a second, and not a hundred.
]


def launch(playwright, *flags):
    path = os.environ.get("MEXICAN_TRAIN_CHROMIUM") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if not path:
        missing("Chromium", "install it, or set MEXICAN_TRAIN_CHROMIUM to a Chrome program")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def my_turn(players, after, wanted=lambda _: True, **rules):
    """The record of a random game, at a turn of seat 0's that comes after so many moves."""
    games = (game for seed in range(100) for game in random_turns(players, rules, seed))
    return next(
        g for g in games if g.to_move == 0 and len(g.view()["moves"]) >= after and wanted(g)
    ).record()


def long_mexican_train():
    """Eight players, of whom each plays on the Mexican Train if they can, until it has forty."""
    for seed in range(100):
        game = Game(NAMES, {}, seed=seed)
        while game.to_move is not None:
            if game.to_move == 0 and len(game.view()["trains"][-1]["tiles"]) >= 40:
                return game.record()
            game.play(max(game.legal_moves, key=lambda move: "mexican" in move))
    raise AssertionError("No Mexican Train grew so long.")


def fits_twice(game):
    dominoes = {frozenset(move.split()[-3].split("-")) for move in game.legal_moves if "-" in move}
    return (len(game.legal_moves), len(dominoes)) == (2, 1)


def center(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Screen:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.hand = page.get_by_role("group", name="Your hand")
        self.fitting = self.hand.get_by_role("button", disabled=False)
        self.prompt = page.locator(".prompt").get_by_role("status")
        self.trains = page.get_by_role("region", name="Trains")
        self.offers = page.get_by_role("button", name=re.compile("^Play on"))
        self.requests = set()
        page.on("request", lambda request: self.requests.add(request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self.requests.discard(request))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def word(self, title):
        return self.hand.get_by_role("button", name=f"{title}, ")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def tap(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def intercept_moves(self, handler, **options):
        """The socket loses each move, so that the page posts it, and `handler` gets that."""
        self.page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                if (!JSON.parse(text).move) send.call(this, text);
            };
        }""")
        self.page.route("**/moves", handler, **options)

    def open_drawers(self, *titles):
        for title in titles:
            self.tap(self.page.locator("summary").get_by_text(title, exact=True))

    def tap_twice(self, target, then=(0, 0)):
        """Two taps 0.15 s apart. The second is on another target, or so many pixels away."""
        first = center(self.button(target) if isinstance(target, str) else target)
        again = (
            (first[0] + then[0], first[1] + then[1]) if isinstance(then, tuple) else center(then)
        )
        session, started = self.page.context.new_cdp_session(self.page), time.time()
        for count, (x, y) in enumerate([first, again]):
            self.page.evaluate("real => window.tapsAreReal = real", count > 0)
            for down in (True, False):
                at = {"timestamp": started + 0.15 * count + (0 if down else 0.04)}
                if self.touch:
                    kind, points = ("touchStart", [{"x": x, "y": y}]) if down else ("touchEnd", [])
                    event = {"type": kind, "touchPoints": points}
                    session.send("Input.dispatchTouchEvent", event | at)
                else:
                    event = {"type": "mousePressed" if down else "mouseReleased", "x": x, "y": y}
                    click = {"button": "left", "clickCount": count + 1}
                    session.send("Input.dispatchMouseEvent", event | click | at)
            self.frames(3)
        self.page.evaluate("window.tapsAreReal = false")

    def enter(self, target):
        """By keyboard. Playwright's own press doesn't wait for a sheet above it to close."""
        target = self.button(target) if isinstance(target, str) else target
        focused = "one => (one.focus(), one === document.activeElement)"
        eventually(lambda: target.evaluate(focused))
        self.page.keyboard.press("Enter")

    def held(self):
        return self.hand.get_by_role("button").evaluate_all("all => all.map(b => b.ariaLabel)")

    def act(self):
        """Does whatever the table asks for next. Returns False once the game is over."""
        buttons = self.page.get_by_role(
            "button", name=re.compile("^(Draw|Pass|Next round|Rematch)$")
        )
        wanted = buttons.or_(self.fitting).first
        if wanted.text_content().strip() == "Rematch":
            return False
        seq = self.page.locator(".game").get_attribute("data-seq")
        moved_on = self.page.locator(f'.game:not([data-seq="{seq}"])')
        self.tap(wanted)
        moved_on.or_(self.offers).first.wait_for()
        if self.offers.count():
            self.tap(self.offers.last)
            moved_on.wait_for()
        return True

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.frames(3)

    def frames(self, count):
        wait = "async n => { while (n--) await new Promise(requestAnimationFrame); }"
        self.page.evaluate(wait, count)

    def rest(self):
        """Waits until all that the page has asked for has come, and has been drawn."""

        def quiet():
            self.frames(2)
            return not self.requests

        eventually(lambda: quiet() and quiet())

    def stop_timers(self):
        """From now until it is loaded again, whatever the page puts off never happens."""
        self.page.evaluate("() => { window.setTimeout = window.requestAnimationFrame = () => 0; }")

    def camera(self):
        """The middle of the hub in the window, and its width, once the camera is at rest."""
        hub, seen = self.page.locator(".hub .well"), None
        measure = "hub => hub.getBoundingClientRect().toJSON()"
        while seen != (seen := hub.evaluate(measure)):
            self.frames(3)
        return [seen["x"] + seen["width"] / 2, seen["y"] + seen["height"] / 2, seen["width"]]

    def fingers(self, *strokes, fling=False):
        """Each stroke is a finger's start and end. They move together, and rest unless flung."""
        session, started = self.page.context.new_cdp_session(self.page), time.time()

        def touch(kind, points, seconds):
            event = {"type": kind, "touchPoints": points, "timestamp": started + seconds}
            session.send("Input.dispatchTouchEvent", event)

        for step in range(11):
            points = [
                {"id": finger, "x": x0 + (x1 - x0) * step / 10, "y": y0 + (y1 - y0) * step / 10}
                for finger, ((x0, y0), (x1, y1)) in enumerate(strokes)
            ]
            touch("touchMove" if step else "touchStart", points, step * 0.016)
        touch("touchEnd", [], 0.17 if fling else 0.5)
