"""Makes the Home Screen icons from icon.svg, and the README's pictures from a seeded game.

uv run python -m scripts.pictures
"""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.driving import DESKTOP, PHONE, fits_twice, launch, my_turn
from tests.serving import Server
from tests.support import ROOT

PUBLIC = ROOT / "web" / "public"
ICON_SIDES = (180, 192, 512)


def draw_icons(browser: Browser) -> None:
    # A device rounds the corners itself.
    square = (PUBLIC / "icon.svg").read_text().replace(' rx="44"', "")
    page = browser.new_page()
    page.set_content(f'<body style="margin: 0; display: grid">{square}')
    for side in ICON_SIDES:
        page.set_viewport_size({"width": side, "height": side})
        page.screenshot(path=PUBLIC / "icons" / f"{side}.png")


def photograph(browser: Browser, address: str, size: tuple[int, int], name: str) -> None:
    """At the moment when a domino is lifted that fits two trains."""
    viewport: Any = {"width": size[0], "height": size[1]}
    page = browser.new_page(viewport=viewport, device_scale_factor=1.5, reduced_motion="reduce")
    page.add_init_script("""localStorage["mexican-train/settings"] = '{"tips": false}'""")
    page.goto(address)
    hand = page.get_by_role("group", name="Your hand")
    hand.get_by_role("button", disabled=False).first.click()
    page.locator(".end.gold").first.wait_for()
    page.wait_for_load_state("networkidle")
    page.screenshot(path=ROOT / "docs" / f"{name}.jpg", quality=88)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        draw_icons(browser)
        record = my_turn(4, 0, lambda game: fits_twice(game) and len(game.view()["hand"]) == 8)
        address = server.stage(record).address
        photograph(browser, address, DESKTOP, "desktop")
        photograph(browser, address, PHONE, "phone")


if __name__ == "__main__":
    main()
