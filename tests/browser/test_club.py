"""A club's first night, by taps, on the organizer's tablet, a member's phone and a TV."""

import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, TABLET_IN_A_BROWSER

SPREADSHEET = """Last name\tFirst name\tPhone
Lee\tAnn\t555-0101
Ray\tBob\t555-0102

Fox\tMary\t555-0103
Fox\tMary\t555-0104
"""


def start_a_club(ada):
    ada.tap(ada.link("Club"))
    ada.page.get_by_label("The club's name").fill("Tuesdays")
    ada.tap("Start the club")
    ada.tap(ada.link("Add members"))
    ada.page.get_by_role("textbox").fill(SPREADSHEET)
    ada.tap("Read the names")
    expect(ada.page.get_by_label("Name 4")).to_have_value("Mary Fox (2)")
    ada.page.get_by_label("Name 4").fill("Mary B. Fox")
    ada.tap("Add 4 members")


def tick(screen, *names):
    for name in names:
        screen.tap(screen.page.get_by_role("checkbox", name=name))


def test_a_night_goes_from_a_pasted_roster_to_the_standings_on_a_tv(server, open_screen):
    ada = open_screen(f"{server.url}/real-table", TABLET_IN_A_BROWSER)
    start_a_club(ada)
    ada.tap(ada.link("Start a night"))
    ada.tap("Seat them")
    expect(ada.page.get_by_role("alert")).to_have_text("Check at least two names.")
    ada.stop_timers()
    tick(ada, "Ann Lee", "Bob Ray")
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    ada.page.reload()
    ada.page.get_by_label("Somebody new").fill("Vi")
    ada.tap("Seat them")
    expect(ada.page.get_by_role("alert")).to_contain_text("Vi hasn't been added yet")
    ada.tap("Add as a guest")
    expect(ada.page.get_by_text("3 people came 1 table of 3")).to_be_visible()
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    ada.tap("Seat them")
    expect(ada.page.get_by_role("region", name="Table 1")).to_contain_text("Vi")

    tv, bob = open_screen(f"{ada.page.url}/tv"), open_screen(ada.page.url, PHONE)
    bob.tap("Pick my name")
    bob.tap(bob.page.get_by_role("radio", name="Bob Ray"))
    bob.tap("That's me")
    bob.tap(bob.link("Score pad"))
    ada.tap("Allow Bob Ray")
    expect(bob.page.get_by_role("button", name=re.compile(": Add score"))).to_have_count(1)
    # His Wi-Fi drops, and he comes back by the club's link.
    bob.page.route("**/rounds/*", lambda route: route.abort())
    for button in ("Bob Ray: Add score", "7", "Save 7 points"):
        bob.tap(button)
    bob.page.goto(ada.page.url)
    bob.page.unroute("**/rounds/*")
    expect(tv.page.get_by_role("listitem").first).to_have_text("1 Bob Ray Table 1 7.0")

    ada.tap("Add latecomers")
    ada.tap("Seat them")
    expect(ada.page.get_by_role("alert")).to_have_text("Check at least one name.")
    tick(ada, "Mary B. Fox")
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    ada.tap("Seat them")
    ada.tap("Bob Ray")
    ada.tap("Save")
    expect(ada.page.get_by_role("alert")).to_have_text("Choose what to change.")
    ada.tap(ada.page.get_by_role("radio", name="Is leaving early"))
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    ada.tap("Save")
    expect(ada.page.get_by_role("region", name="Table 1").get_by_role("listitem")).to_have_text(
        ["Ann Lee", "Bob Ray (left)", "Vi", "Mary B. Fox"]
    )


def test_a_mistyped_guest_can_be_taken_off_unless_a_night_has_them(server, open_screen):
    ada = open_screen(f"{server.url}/real-table", PHONE)
    start_a_club(ada)
    ada.tap(ada.link("Start a night"))
    for name in ("Vu", "Vi"):
        ada.page.get_by_label("Somebody new").fill(name)
        ada.tap("Add as a guest")
        expect(ada.page.get_by_role("checkbox", name=name)).to_be_checked()
    tick(ada, "Vu", "Ann Lee")
    ada.tap("Seat them")
    ada.tap(ada.link("Members"))
    for name in ("Vu", "Vi"):
        for button in (name, "Take off the roster", "Take off the roster"):
            ada.tap(button)
    expect(ada.page.get_by_role("alert")).to_contain_text("Vi has a seat on one of the nights")
    ada.tap("Cancel")
    expect(ada.page.get_by_role("heading", name="1 guest")).to_be_visible()
    expect(ada.button("Vu")).to_have_count(0)
