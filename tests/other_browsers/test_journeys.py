"""The main journeys in WebKit, which is Safari's engine, and in Firefox."""

import re

from selenium.webdriver import ActionChains, Keys

from tests.browser.driving import fits_twice, my_turn
from tests.browser.photos import as_a_camera_saves
from tests.other_browsers.launching import BROWSERS
from tests.other_browsers.window import PHONE
from tests.review.reviewing import LUCKY_BLUNDER
from tests.support import ROOT, record_of
from training.photos.samples import photo_of

SCREEN_FAULTS = (ROOT / "tests" / "browser" / "screen_faults.js").read_text()
OFFER = re.compile("^Play on")
# A domino that doesn't fit is disabled, so it is never found.
NEXT_STEP = re.compile(r"^(Play on.*|Draw|Pass|\d+-\d+.*)$")
DOMINO = re.compile(r"^\d+-\d+")


def view_of(window):
    path = window.browser.current_url.replace("/t/", "/api/tables/")
    return window.run("path => fetch(path).then(reply => reply.json())", path)


def step(window):
    """Taps what the table asks for, if it asks for anything."""
    window.pause()  # First, since a button that is found now may be another one by then.
    if control := window.look_for(OFFER) or window.look_for(NEXT_STEP):
        window.click(control)


def test_from_the_first_page_a_round_is_played_through_a_sheet_and_a_reload(open_window, kind):
    ada = open_window(kind)
    # Play repeats the last game, and a short round shows as much as a long one.
    ada.go("/new?rules=set-6.hand_size-4.station-placed.classic")
    ada.tap("2", "radio")
    ada.tap("Start the game")
    ada.held()
    ada.go("/")
    ada.tap("Play")
    ada.tap("Menu")
    ada.tap("Fast", "radio")
    table = ada.browser.current_url
    ada.browser.back()
    ada.until(lambda: not ada.sheet(), "Back closing the menu")
    assert ada.browser.current_url == table

    ada.find("button", NEXT_STEP)
    held = ada.held()
    ada.reload()
    assert ada.held() == held

    ada.until(lambda: ada.sheet() or step(ada), "the end of the round", seconds=200)
    view = view_of(ada)
    ada.sees(re.compile(rf"\b{max(view['totals'])}\b"))
    ada.tap("Next round")
    ada.sees("Round 2 of 7")


def test_the_oracles_move_is_shown_and_played(server, open_window, kind):
    ada, seat = open_window(kind), server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-4"))
    ada.go(seat.address)
    ada.tap("Oracle")
    ada.tap(re.compile("your train"))
    ada.tap("Make this move")
    ada.until(lambda: "0 plays 6-1 on 0" in seat.view()["moves"], "the move")


def test_a_crowded_table_fits_and_is_panned_and_played_by_keyboard(server, open_window, kind):
    ada, seat = open_window(kind), server.stage(my_turn(4, 55, fits_twice))
    ada.go(seat.address)
    ada.held()
    assert ada.run(SCREEN_FAULTS)["faults"] == []
    hub = ada.browser.find_element("css selector", ".hub .well")
    before = hub.rect["x"]
    ActionChains(ada.browser).drag_and_drop_by_offset(hub, 80, 0).perform()
    ada.until(lambda: hub.rect["x"] > before + 40, "the table following the mouse")

    ada.resize(PHONE)
    ada.find("button", "Table View")
    assert ada.run(SCREEN_FAULTS)["faults"] == []

    seq = seat.view()["seq"]
    ada.reload()
    fitting = ada.find("button", DOMINO).accessible_name
    ada.tab_to(DOMINO)
    ada.until(lambda: ada.is_focused(fitting) or ada.press(Keys.RIGHT), "the domino that fits")
    ada.press(Keys.ENTER)
    ada.until(lambda: ada.is_focused(OFFER), "the focus on a train")
    ada.press(Keys.ENTER)
    ada.until(lambda: seat.view()["seq"] > seq, "the move")


def test_a_game_is_reviewed_and_its_worst_moment_replayed(server, open_window, kind):
    ada = open_window(kind, PHONE)
    ada.go(server.stage(LUCKY_BLUNDER).address)
    ada.tap("Review", "link")
    ada.sees("You won by 20.")
    ada.tap(re.compile("^1: The 12-11"), "link")
    ada.sees("Your move cuts your chain from 5")
    ada.tap("Later ›")
    ada.sees("Rosa played the 12-1")
    ada.browser.back()
    ada.sees("How it went")


def test_two_people_in_different_browsers_play_at_one_table(open_window, kind):
    (other,) = set(BROWSERS) - {kind}
    ada, ben = open_window(kind), open_window(other, PHONE)
    ada.go("/new?friends")
    ada.write("Your name", "Ada")
    ada.press(Keys.ENTER)
    ben.go(ada.find("textbox", "Link to this table").get_property("value"))
    ben.write("Your name", "Ben")
    ben.tap("Sit down")
    ada.tap("Start the game")
    assert set(ada.held()).isdisjoint(ben.held())

    def each_has_moved():
        step(ada)
        step(ben)
        return {move[0] for move in view_of(ada)["moves"][1:]} == {"0", "1"}

    ada.until(each_has_moved, "a move by each")
    ada.tap("Friends")
    ada.tap("Hello!")
    ben.sees("Hello!")


def test_a_round_is_scored_on_the_pad_and_is_still_there_after_a_reload(open_window, kind):
    ada = open_window(kind, PHONE)
    ada.go("/pad")
    ada.write("Name of player 1", "Ada")
    ada.write("Name of player 2", "Ben")
    for name in ("Start scoring", "Ada: Add score", "4", "7", "Save 47 points", "Ben: Add score"):
        ada.tap(name)
    ada.tap("Tap in dominoes", "radio")
    for name in ("12", "5", "Save 17 points"):
        ada.tap(name)
    ada.sees("Ben leads by 30 points.")
    ada.reload()
    ada.sees("Ben leads by 30 points.")


def test_spanish_is_chosen_on_the_first_page_and_lasts(server, open_window, kind):
    ada, seat = open_window(kind, PHONE), server.stage(record_of("6-6 6-1", "6-5 5-4"))
    ada.go("/")
    ada.tap("Español")
    ada.find("button", "Jugar")
    ada.go(seat.address)
    assert ada.run("() => document.documentElement.lang") == "es-MX"
    ada.tap(DOMINO)
    ada.tap(re.compile("^Tirar en"))
    ada.find("button", "Revancha")


def test_a_photo_is_turned_upright_and_counted(open_window, kind, tmp_path):
    photo, shape = as_a_camera_saves(photo_of(["12-5", "5-3"]))
    (tmp_path / "hand.jpg").write_bytes(photo)
    ada = open_window(kind)
    ada.go("/builder")
    ada.tap("Count from a photo")
    ada.find("button", "Choose a photo")
    ada.browser.find_elements("css selector", "[type=file]")[-1].send_keys(f"{tmp_path}/hand.jpg")
    ada.sees("2 dominoes, 25 points")
    canvas = ada.browser.find_element("tag name", "canvas")
    width, height = ada.run("one => [one.width, one.height]", canvas)
    assert abs(width / height - shape) < 0.01
    ada.tap("Use these dominoes")
    ada.sees("Tap a domino to take it out.")
