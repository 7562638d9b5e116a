import pytest
from playwright.sync_api import expect

from tests.browser.driving import TABLET, fits_twice, my_turn
from tests.browser.table import with_settings
from tests.support import record_of

LATE = my_turn(4, 55, fits_twice)
MOVING = {"reduced_motion": "no-preference"}


def test_a_drag_looks_around_and_the_wheel_zooms_about_the_pointer(at_table):
    screen, _ = at_table(LATE)
    mouse = screen.page.mouse
    x, y, zoom = screen.camera()
    mouse.move(700, 300)
    mouse.down()
    mouse.move(780, 340, steps=5)
    mouse.up()
    assert screen.camera() == pytest.approx([x + 80, y + 40, zoom], abs=0.5)
    mouse.move(round(x + 80), round(y + 40))
    mouse.wheel(0, -300)
    *hub, closer = screen.camera()
    assert hub == pytest.approx([x + 80, y + 40], abs=1)
    assert closer > 1.4 * zoom


def test_a_finger_drags_two_zoom_about_their_middle_and_a_fling_coasts_on(at_table):
    screen, _ = at_table(LATE, TABLET, **MOVING)
    x, y, zoom = screen.camera()
    screen.fingers([(400, 400), (340, 450)])
    x, y = x - 60, y + 50
    assert screen.camera() == pytest.approx([x, y, zoom], abs=0.5)
    screen.fingers([(360, 400), (310, 400)], [(460, 400), (510, 400)])
    x, y = 410 + 2 * (x - 410), 400 + 2 * (y - 400)
    assert screen.camera() == pytest.approx([x, y, 2 * zoom], abs=1)
    screen.fingers([(500, 400), (400, 400)], fling=True)
    assert screen.camera()[0] < x - 180


def test_one_button_brings_the_whole_table_back_and_keys_steer_too(at_table):
    screen, _ = at_table(LATE)
    screen.tap("See all")
    whole = screen.camera()
    screen.tap("Zoom in")
    screen.trains.press("+")
    x, y, zoom = screen.camera()
    assert zoom > 1.7 * whole[2]
    screen.trains.press("ArrowLeft")
    assert screen.camera() == pytest.approx([x + 120, y, zoom], abs=0.5)
    expect(screen.page.locator(".chip")).not_to_have_count(0)
    screen.tap("See all")
    assert screen.camera() == pytest.approx(whole, abs=0.5)
    expect(screen.page.locator(".chip")).to_have_count(0)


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


ZOOM_IN = """(table, domino) => {
    const at = {clientX: 800, clientY: 90, deltaY: -900, bubbles: true, cancelable: true};
    table.dispatchEvent(new WheelEvent("wheel", at));
    domino?.click();
}"""


@pytest.mark.parametrize("at_once", [False, True])
def test_the_camera_glides_to_where_play_happens(at_table, at_once):
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    screen, _ = at_table(
        record_of("6-6 6-1 1-1 1-2 3-3", "6-5 5-4 4-2 4-4 0-0", moves=moves), **MOVING
    )
    screen.trains.evaluate(ZOOM_IN, screen.button("1-1").element_handle() if at_once else None)
    if not at_once:
        expect(screen.page.locator('.chip[data-train="0"] .end')).to_be_visible()
        screen.tap("1-1")
    expect(screen.button("1-1")).to_have_count(0)
    screen.camera()
    expect(screen.page.locator(".tag .end.double")).to_be_in_viewport(ratio=1)


def test_labels_lie_in_the_same_places_however_late_their_font_comes(server, at_table):
    # Each tip shows only once, so with tips the table would be of another height after a reload.
    screen, _ = at_table(my_turn(4, 4), **with_settings(server, tips=False))
    page, waiting = screen.page, []

    def labels():
        screen.camera()
        return page.locator(".tag *").evaluate_all("all => all.map(one => one.style.cssText)")

    page.evaluate("document.fonts.ready.then(() => {})")
    usual = labels()
    page.route("**/figtree*.woff2", lambda route: waiting.append(route))
    with page.expect_request("**/figtree*.woff2"):
        page.reload(wait_until="domcontentloaded")
    assert labels() != usual
    waiting.pop().continue_()
    page.evaluate("document.fonts.ready.then(() => {})")
    assert labels() == usual
