"""The Oracle at a real table."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, TABLET
from tests.review.reviewing import LUCKY_BLUNDER


def tap(within, *names):
    for name in names:
        within.get_by_role("button", name=str(name), exact=True).tap()


def train(page, name):
    return page.get_by_role("group", name=name, exact=True)


def hand_of(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def test_a_position_is_tapped_in_corrected_ranked_played_kept_and_sent(server, open_screen):
    page = open_screen(f"{server.url}/real-table", PHONE).page
    sheet = page.get_by_role("dialog")
    page.get_by_role("link", name=re.compile("^Ask the Oracle")).tap()
    page.get_by_label("Players").select_option("2")
    tap(page, 7, 3, 9, 4, 9, "Rank my moves")
    expect(page.get_by_role("alert")).to_contain_text("Tap its other end")
    tap(page, 9)
    page.get_by_role("textbox").fill("6-1")
    tap(page, "Rank my moves")
    expect(page.get_by_role("alert")).to_contain_text("isn't in your hand yet")
    page.get_by_role("textbox").clear()
    expect(page.get_by_role("alert")).to_have_count(0)
    for name, end in [("Your train", 7), ("Player 2", 9)]:
        tap(train(page, name), "Not started")
        tap(sheet, end)
    page.get_by_label("How many dominoes Player 2 holds").select_option("4")
    tap(train(page, "Player 2"), "Locomotive", "Open double")
    tap(page, "Rank my moves")
    expect(page.get_by_role("alert")).to_contain_text("The 9-9 is already in your hand")
    tap(train(page, "Player 2"), "Open double")
    tap(page, "Rank my moves")

    expect(sheet.get_by_role("listitem")).to_have_count(3)
    expect(sheet).to_contain_text("The boneyard wasn't counted")
    tap(sheet.get_by_role("listitem").filter(has_text=re.compile("^.{0,6}The 7-3")), "I did this")
    expect(train(page, "Your train")).to_contain_text("Ends in 3")
    page.reload()
    expect(hand_of(page)).to_have_count(2)

    tap(page, "Send as a link")
    link = sheet.get_by_role("textbox").input_value()
    friend = open_screen(link, TABLET).page
    expect(train(friend, "Your train")).to_contain_text("Ends in 3")
    expect(friend.get_by_text("This table came from a link.")).to_be_visible()
    hand_of(friend).first.tap()
    expect(hand_of(friend)).to_have_count(1)
    friend.goto(f"{server.url}/position")
    expect(friend.get_by_role("heading", name="Your hand", exact=True)).to_be_visible()


def test_a_moment_of_a_review_opens_as_a_position_that_can_be_changed(server, open_screen):
    page = open_screen(f"{server.url}/history", PHONE).page
    page.wait_for_load_state("networkidle")
    opened = page.request.post(f"{server.url}/page/records", data=json.dumps(LUCKY_BLUNDER))
    page.goto(f"{server.url}/review/{opened.json()['id']}/0/1/1")
    page.get_by_role("link", name="What if?").tap()
    held = len(LUCKY_BLUNDER["rounds"][0]["hands"][0]) - 1  # The station has been placed.
    expect(hand_of(page)).to_have_count(held)
    hand_of(page).first.tap()
    tap(page, "Undo my changes", "Rank my moves")
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Best")
