"""The score pad and the train builder."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, TABLET
from tests.browser.pads import begin_pad, expect_standings, press

# How often a follower's page asks for new scores.
POLL_MS = 2000


@pytest.fixture
def new_pad(server, open_screen):
    return partial(begin_pad, server, open_screen)


def test_an_evening_is_scored_corrected_followed_and_won(new_pad, open_screen):
    keeper = new_pad(["Ada", "<b>Ben</b>", "Cy"], PHONE, "Deluxe")
    page, follower = keeper.page, open_screen(keeper.page.url, TABLET)
    press(keeper, "Ada: Add score", "4", "8", "Delete", "7", "Save 47 points")
    press(keeper, "<b>Ben</b>: Add score", "Went out 0 points")
    page.get_by_label("Tap in dominoes").check()
    press(keeper, "5", "12", "12", "5")
    expect(page.get_by_text("The 12-5 is already in.")).to_be_visible()
    press(keeper, "0", "0", "Wild", "3", "1", "Take out 3-1", "Save 67 points", "Next round")
    expect_standings(follower, "1 <b>Ben</b> 0", "2 Ada 47", "3 Cy 67")
    expect(follower.page.get_by_text("Starts with the double 11")).to_be_visible()
    expect(follower.page.get_by_role("button", name=re.compile("Add|round 1"))).to_have_count(0)

    press(keeper, "Add a player")
    page.get_by_label("Name", exact=True).fill("Di")
    press(keeper, "Add", "Ada, round 1: 47", "2", "Save 2 points")
    expect_standings(keeper, "1 <b>Ben</b> 0", "2 Ada 2", "3 Di 23", "4 Cy 67")
    page.reload()
    press(keeper, "Cy, round 1: 67", "Take out Wild", "Save 17 points")
    press(keeper, "Rounds and scoring", "End the game after round 1")
    expect(follower.page.get_by_role("heading", name="<b>Ben</b> wins!")).to_be_visible()
    expect(follower.page.get_by_role("img", name=re.compile("Chart.*Di 6, Cy 17"))).to_be_visible()
    expect(keeper.button("Play again")).to_be_in_viewport()
    press(keeper, "Play again")
    expect(page.get_by_role("heading", name="Round 1 of 13")).to_be_visible()
    expect(keeper.button("Di: Add score")).to_be_visible()


def test_a_score_that_cannot_be_sent_waits_and_is_sent_later(new_pad):
    keeper = new_pad(["Ada", "Ben"], DESKTOP)
    keeper.tap("Ada: Add score")
    keeper.page.context.set_offline(True)
    expect(keeper.page.get_by_label("Points", exact=True)).to_be_focused()
    keeper.page.keyboard.type("3x1\n")
    expect(keeper.page.get_by_role("dialog")).to_contain_text("Ada: 31 points, waiting")
    keeper.page.context.set_offline(False)
    expect(keeper.page.get_by_text("Ada: 31 points.")).to_be_visible()
    press(keeper, "Cancel")
    expect_standings(keeper, "1 Ben 0", "2 Ada 31")


def test_a_follower_looks_back_loses_the_link_and_catches_up(new_pad, open_screen):
    keeper = new_pad(["Ada", "Ben"], DESKTOP)
    press(keeper, "Ada: Add score", "Went out 0 points", "9", "Save 9 points")
    press(keeper, "Next round")
    follower = open_screen("about:blank", PHONE)
    page = follower.page
    page.clock.install()
    page.goto(keeper.page.url)
    press(follower, "Earlier round")
    page.context.set_offline(True)
    page.clock.run_for(POLL_MS)
    out_of_touch = page.get_by_text("Can't reach the score pad.")
    expect(out_of_touch).to_be_visible()

    press(keeper, "Ada: Add score", "8", "Save 8 points", "Ben: Add score", "Went out 0 points")
    expect(keeper.button("Next round")).to_be_visible()
    page.context.set_offline(False)
    page.clock.run_for(POLL_MS)
    expect(page.get_by_text("Ada leads by 1 point.")).to_be_visible()
    expect(out_of_touch).to_be_hidden()
    expect(page.get_by_role("heading", name="Round 1 of 13")).to_be_visible()
    press(follower, "Go to round 3")
    follower.enter(follower.link("Train builder"))
    expect(page.get_by_role("radio", name="10", exact=True)).to_be_checked()


def test_paper_has_every_round_and_none_of_the_tools(new_pad):
    page = new_pad(["Ada", "Ben"], PHONE).page
    page.emulate_media(media="print")
    expect(page.get_by_role("row")).to_have_count(1 + 13 + 1)
    expect(page.get_by_role("button", name=re.compile("Print|Share|Add"))).to_have_count(0)
    # The green table's pale colors would vanish on white.
    expect(page.get_by_role("columnheader", name="Round")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.get_by_role("columnheader", name="Ada")).to_have_css("color", "rgb(11, 90, 166)")


def drawn(screen, title):
    return screen.page.get_by_role("region", name=title, exact=True).get_by_role("img")


def test_the_builder_draws_both_trains_and_keeps_the_hand_over_a_reload(server, open_screen):
    screen = open_screen(f"{server.url}/builder", PHONE)
    page, typing = screen.page, screen.page.get_by_label("Or type your dominoes")
    press(screen, "1", "12", "0", "1", "0", "0")
    typing.fill("12|11, 1/12")
    typing.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The 12-1 is there twice")
    typing.fill("12|11, 10/11 10:2 2 - 3")
    typing.press("Enter")
    page.wait_for_url(re.compile("3-2$"))
    page.reload()
    expect(drawn(screen, "Longest")).to_have_count(7)
    names = "all => all.map(one => one.ariaLabel).join(' ')"
    assert drawn(screen, "Longest").evaluate_all(names) == "12-11 11-10 10-2 2-3 12-1 1-0 0-0"
    assert drawn(screen, "Most points").evaluate_all(names).startswith("12-1 1-0 0-0")
    expect(page.get_by_text("ends in the 0-0, a double that will need a cover")).to_be_visible()
    screen.stop_timers()
    page.get_by_role("radio", name="7", exact=True).check()
    page.reload()
    expect(page.get_by_text("None of your dominoes has the number 7.")).to_be_visible()


def test_a_word_domino_and_a_round_sat_out_are_scored_and_the_pad_waits_to_be_continued(new_pad):
    keeper = new_pad(["Ada", "Ben"], PHONE, "Deluxe")
    page = keeper.page
    press(keeper, "Ada: Add score", "7")
    page.get_by_label("Tap in dominoes").check()
    press(keeper, "0", "0", "Skip")
    press(keeper, "Save 30 points", "Ben: Add score", "Sat out the average")
    expect(keeper.button("Next round")).to_be_visible()
    press(keeper, "Rounds and scoring")
    press(keeper, "Cancel")
    keeper.enter(keeper.link("Back"))
    expect(keeper.link("Continue")).to_be_visible()


def test_a_player_is_renamed_another_removed_and_the_pad_thrown_away(new_pad):
    keeper = new_pad(["Ada", "Bne", "Cy"], TABLET)
    press(keeper, "Players", "Rename Bne")
    keeper.page.get_by_label("Name", exact=True).fill("Ben")
    press(keeper, "Save", "Remove Cy", "Remove", "Done")
    expect_standings(keeper, "– Ada 0", "– Ben 0")
    press(keeper, "Share")
    address = keeper.page.url
    expect(keeper.page.get_by_label("Link to this score pad")).to_have_value(address)
    press(keeper, "Done", "Throw away", "Throw it away")
    expect(keeper.button("Start scoring")).to_be_visible()
    keeper.page.goto(address)
    expect(keeper.page.get_by_role("alert")).to_contain_text("no score pad")


def test_the_builder_has_the_server_read_its_address_and_its_box(server, open_screen):
    screen = open_screen(f"{server.url}/builder?from=12&hand=(12,5)+double+five")
    expect(drawn(screen, "Longest, and most points")).to_have_count(2)
    box = screen.page.get_by_label("Or type your dominoes")
    box.fill("1. 5 3\n2. 3 blank")
    box.press("Enter")
    expect(drawn(screen, "Longest, and most points")).to_have_count(4)
    box.fill("112")
    box.press("Enter")
    expect(screen.page.get_by_role("alert")).to_contain_text("11-2 or 1-12")


def test_digits_and_domino_ends_repeat_but_the_tap_that_opens_them_types_nothing(new_pad):
    screen = new_pad(["Ada", "Ben"], PHONE)
    screen.tap_twice("Ada: Add score")
    expect(screen.page.get_by_label("Points", exact=True)).to_have_value("")
    screen.tap_twice("1")
    expect(screen.button("Save 11 points")).to_be_visible()
    screen.page.get_by_label("Tap in dominoes").check()
    screen.tap_twice("6")
    expect(screen.button("Save 12 points")).to_be_visible()


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves_the_pad(new_pad):
    screen = new_pad(["Ada", "Ben"], PHONE)
    page, address = screen.page, screen.page.url
    screen.tap("Players")
    screen.tap("Rename Ada")
    page.go_back()
    expect(page.get_by_role("dialog", name="Players")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.url == address
    page.go_back()
    expect(screen.button("Start scoring")).to_be_visible()
