"""What a player leaves in a browser, and how it shows. Things are found by role and name alone."""

import re

from playwright.sync_api import expect

# None is a default. They are matched loosely, since English texts may be reworded.
LOOKS = ["^Pips", "^Large$", "^Light", "^Colou?r-blind", "^Off"]
PACE = "^Fast"
SWITCH = "Ask before playing"


def new_page(browser, server, cookies=(), storage=()):
    state = {"origins": [{"origin": server.url, "localStorage": list(storage)}]}
    context = browser.new_context(storage_state=state, reduced_motion="reduce", locale="en-US")
    give_cookies(context, server, cookies)
    return context.new_page()


def give_cookies(context, server, cookies):
    pairs = dict(cookies).items()
    context.add_cookies([{"name": name, "value": key, "url": server.url} for name, key in pairs])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def radio(page, name):
    return page.get_by_role("radio", name=re.compile(name))


def press(target):
    """By keyboard, which the page never takes for the second half of a double tap."""
    target.press("Enter")


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def order_of_hand(page):
    labels = hand(page).evaluate_all("all => all.map((one) => one.ariaLabel)")
    return [re.match(r"[\w-]+", label)[0].lower() for label in labels]


def tip(page):
    return page.get_by_role("note", name="Tip")


def choose_looks(page, server):
    page.goto(server.url)
    press(button(page, "Look and sound"))
    for name in LOOKS:
        radio(page, name).press("Space")
    page.wait_for_timeout(1000)


def expect_looks(page, server):
    page.goto(server.url)
    press(button(page, "Look and sound"))
    for name in LOOKS:
        expect(radio(page, name)).to_be_checked()


def settle_in(page, server, keys):
    """Leaves settings, tips seen, a hand's order and an unsent move. Returns the last two."""
    choose_looks(page, server)
    while True:
        page.goto(f"{server.url}/t/{keys['playing']}")
        hand(page).first.wait_for()
        page.wait_for_timeout(1500)
        if not tip(page).count():
            break
    dealt = order_of_hand(page)
    for _ in range(2):
        page.keyboard.press("s")
        page.wait_for_timeout(500)
    order = order_of_hand(page)
    assert order != dealt
    press(button(page, "Lane View"))
    page.goto(f"{server.url}/t/{keys['unsent']}")
    page.route("**/moves", lambda route: route.abort())
    with page.expect_request("**/moves") as sent:
        press(hand(page).and_(page.locator(":not([aria-disabled=true])")).first)
        page.wait_for_timeout(1000)
        if (offers := page.get_by_role("button", name=re.compile("^Play on"))).count():
            press(offers.first)
    page.goto(f"{server.url}/t/{keys['playing']}")
    press(button(page, "Menu"))
    radio(page, PACE).press("Space")
    page.get_by_label(SWITCH).press("Space")
    return {"hand": order, "unsent": sent.value.post_data_json["move"]}
