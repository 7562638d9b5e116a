"""Works the page as a player does: by role and name, with a mouse or with fingers."""

import re

DESKTOP, TABLET, PHONE = (1440, 900), (820, 1100), (390, 760)


class Screen:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.hand = page.get_by_role("group", name="Your hand")
        self.fitting = self.hand.get_by_role("button", disabled=False)
        self.prompt = page.locator(".prompt").get_by_role("status")
        self.trains = page.get_by_role("region", name="Trains")
        self.offers = page.get_by_role("button", name=re.compile("^Play on"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def word(self, title):
        return self.hand.get_by_role("button", name=f"{title}, ")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def tap(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def tap_afresh(self, target):
        """Waits first, as the page ignores a quick tap on what the last one uncovered."""
        self.page.wait_for_timeout(450)
        self.tap(target)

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

    def camera(self):
        """The hub's place on the stage and the zoom, once the camera is at rest."""
        world, seen = self.page.locator(".world"), None
        while seen != (seen := world.get_attribute("transform")):
            self.page.wait_for_timeout(200)
        return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", seen)]

    def fingers(self, *strokes):
        """Each stroke is a finger's start and end. They all move together."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(11):
            points = [
                {"id": finger, "x": x0 + (x1 - x0) * step / 10, "y": y0 + (y1 - y0) * step / 10}
                for finger, ((x0, y0), (x1, y1)) in enumerate(strokes)
            ]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
