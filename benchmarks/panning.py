"""Frames a second while a late eight-player table is dragged about, at full speed and slowed.

uv run python -m benchmarks.panning
"""

from playwright.sync_api import Page, sync_playwright

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from benchmarks.servers import ready_server
from tests.browser.driving import launch, long_mexican_train

RUNS = 6
SECONDS = 2
SLOWDOWNS = (1, 4)

# A finger goes around a circle, a step each frame, so that no frame is like the one before.
DRAG = """async (seconds) => {
    const table = document.querySelector(".table");
    const touch = (kind, angle) => table.dispatchEvent(new PointerEvent(kind, {
        bubbles: true, clientX: 600 + 220 * Math.cos(angle), clientY: 330 + 160 * Math.sin(angle),
    }));
    const places = new Set();
    touch("pointerdown", 0);
    const started = await new Promise(requestAnimationFrame);
    let now = started;
    while (now - started < 1000 * seconds) {
        touch("pointermove", 0.2 + (now - started) / 330);
        now = await new Promise(requestAnimationFrame);
        places.add(table.firstElementChild.style.transform);
    }
    await new Promise((rested) => setTimeout(rested, 200));
    touch("pointerup", 0);
    return (1000 * places.size) / (now - started);
}"""


def measure(page: Page, slowdown: int) -> str:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    rates = [page.evaluate(DRAG, SECONDS) for _ in range(RUNS)]
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return f"{mean_of(rates):.1f} frames a second"


def main() -> None:
    parser_for(__doc__).parse_args()
    with ready_server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1180, "height": 820})
        page.goto(server.stage(long_mexican_train()).address)
        page.get_by_role("button", name="See all").click()
        for framing in ("The whole table", "Zoomed in"):
            page.wait_for_timeout(1000)
            for slowdown in SLOWDOWNS:
                print(f"{framing:16} CPU slowed {slowdown}×  {measure(page, slowdown)}")
            for _ in range(2):
                page.get_by_role("button", name="Zoom in").click()


if __name__ == "__main__":
    main()
