"""The rules that change how a game starts, draws, scores and ends, from set-up to history."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, TABLET
from tests.serving import eventually
from tests.support import record_of

LINK = "name=Gran&rules=order-down_and_up.target-100.blank-25.out_bonus-10.classic"


def test_a_game_with_many_house_rules_is_set_up_played_to_its_target_and_listed(
    server, open_screen
):
    screen = open_screen(f"{server.url}/new?rules=set-6.hand_size-3.classic", TABLET)
    page = screen.page
    screen.open_drawers("House rules", "How does a round start?", "How does drawing work?")
    screen.tap(page.get_by_text("Is the highest double that anyone holds"))
    screen.tap(page.get_by_text("Until you can play"))
    screen.open_drawers("How do you score?", "How long is a game?")
    page.get_by_label("Bonus for going out").select_option("10 points off")
    page.get_by_label("A single blank costs").select_option("100 points")
    page.get_by_label("Stop when a total reaches").select_option("50 points")
    expect(page.get_by_label("Highest station")).to_be_disabled()
    expect(page.locator(".in-force")).to_contain_text(re.compile("Up to 7 rounds.*It takes about"))
    screen.tap("Start the game")
    page.wait_for_url("**/t/*")
    page.evaluate("setInterval(() => document.querySelector('.prompt p')?.click(), 100)")
    while screen.act():
        pass

    view = page.request.get(page.url.replace("/t/", "/api/tables/")).json()
    rounds = len(view["scores"])
    assert (max(view["totals"]) >= 50, rounds < 7) == (True, True)
    expect(page.get_by_role("dialog")).to_contain_text("reached 50, which ends the game")
    page.goto(page.url.replace("/t/", "/tv/"))
    expect(page.locator(".facts")).to_contain_text("Game over")
    expect(page.get_by_text("It ends at")).to_have_count(0)
    page.goto(f"{server.url}/history")
    expect(
        page.get_by_text(re.compile(f"with house rules, {rounds} rounds?, with"))
    ).to_be_visible()


def test_one_tap_draws_until_something_fits_and_shows_each_domino(at_table):
    record = record_of("6-6 2-1 3-1", "6-5 5-4 4-3", boneyard="4-0 5-0 6-2", draws="until_play")
    screen, _ = at_table(record, PHONE)
    expect(screen.prompt).to_contain_text("Nothing fits. Draw until you can play.")
    screen.tap("Draw")
    for said in ("4-0 doesn't fit. Drawing again", "5-0 doesn't fit. Drawing again", "6-2 fits!"):
        expect(screen.prompt).to_contain_text(said)
    assert len(screen.held()) == 5


def test_draw_stays_away_while_the_page_draws_and_returns_if_a_draw_fails(at_table):
    record = record_of("6-6 2-1 3-1", "6-5 5-4 4-3", boneyard="4-0 5-0 6-2", draws="until_play")
    screen, _ = at_table(record, PHONE)
    page = screen.page
    page.evaluate("""() => new MutationObserver(() => {
        const prompt = document.querySelector(".prompt:has(.gold)");
        window.blinked ||= /Drawing again/.test(prompt?.textContent);
    }).observe(document.body, {subtree: true, childList: true})""")
    refusals = iter([False, True])
    screen.intercept_moves(
        lambda route: route.fulfill(status=500) if next(refusals, False) else route.fallback(),
    )
    screen.enter("Draw")
    expect(screen.prompt).to_contain_text("4-0 doesn't fit. Draw until you can play.")
    expect(screen.button("Draw")).to_be_focused()
    page.keyboard.press("Enter")
    expect(screen.fitting).to_be_focused()
    assert not page.evaluate("window.blinked")


def test_the_bonus_shows_on_the_score_sheet_and_the_deal_checks_out(at_table):
    options = {"station": "highest", "out_bonus": 25, "blank": 10, "rounds": 3, "target": 99}
    screen, _ = at_table(record_of("4-4 4-1", "6-0 3-2", **options), PHONE)
    expect(screen.prompt).to_contain_text("You had the 4-4, the highest double")
    screen.act()
    sheet = screen.page.get_by_role("dialog")
    expect(sheet.get_by_role("cell")).to_have_text(["-25", "-25", "+21", "21"])
    expect(sheet).to_contain_text("Round 1 of up to 3. The game ends once a total reaches 99.")
    expect(sheet).to_contain_text("Going out takes 25 off. A single blank costs 10.")
    expect(sheet.get_by_text("checks out")).to_be_visible()


def test_the_lobby_offers_the_start_with_no_drawing_and_takes_a_pasted_link(server, open_screen):
    host = open_screen(f"{server.url}/new", TABLET)
    page = host.page
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Level of player 2").select_option("Invited")
    host.tap("Open the table")
    page.wait_for_url("**/t/*")  # The set-up makes the same offer.
    host.tap(page.get_by_text("Set the station out first"))
    expect(page.get_by_text("The station is set out before the deal.")).to_be_visible()
    host.tap("Change the rules")
    expect(page.get_by_role("radio", name="This game's rules")).to_be_checked()
    host.open_drawers("Keep or send these rules")
    box = page.get_by_label("Paste a link that you were sent")
    box.fill("Shall we play? https://example.com/new")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no rules in that link")
    box.fill(f"Shall we play? Ours (https://example.com/new?{LINK}). See you!")
    box.press("Enter")
    expect(page.get_by_role("radio", name="Gran Sent to you")).to_be_checked()
    host.tap("Keep these rules")
    expect(page.get_by_text("Kept.")).to_be_visible()
    table = page.url.replace("/t/", "/api/tables/")
    eventually(lambda: page.request.get(table).json()["round_count"] == 26, seconds=20)

    page.goto(f"{server.url}/pad")
    page.get_by_role("radio", name="Gran Classic").check()
    expect(page.locator(".in-force")).to_contain_text("Going out takes 10 off your total.")


def test_a_pad_takes_its_rules_from_a_link_and_ends_at_the_target(server, open_screen):
    keeper = open_screen(f"{server.url}/pad?{LINK}", PHONE)
    page = keeper.page
    page.get_by_label("Name of player 1").fill("Ada")
    page.get_by_label("Name of player 2").fill("Ben")
    keeper.tap("Start scoring")
    expect(page.get_by_role("heading", name="Round 1 of up to 26")).to_be_visible()
    for name in ("Ada: Add score", "Went out -10 points", "Minus", "5"):
        keeper.enter(name)
    for name in ("Save -5 points", "Next round", "Ada: Add score", "0", "Save 0 points"):
        keeper.enter(name)
    expect(keeper.link("Train builder")).to_have_attribute("href", re.compile("from=11.*single=25"))
    keeper.enter("Ben: Add score")
    page.get_by_label("Tap in dominoes").check()
    for name in ("12", "0", "11", "0", "10", "0", "Save 108 points"):
        keeper.enter(name)
    expect(page.get_by_text("-10 points in 2 rounds")).to_be_visible()


def test_the_keeper_taps_each_rounds_double_where_the_highest_starts(server, open_screen):
    keeper = open_screen(f"{server.url}/pad?rules=station-highest.classic", PHONE)
    page = keeper.page
    page.get_by_label("Name of player 1").fill("Ada")
    page.get_by_label("Name of player 2").fill("Ben")
    keeper.tap("Start scoring")
    expect(keeper.link("Train builder")).to_have_attribute("href", re.compile("from=ask"))
    keeper.enter("Say which double")
    keeper.enter("9-9")
    expect(page.get_by_text("Starts with the double 9")).to_be_visible()
    keeper.enter("Later round")
    keeper.enter("Say which double")
    expect(keeper.button("8-8")).to_be_visible()
    expect(keeper.button("9-9")).to_have_count(0)


def keep_rules(page, server, **rules):
    page.request.post(f"{server.url}/page/visit")
    page.request.post(f"{server.url}/page/kept-rules", data={"name": "Olga", "rules": rules})


def test_a_slip_in_a_pads_rules_is_warned_of_and_one_tap_mends_it(server, open_screen):
    keeper = open_screen(f"{server.url}/pad", TABLET)
    page, rules = keeper.page, {"set": 9, "order": "up", "out_bonus": 25}
    expect(keeper.button("Start scoring")).to_be_visible()
    keep_rules(page, server, set=15, blank=10)
    pad = page.request.post(f"{server.url}/page/pads", data={"names": ["A", "B"], "rules": rules})
    pad = pad.json()
    address = f"{server.url}/page/pads/{pad['id']}"
    for player, entry in enumerate(["went_out", 12]):
        page.request.put(f"{address}/players/{player}/rounds/0", data={"entry": entry})
    page.goto(f"{server.url}/pad/{pad['id']}")
    keeper.enter("Rounds and scoring")
    own, warning = page.get_by_role("radio", name="This game's rules"), page.get_by_role("alert")
    expect(own).to_be_checked()
    page.get_by_role("radio", name="Olga").check()
    expect(page.locator(".in-force")).to_contain_text("double-9 set")
    expect(warning).to_contain_text("would be counted differently")
    expect(warning).to_be_in_viewport(ratio=1)
    own.check()
    expect(warning).to_have_count(0)
    page.get_by_role("radio", name=re.compile("^Deluxe")).check()
    keeper.enter("End the game after round 1")
    expect(page.get_by_role("heading", name="A wins!")).to_be_visible()
    assert page.request.get(address).json()["options"] == pad["options"] | {"rounds": 1}


def test_a_new_pad_keeps_the_set_that_was_chosen_for_it(server, open_screen):
    keeper = open_screen(f"{server.url}/pad", TABLET)
    page = keeper.page
    expect(keeper.button("Start scoring")).to_be_visible()
    keep_rules(page, server, set=15, blank=10)
    page.reload()
    olga, sets = page.get_by_role("radio", name="Olga"), page.get_by_role("group", name="your set")
    olga.check()
    expect(sets.get_by_label("15")).to_be_checked()
    sets.get_by_label("9").check()
    expect(olga).to_be_checked()
    page.get_by_role("radio", name=re.compile("^Classic")).check()
    keeper.open_drawers("House rules")
    expect(keeper.button("Go back to plain Classic")).to_have_count(0)
    olga.check()
    expect(sets.get_by_label("9")).to_be_checked()


def test_the_builder_sheds_most_points_by_the_familys_scoring(server, open_screen):
    screen = open_screen(f"{server.url}/builder?from=12&hand=12-11+12-0")
    best = screen.page.get_by_role("region", name="Longest, and most points")
    expect(best).to_contain_text("1 domino, 23 points")
    screen.open_drawers("Your set and scoring")
    screen.page.get_by_label("A single blank costs").select_option("25 points")
    expect(best).to_contain_text("1 domino, 37 points")
    screen.page.reload()
    expect(best).to_contain_text("1 domino, 37 points")
