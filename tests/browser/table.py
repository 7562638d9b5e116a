"""What the tests of the hand and its aids share."""

import json
from pathlib import Path

from mexican_train.server.cookies import PLAYER_COOKIE
from tests.browser.driving import center
from tests.serving import player_key


def my_moves(seat):
    return [move for move in seat.view()["moves"] if move.startswith("0")]


def record_prompts(screen):
    """Returns a function that gives all that the prompt has said since, however briefly."""
    screen.page.evaluate("""() => {
        window.said = "";
        new MutationObserver(() => said += document.querySelector(".prompt").textContent)
            .observe(document.body, {subtree: true, characterData: true, childList: true});
    }""")
    return lambda: screen.page.evaluate("said")


def with_settings(server, **settings):
    """Options for a browser in which these have been chosen."""
    stored = [{"name": "mexican-train/settings", "value": json.dumps(settings)}]
    return {"storage_state": {"origins": [{"origin": server.url, "localStorage": stored}]}}


def among_friends(seat, open_screen, *size, **options):
    """The screen of seat 0's player, at a table from `stage_friends`."""
    cookie = {"name": PLAYER_COOKIE, "value": player_key(0), "url": seat.server.url}
    # With no settings of its own, it would fetch those that an earlier test left with this player.
    options = with_settings(seat.server) | options
    state = options.pop("storage_state") | {"cookies": [cookie]}
    return open_screen(seat.address, *size, storage_state=state, **options)


def measure(screen):
    """What `screen_faults.js` finds."""
    script = Path(__file__).with_name("screen_faults.js").read_text()
    return screen.page.evaluate(script.rstrip(";\n"))


def faces(screen):
    """The hand as it lies, each domino from left to right."""
    texts = screen.hand.get_by_role("button").all_text_contents()
    return " ".join("-".join(text.split()) for text in texts)


def drag(screen, source, goal):
    """With a finger or the mouse, to an element or by so many pixels."""
    screen.frames(2)
    x, y = start = center(source)
    end = (x + goal[0], y + goal[1]) if isinstance(goal, tuple) else center(goal)
    if screen.touch:
        return screen.fingers((start, end))
    mouse = screen.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=6)
    return mouse.up()
