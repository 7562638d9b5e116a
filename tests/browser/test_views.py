from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, TABLET
from tests.support import ROOT, missing, random_turns, record_of, stored_record


def my_turn(players, after, wanted=lambda _: True):
    games = (game for seed in range(100) for game in random_turns(players, {}, seed))
    return next(
        g for g in games if g.to_move == 0 and len(g.view()["moves"]) >= after and wanted(g)
    ).record()


def fits_twice(game):
    return (
        len(game.legal_moves)
        == 2
        == 2 * len({frozenset(m.split()[2].split("-")) for m in game.legal_moves})
    )


LATE = my_turn(4, 55, fits_twice)


def test_a_drag_looks_around_and_the_wheel_zooms_about_the_pointer(at_table):
    screen, _ = at_table(LATE)
    mouse, stage = screen.page.mouse, screen.trains.bounding_box()
    x, y, zoom = screen.camera()
    mouse.move(700, 300)
    mouse.down()
    mouse.move(780, 340, steps=5)
    mouse.up()
    assert screen.camera() == pytest.approx([x + 80, y + 40, zoom])
    mouse.move(round(stage["x"] + x + 80), round(stage["y"] + y + 40))
    mouse.wheel(0, -300)
    screen.page.wait_for_timeout(200)
    *hub, closer = screen.camera()
    assert hub == pytest.approx([x + 80, y + 40], abs=1)
    assert closer > 1.4 * zoom


def test_a_finger_drags_and_two_pinch(at_table):
    screen, _ = at_table(LATE, TABLET)
    x, y, zoom = screen.camera()
    screen.fingers([(400, 400), (340, 450)])
    assert screen.camera() == pytest.approx([x - 60, y + 50, zoom])
    screen.fingers([(360, 400), (310, 400)], [(460, 400), (510, 400)])
    assert screen.camera()[2] == pytest.approx(2 * zoom)


def test_a_tap_on_the_overview_map_jumps_there(at_table):
    screen, _ = at_table(LATE, TABLET)
    overview = screen.button("Overview map")
    side = overview.bounding_box()["width"]
    hubs = []
    for share in (0.2, 0.8):
        overview.tap(position={"x": share * side, "y": share * side})
        hubs.append(screen.camera())
    assert hubs[0][0] > hubs[1][0] + 300
    assert hubs[0][1] > hubs[1][1] + 300


def test_an_end_out_of_view_is_a_chip_that_can_be_played_on(at_table):
    screen, seat = at_table(LATE, TABLET)
    screen.tap(screen.fitting)
    screen.camera()
    screen.fingers([(390, 400), (200, 400)], [(430, 400), (620, 400)])
    screen.tap(screen.page.locator(".chip").get_by_role("button").first)
    expect(screen.offers).to_have_count(0)
    assert len(seat.view()["moves"]) > len(LATE["rounds"][0]["moves"])


def test_the_camera_glides_to_where_play_happens(at_table):
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    screen, _ = at_table(record_of("6-6 6-1 1-1 1-2 3-3", "6-5 5-4 4-2 4-4 0-0", moves=moves))
    screen.page.mouse.move(800, 90)
    screen.page.mouse.wheel(0, -900)
    end = screen.page.locator(".socket").first
    expect(end).not_to_be_in_viewport()
    screen.tap("1-1")
    expect(screen.page.locator(".tag .end.double")).to_be_in_viewport(ratio=1)


def test_the_overview_map_never_hides_the_end_that_you_must_play_on(at_table):
    for after in range(30, 70, 8):
        screen, _ = at_table(
            my_turn(4, after, lambda g: g.view()["open_double"] == "1"), (1180, 820)
        )
        expect(screen.page.locator(".tag .end.double")).to_be_in_viewport(ratio=1)
        overview = screen.button("Overview map").bounding_box()
        double = screen.page.locator('[data-laid^="1:"]').last.bounding_box()
        beside = double["x"] > overview["x"] + overview["width"]
        assert beside or double["y"] + double["height"] < overview["y"]


def test_lanes_are_the_default_on_a_phone_with_every_end_at_the_right(at_table):
    screen, _ = at_table(LATE, PHONE)
    lanes = screen.page.locator(".lane")
    expect(lanes.locator(".name")).to_have_text(
        ["Your train", "Mexican Train", "Rosa", "Otto", "June"]
    )
    ends = [end.bounding_box() for end in lanes.locator(".end").all()]
    (right,) = {end["x"] + end["width"] for end in ends}
    assert right > PHONE[0] - 20
    switch = screen.button("Table View").bounding_box()
    assert switch["y"] < 20
    assert switch["x"] + switch["width"] > PHONE[0] - 20
    screen.tap("Table View")
    expect(screen.button("Overview map")).to_be_visible()
    screen.tap("Lane View")
    expect(lanes).to_have_count(5)


@pytest.mark.parametrize("size", [(360, 640), PHONE, (844, 390), TABLET, (1180, 820), DESKTOP])
def test_a_dealt_hand_and_the_controls_are_all_in_view(at_table, size):
    screen, _ = at_table(my_turn(4, 0, lambda game: len(game.view()["hand"]) == 15), size)
    for button in screen.page.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=0.99)
    box = screen.hand.get_by_role("button").first.bounding_box()
    assert min(box["width"], box["height"]) >= (44 if size[1] > 700 else 36)


@pytest.mark.parametrize("players", range(2, 9))
def test_nothing_on_the_table_overlaps_and_no_domino_moves(server, open_screen, players):
    check = (Path(__file__).parent / "layout_faults.js").read_text().rstrip(";\n")
    assert open_screen(server.url).page.evaluate(check, players) == []


def serious_faults(page):
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.exists():
        missing("axe-core", "run npm install")
    page.evaluate(axe.read_text())
    found = page.evaluate("axe.run()")["violations"]
    return [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("path", ["/", "/new", "/how-to-play"])
def test_axe_finds_nothing_serious_on_the_pages(server, open_screen, path):
    page = open_screen(server.url + path).page
    page.wait_for_load_state("networkidle")
    assert serious_faults(page) == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_axe_finds_nothing_serious_at_the_table(at_table, size):
    screen, _ = at_table(LATE, size, reduced_motion="reduce")
    screen.tap(screen.fitting)
    assert serious_faults(screen.page) == []
    screen.tap("Oracle")
    expect(screen.page.get_by_text("The first")).to_be_visible()
    assert serious_faults(screen.page) == []
    screen.tap("Menu")
    assert serious_faults(screen.page) == []
    ending, _ = at_table(stored_record("classic-4-players"), size, reduced_motion="reduce")
    expect(ending.button("Rematch")).to_be_visible()
    assert serious_faults(ending.page) == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_axe_finds_nothing_serious_among_the_word_dominoes(at_table, size):
    moves = "0 plays 6-1 on 0, 1 plays reverse, 0 plays 1-2 on 0, 1 plays derail taking 5-4 3-3"
    record = record_of(
        "6-6 6-1 1-2 wild 3-3", "reverse derail 5-4 4-4 0-0", preset="deluxe", moves=moves
    )
    screen, _ = at_table(record, size, reduced_motion="reduce")
    assert serious_faults(screen.page) == []
    screen.tap(screen.word("Wild"))
    expect(screen.button("Wild as 2-0")).to_be_visible()
    assert serious_faults(screen.page) == []
