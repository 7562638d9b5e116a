"""How long a tap on a domino takes, from the finger lifting to the frame that answers it.

uv run python -m benchmarks.taps
"""

from playwright.sync_api import Page, sync_playwright

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of
from benchmarks.servers import ready_server
from mexican_train import Game
from tests.browser.driving import launch, my_turn

TAPS = 30

# A task posted from an animation frame runs once that frame has been painted.
STOPWATCH = """() => {
    window.answered = new Promise(resolve => {
        let lifted;
        addEventListener("pointerup", up => lifted = up.timeStamp, {once: true, capture: true});
        const observer = new MutationObserver(() => {
            if (!lifted) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - lifted)));
        });
        observer.observe(document.querySelector(".hand"), {subtree: true, attributes: true});
    });
}"""


def playable(game: Game) -> bool:
    return "plays" in game.legal_moves[0]


def times(page: Page) -> list[float]:
    """With "Ask before playing" on, the same domino can be lifted and put back again and again."""
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Ask before playing").check()
    page.get_by_role("button", name="Back to the game").tap()
    domino = page.get_by_role("group", name="Your hand").get_by_role("button", disabled=False).first
    found = []
    for _ in range(TAPS):
        page.wait_for_timeout(500)
        page.evaluate(STOPWATCH)
        domino.tap()
        found.append(page.evaluate("answered"))
    return found


def main() -> None:
    parser_for(__doc__).parse_args()
    cases = {
        "Late in a round of eight, on a tablet": (my_turn(8, 80, playable), (1180, 820)),
        "A hand of 55, on a phone": (my_turn(2, 0, playable, set=15, hand_size=55), (390, 760)),
    }
    with ready_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, (record, (width, height)) in cases.items():
            page = browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
            page.goto(server.stage(record).address)
            found = times(page)
            print(f"{name}: {mean_of(found):.0f} ms, worst {max(found):.0f}")
            page.close()


if __name__ == "__main__":
    main()
