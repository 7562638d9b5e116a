import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.driving import PHONE

IN_A_BROWSER = (1024, 690)
DELUXE = {"preset": "deluxe", "set": 6, "rounds": 1}


def view_at(screen):
    screen.page.wait_for_url("**/t/*")
    return screen.page.request.get(screen.page.url.replace("/t/", "/api/tables/")).json()


def play_out(page, table):
    while not (view := page.request.get(table).json())["finished"]:
        if view["legal"]:
            page.request.post(f"{table}/moves", data={"seq": view["seq"], "move": view["legal"][0]})
        elif view["to_move"] is None:
            page.request.post(f"{table}/ready")
    return view


def test_play_repeats_the_last_game_and_never_moves_under_a_finger(server, open_screen):
    screen = open_screen(server.url, IN_A_BROWSER)
    page, play = screen.page, screen.button("Play")
    expect(play).to_have_accessible_description(re.compile("^13 rounds of Classic, against Rosa"))
    page.evaluate("document.fonts.ready")
    place = play.bounding_box()
    seats = [{"name": "You"}, {"name": "Gus", "bot": "greedy"}, {"name": "Bo", "bot": "random"}]
    opened = page.request.post(f"{server.url}/api/tables", data={"rules": DELUXE, "seats": seats})

    page.reload()
    expect(play).to_have_accessible_description(
        "A new game, like last time: 1 round of Deluxe with 1 house rule, "
        "against Gus (Casual) and Bo (Beginner)."
    )
    resume = screen.link("Continue")
    expect(resume).to_have_attribute("href", f"/t/{opened.json()['id']}")
    assert resume.bounding_box()["y"] < place["y"] == play.bounding_box()["y"]
    for size in (IN_A_BROWSER, PHONE):
        screen.resize(size)
        expect(screen.button("Look and sound")).to_be_in_viewport(ratio=1)

    # Play is tapped before the server has said what the last game was.
    held = []
    page.route("**/page/visit", lambda route: held.append(route), times=1)
    with page.expect_request("**/page/visit"):
        page.reload()
    screen.tap(play)
    held[0].continue_()
    view = view_at(screen)
    assert view["id"] != opened.json()["id"]
    assert view["rules"] == DELUXE
    assert [(s["name"], s["bot"]) for s in view["seats"]] == [
        (s["name"], s.get("bot")) for s in seats
    ]


def test_the_set_up_shows_the_record_and_the_last_game_and_enter_starts_nothing(
    own_server, open_screen
):
    screen = open_screen(own_server.url, PHONE)
    page = screen.page
    expect(page.get_by_text("13 rounds of Classic")).to_be_visible()
    table = {"rules": DELUXE, "seats": [{"name": "You"}, {"bot": "greedy"}]}
    opened = page.request.post(f"{own_server.url}/api/tables", data=table).json()
    wins = int(0 in play_out(page, f"{own_server.url}/api/tables/{opened['id']}")["winners"])
    screen.tap(screen.link("Set up a game"))
    levels = page.get_by_role("list", name="The levels").get_by_role("listitem")
    expect(levels.filter(has_text="You won")).to_have_text(
        re.compile(f"^Casual .* You won {wins} of 1$")
    )
    page.get_by_label("Your name").fill("Rosa")
    page.keyboard.press("Enter")
    page.get_by_label("Name of player 2").press("Enter")
    page.get_by_role("radio", name="3", exact=True).last.check()
    page.keyboard.press("Enter")
    page.get_by_label("Level of player 3").select_option("Beginner")
    screen.tap("Start the game")
    view = view_at(screen)
    assert view["rules"] == DELUXE
    assert [(s["name"], s["bot"]) for s in view["seats"]] == [
        ("Rosa", None),
        ("Gus", "greedy"),
        ("Otto", "random"),
    ]
    assert len(page.request.post(f"{own_server.url}/page/visit").json()["games"]) == 1


def test_the_daily_deal_turns_at_midnight_and_a_late_finish_has_its_result(server, open_screen):
    today = datetime.now(UTC).replace(hour=12)
    yesterday = today - timedelta(1)
    screen = open_screen("about:blank", PHONE, timezone_id="UTC")
    page = screen.page

    def shows(day):
        expect(page.get_by_text(f"{day:%A, %B} {day.day}")).to_be_visible()

    # The game is real. The days' replies are not, since two pars would take the Oracle a while.
    deal = {"par": [20, 30, 25], "warming": False, "begun": False, "results": []}
    page.route("**/page/daily/*", lambda route: route.fulfill(json=deal))
    page.clock.set_fixed_time(yesterday)
    page.goto(f"{server.url}/daily")
    shows(yesterday)
    opened = page.request.post(f"{server.url}/page/daily/{yesterday.date()}", data={"name": "Ada"})
    page.clock.set_fixed_time(today)
    shows(today)

    view = play_out(page, f"{server.url}/api/tables/{opened.json()['id']}")
    result = {"day": view["daily"], "id": view["id"], "assisted": False, "par": None}
    deal["results"] = [result]
    result["scores"] = [scores[0] for scores in view["scores"]]
    page.goto(f"{server.url}/t/{view['id']}")
    screen.enter(screen.link("See your result"))
    shows(yesterday)
    expect(page.get_by_text(f"You scored {view['totals'][0]}")).to_be_visible()
    result["par"] = result["scores"]
    shared = re.compile(f"^Mexican Train, {yesterday:%B} {yesterday.day}, .*\n.* with par$")
    expect(page.get_by_label("Your result")).to_have_value(shared)
    screen.tap(screen.link("Go to today's deal"))
    expect(screen.button("Play today's deal")).to_be_visible()
    screen.tap(screen.link(f"{yesterday:%B} {yesterday.day}"))
    expect(page.get_by_label("Your result")).to_have_value(shared)
