"""The table's share of the window, and that nothing on it or under it is cut or covered.

Whole rounds are checked in `web/src/model/camera/tags.test.ts`. These tie that model to the page.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SIZES,
    TABLET,
    TABLET_IN_A_BROWSER,
    center,
    my_turn,
)
from tests.browser.table import among_friends, measure, with_settings
from tests.support import record_of

LONG_NAMES = ["Ada", "Grandma Josephine", "Bartholomew", "Great-Aunt Wilhelmina"]
LONG_NAMES += ["Grandma Guadalupe", "Uncle Christopher", "Maximiliano", "Mary Elizabeth"]
SPANISH = {"locale": "es-MX"}
# For four players and for eight, the least share of the window in Table View.
SHARES = {
    PHONE: (0.45, 0.45),
    SIDEWAYS: (0.53, 0.52),
    TABLET: (0.58, 0.58),
    TABLET_IN_A_BROWSER: (0.63, 0.63),
    DESKTOP: (0.66, 0.66),
}


def faults_at_every_size(screen, but=None):
    faults = []
    for size in SIZES:
        screen.resize(size)
        faults += [f"{size}: {fault}" for fault in measure(screen)["faults"]]
    return "\n".join(fault for fault in faults if not (but and fault.endswith(but)))


@pytest.mark.parametrize("players", [4, 8])
def test_with_a_whole_hand_dealt_the_table_has_its_share_of_the_window(server, at_table, players):
    record = my_turn(players, 0, lambda game: not game.view()["station_draws"])
    screen, _ = at_table(record, PHONE, **with_settings(server, layout="table", tips=False))
    shares = {}
    for size in SHARES:
        screen.resize(size)
        shares[size] = round(measure(screen)["share"], 2)
    print(shares)
    assert [size for size in SHARES if shares[size] < SHARES[size][players == 8]] == []


@pytest.mark.parametrize(("size", "options"), [("normal", SPANISH), ("largest", {})])
def test_late_in_a_round_of_eight_each_end_shows_once_and_no_name_is_cut(
    server, open_screen, size, options
):
    seat, *_ = server.stage_friends(my_turn(8, 95) | {"players": LONG_NAMES})
    settings = with_settings(server, layout="table", size=size, tips=False)
    screen = among_friends(seat, open_screen, PHONE, **settings, **options)
    expect(screen.page.locator(".chip .end").first).to_be_visible()
    assert faults_at_every_size(screen) == ""
    screen.resize((1180, 820))
    lines = "name => Math.round(name.clientHeight / parseFloat(getComputedStyle(name).fontSize))"
    assert screen.page.locator(".seat .name", has_text="Bartholomew").evaluate(lines) == 1
    screen.resize(TABLET_IN_A_BROWSER)
    for keys in (["+", "+"], ["ArrowLeft", "ArrowUp"]):
        for key in keys:
            screen.page.locator(".stage").press(key)
        screen.camera()
        seen = measure(screen)
        assert (seen["faults"], seen["ends"]) == ([], 9)
    expect(screen.page.locator(".chip")).not_to_have_count(0)
    screen.page.keyboard.press("v")
    expect(screen.page.locator(".lane")).to_have_count(9)
    assert faults_at_every_size(screen) == ""


def test_the_map_gives_way_to_an_end_that_is_dragged_under_it(at_table):
    screen, _ = at_table(my_turn(4, 55))
    screen.camera()
    overview, end = screen.button("Overview map"), screen.page.locator('.tag[data-train="1"] .end')
    start, goal = end.bounding_box(), overview.bounding_box()
    mouse = screen.page.mouse
    mouse.move(900, 200)
    mouse.down()
    mouse.move(900 + goal["x"] + 20 - start["x"], 200 + goal["y"] + 20 - start["y"], steps=3)
    mouse.up()
    expect(overview).to_be_hidden()
    expect(end).to_be_in_viewport(ratio=0.9999)  # The browser rounds its ratio.
    screen.tap("See all")
    expect(overview).to_be_visible()


@pytest.mark.parametrize("size", ["normal", "largest"])
def test_the_longest_prompts_are_whole_in_spanish(server, at_table, size):
    settings = with_settings(server, size=size, tips=False) | SPANISH
    moves = "0 plays 6-1 on 0, 1 plays 6-4 on 1"
    stuck = record_of("6-6 6-1 3-2 4-2", "6-4 5-5 3-3 0-0", boneyard="2-0", moves=moves)
    screen, _ = at_table(stuck, PHONE, **settings)
    expect(screen.page.locator(".prompt .gold")).to_be_visible()
    assert faults_at_every_size(screen) == ""
    before = screen.prompt.text_content()
    screen.page.locator('[data-held="4-2"]').tap(force=True)
    expect(screen.prompt).not_to_have_text(before)
    assert faults_at_every_size(screen) == ""

    chain = record_of("6-1 1-2 2-3 3-4", "6-5 5-4 4-4 5-5", preset="traditional")
    screen.page.goto(server.stage(chain).address)
    expect(screen.page.locator(".prompt button")).to_have_count(3)
    assert faults_at_every_size(screen) == ""

    def holds_skip(game):
        return sum(" skip " in move for move in game.legal_moves) == 7

    crowd = my_turn(8, 0, holds_skip, preset="deluxe") | {"players": LONG_NAMES}
    screen.page.goto(server.stage(crowd).address)
    screen.tap(screen.page.locator('[data-held="skip"]').first)
    expect(screen.page.locator(".prompt button")).to_have_count(7)
    # With so much to ask, the hand scrolls on a small phone.
    assert faults_at_every_size(screen, but="is cut off") == ""


def test_lanes_that_scroll_follow_the_play_even_above_a_trade_notice(server, open_screen):
    hands = "12-12 12-1 1-2", *(f"12-{n} {n}-{n} {n}-0" for n in range(2, 8)), "trade 12-8 8-8"
    moves = ", ".join(f"{seat} plays 12-{seat + 1} on {seat}" for seat in range(7))
    moves += ", 7 plays trade with 0 giving 8-8 taking 2-1"
    record = record_of(*hands, top=12, preset="deluxe", moves=moves + ", 0 draws, 0 passes")
    seats = server.stage_friends(record)
    screen = among_friends(seats[0], open_screen, SIZES[0])
    lanes = [screen.page.locator(f'.lane[data-train="{seat}"]') for seat in range(8)]
    expect(screen.page.get_by_role("region", name="changed hands")).to_be_visible()
    expect(lanes[7]).not_to_be_in_viewport()
    for seat in range(1, 7):
        assert seats[seat].move(f"{seat} plays {seat + 1}-0 on {seat}").status_code == 200
        expect(lanes[seat].locator("[data-laid]")).to_have_count(2)
        expect(lanes[seat]).to_be_in_viewport(ratio=0.99)
    expect(lanes[7]).to_be_in_viewport(ratio=0.99)


def test_a_hand_of_22_is_whole_on_a_phones_side_and_large_enough_for_a_finger(at_table):
    screen, _ = at_table(my_turn(2, 0, lambda game: len(game.view()["hand"]) == 22), SIDEWAYS)
    screen.frames(3)
    seen = measure(screen)
    assert (seen["faults"], seen["ends"]) == ([], 3)
    assert seen["smallestInHand"] >= 44


def test_a_tap_on_a_bot_whose_lane_has_no_room_for_its_level_shows_it(at_table):
    screen, _ = at_table(my_turn(8, 30), PHONE)
    expect(screen.page.locator(".level").first).to_be_hidden()
    screen.tap(screen.trains.get_by_text("Otto", exact=True))
    expect(screen.page.get_by_role("rowheader", name="Otto Casual")).to_be_visible()


def test_a_hand_of_45_leaves_every_lane_in_view_on_a_phone(server, at_table):
    record = my_turn(4, 0, hand_size=45, set=18)
    screen, _ = at_table(record, SIZES[0])
    for size in (SIZES[0], PHONE):
        screen.resize(size)
        assert measure(screen)["ends"] == 5


@pytest.mark.parametrize("options", [{}, SPANISH], ids=["English", "Spanish"])
def test_three_of_the_oracles_moves_fit_on_a_phone_in_a_chain_opening(at_table, options):
    hand = "12-1 1-2 2-12 12-3 3-4 4-12 12-5 5-6 6-7"
    others = "0-0 1-1 2-2 3-3 4-4 5-5 6-6 7-7 8-8"
    screen, _ = at_table(record_of(hand, others, top=12, preset="traditional"), PHONE, **options)
    screen.page.keyboard.press("o")
    expect(screen.page.locator(".why").get_by_role("img")).to_have_count(9)
    for whole in (screen.page.locator(".ranked").nth(2), screen.page.locator(".oracle .gold")):
        expect(whole).to_be_in_viewport(ratio=0.99)
    screen.page.locator('.lane[data-train="0"]').tap(trial=True)


def test_a_long_chain_leaves_room_for_the_oracles_second_move_on_a_tablet(at_table):
    hand = "12-12 12-1 1-2 2-3 3-4 4-5 5-6 6-7 7-8 8-9 9-10 10-11 12-0"
    others = " ".join(f"{number}-{number}" for number in range(12)) + " 2-0"
    screen, _ = at_table(record_of(hand, others, top=12), TABLET_IN_A_BROWSER)
    expect(screen.fitting).to_have_count(2)
    screen.tap("Oracle")
    expect(screen.page.locator(".best-badge")).to_be_visible()
    expect(screen.page.locator(".ranked").nth(1)).to_be_in_viewport(ratio=0.99)


def test_a_shared_phone_on_its_side_shows_the_whole_name_and_the_whole_hand(server, open_screen):
    screen = open_screen(f"{server.url}/new", SIDEWAYS, **SPANISH)
    expect(screen.button("Empezar la partida")).to_be_visible()
    seats = [{"name": "María Guadalupe"}, {"name": "Maximiliano"}]
    table = {"seats": seats, "rules": {"station": "placed", "hand_size": 15}}
    opened = screen.page.request.post(f"{server.url}/api/tables", data=table).json()
    screen.page.goto(f"{server.url}/t/{opened['id']}")
    show = screen.page.locator(".cover button")
    assert show.evaluate(
        "one => [one, ...one.children].every(part => part.scrollWidth <= part.clientWidth)"
    )
    # A slow second tap on "Look at my hand" must not land on somebody's name.
    look = screen.button("Ver mi mano")
    for size in (PHONE, TABLET_IN_A_BROWSER, SIDEWAYS):
        screen.resize(size)
        screen.page.touchscreen.tap(*(spot := center(look)))
        expect(look).to_have_attribute("aria-expanded", "true")
        screen.page.touchscreen.tap(*spot)
        expect(look).to_have_attribute("aria-expanded", "false")
    screen.tap(show)
    hand = screen.page.get_by_role("group", name="Tu mano")
    expect(hand.get_by_role("button")).to_have_count(15)
    screen.frames(3)
    assert hand.evaluate("hand => hand.scrollHeight - hand.clientHeight") == 0
