import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE
from tests.browser.table import my_moves, record_prompts, with_settings
from tests.serving import eventually
from tests.support import record_of

CHOICE = record_of("6-6 6-1 1-2 3-3 1-1", "6-5 5-4 4-2 4-4 0-0")
ONE_PLACE = record_of(
    "6-6 6-1 1-2 3-3 1-1", "6-5 5-4 4-2 4-4 0-0", moves="0 plays 6-1 on 0, 1 plays 6-5 on 1"
)
STUCK = record_of("6-6 1-2 3-3", "6-5 5-4 4-2", boneyard="2-2")


def test_one_tap_starts_thirteen_rounds_that_end_with_a_winner_and_a_rematch(server, open_screen):
    screen = open_screen(server.url, PHONE, **with_settings(server, autoDraw=True, sound="off"))
    page = screen.page
    # The page's timers run a hundred times faster, or the bots' pace would make this half an hour.
    page.add_init_script("""
        const [wait, now] = [setTimeout, performance.now.bind(performance)];
        window.setTimeout = (work, ms) => wait(work, ms > 5000 ? ms : ms / 100);
        performance.now = () => now() * 100;
    """)
    page.reload()
    screen.tap("Play")
    page.wait_for_url(re.compile("/t/"))
    address = page.url
    wanted = page.get_by_role("button", name=re.compile("^(Next round|Rematch)$")).or_(
        screen.fitting
    )
    while wanted.first.text_content().strip() != "Rematch":
        seq = page.locator(".game").get_attribute("data-seq")
        moved_on = page.locator(f'.game:not([data-seq="{seq}"])')
        wanted.first.tap()
        moved_on.or_(screen.offers).first.wait_for()
        if screen.offers.count():
            screen.offers.last.tap()
            moved_on.wait_for()
    view = page.request.get(address.replace("/t/", "/api/tables/")).json()
    assert (len(view["scores"]), len(view["players"])) == (13, 4)
    expect(page.get_by_role("dialog").get_by_role("heading")).to_contain_text("win")
    expect(page.locator(".standings .total")).to_have_text([str(n) for n in sorted(view["totals"])])
    screen.tap("Rematch")
    expect(page.get_by_text("Round 1 of 13")).to_be_visible()
    assert page.url != address


def test_a_domino_that_fits_one_train_is_played_at_once(at_table):
    screen, seat = at_table(ONE_PLACE)
    expect(screen.fitting).to_have_count(2)
    expect(screen.button("Draw").or_(screen.button("Pass"))).to_have_count(0)
    screen.tap("1-1")
    expect(screen.prompt).to_contain_text("Cover the double 1")
    expect(screen.trains.locator(".end.double")).to_have_count(1)
    assert my_moves(seat)[-1] == "0 plays 1-1 on 0"


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
@pytest.mark.parametrize(
    "name", ["Play on the Mexican Train", "Play on the Mexican Train, at its 6"]
)
def test_a_domino_that_fits_several_goes_by_a_button_or_a_tag(at_table, size, name):
    screen, seat = at_table(CHOICE, size)
    screen.tap("6-1")
    expect(screen.offers).to_have_count(4)
    screen.tap(name)
    expect(screen.button("6-1")).to_have_count(0)
    assert my_moves(seat) == ["0 plays 6-1 on mexican"]


def test_a_second_tap_puts_the_domino_back_and_one_that_does_not_fit_says_why(at_table):
    screen, seat = at_table(CHOICE)
    screen.tap("6-1")
    screen.tap("6-1")
    expect(screen.offers).to_have_count(0)
    expect(screen.button("3-3")).to_have_attribute("aria-disabled", "true")
    screen.button("3-3").click(force=True)
    expect(screen.prompt).to_contain_text("The 3-3 has no 6.")
    assert my_moves(seat) == []


def test_a_double_tap_on_a_domino_makes_one_move(at_table):
    # Were the hand to close up, the cover would slide under the finger.
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    screen, seat = at_table(record_of("6-6 6-1 1-1 1-2 3-3", "6-5 5-4 4-2 4-4 0-0", moves=moves))
    cover = screen.button("2-1").bounding_box()
    screen.tap_twice("1-1")
    expect(screen.prompt).to_contain_text("Cover the double 1")
    assert screen.button("2-1").bounding_box() == cover
    assert my_moves(seat)[1:] == ["0 plays 1-1 on 0"]


def test_a_double_tap_on_a_sheet_does_not_reach_the_hand_beneath(at_table):
    screen, _ = at_table(CHOICE, (360, 640))
    domino = screen.button("6-1").bounding_box()
    screen.tap("Oracle")
    expect(screen.button("Close")).to_be_visible()
    screen.page.evaluate(
        "box => Object.assign(document.querySelector('.oracle header button').style, box)",
        {"position": "fixed", "left": f"{domino['x']}px", "top": f"{domino['y']}px"},
    )
    screen.tap_twice("Close")
    expect(screen.button("Close")).to_have_count(0)
    expect(screen.prompt).to_contain_text("Your turn")


def test_draw_and_pass_are_offered_in_turn_and_a_double_tap_only_draws(at_table):
    screen, seat = at_table(STUCK)
    expect(screen.prompt).to_contain_text("Nothing fits. Draw a domino.")
    expect(screen.button("Pass")).to_have_count(0)
    screen.tap_twice("Draw")
    expect(screen.button("Pass")).to_be_visible()
    expect(screen.button("Draw")).to_have_count(0)
    expect(screen.prompt).to_contain_text("The 2-2 doesn't fit")
    assert my_moves(seat) == ["0 draws"]
    screen.tap("Pass")
    expect(screen.page.get_by_role("img", name="Open to everyone")).to_have_count(1)


def test_the_drawing_for_the_station_is_shown_and_needs_no_tap(at_table):
    record = record_of("6-6 6-1", "6-5 5-4", moves="0 plays 6-1 on 0", rounds=7)
    screen, seat = at_table(record)
    said = record_prompts(screen)
    screen.tap("Next round")
    expect(screen.page.get_by_text("Round 2 of 7")).to_be_visible()
    assert seat.view()["station_draws"]
    # A bot's move may follow at any moment, so it is what was said that counts.
    eventually(lambda: "drew the 5-5 and placed it" in said())
    assert "Nobody was dealt the 5-5. Everyone draws until it turns up." in said()


def test_the_score_sheet_turns_hands_up_and_ranks_totals_as_numbers(at_table):
    hands = "12-12 12-1 1-1", "12-2 12-11 0-0", "12-3 5-0 4-1", "12-4 4-0 3-2"
    moves = "".join(f"{n} plays 12-{n + 1} on {n}, " for n in range(4)) + "0 plays 1-1 on 0"
    screen, _ = at_table(record_of(*hands, top=12, rounds=2, moves=moves))
    sheet = screen.page.get_by_role("dialog", name="You went out")
    expect(sheet.locator(".total")).to_have_text(["0", "9", "10", "73"])
    expect(sheet.get_by_role("img")).to_have_count(6)
    screen.tap("See the table")
    screen.tap("Next round")
    expect(screen.page.get_by_text("Round 2 of 2")).to_be_visible()


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_oracle_ranks_the_moves_gives_its_proofs_and_plays_the_one_you_pick(at_table, size):
    moves = "0 plays 6-1 on mexican, 1 draws, 1 passes"
    screen, seat = at_table(
        record_of("6-6 6-1 1-2 6-3 3-3", "4-4 5-4 3-2 2-2 5-5", moves=moves), size
    )
    screen.tap("Oracle")
    panel = screen.page.get_by_role("region", name="The Oracle")
    expect(panel.get_by_role("status")).to_contain_text("The first")
    expect(panel).to_contain_text(re.compile(r"Tried each move [\d,]{5,} times"))
    rows = panel.get_by_role("listitem")
    expect(rows.first).to_contain_text("Best")
    figures = [
        float(pips) for pips in re.findall(r"You keep about ([\d.]+) pip", panel.inner_text())
    ]
    assert (len(figures), figures) == (3, sorted(figures))
    expect(rows.last).to_be_in_viewport(ratio=0.99)
    screen.tap("1 clue")
    expect(screen.page.get_by_role("dialog")).to_contain_text("Rosa had no 1 or 6 when she drew.")
    screen.tap("Back to the moves")
    screen.tap(panel.get_by_role("button", name=re.compile(r"6-3 on Rosa's train .*You go out: ")))
    expect(screen.trains.locator('[data-laid="1:0"] .ghost')).to_be_in_viewport()
    expect(screen.button("Make this move")).to_be_in_viewport(ratio=1)
    screen.tap("Make this move")
    expect(screen.button("6-3")).to_have_count(0)
    assert my_moves(seat)[-1] == "0 plays 6-3 on 1"
    if size == PHONE:
        expect(panel).to_have_count(0)
    else:
        expect(screen.prompt).to_contain_text("Rosa played")
        expect(panel.locator(".ranked")).to_have_count(len(seat.view()["legal"]))


def test_the_oracle_says_why_not_and_sets_the_two_plans_side_by_side(at_table):
    screen, _ = at_table(record_of("6-6 6-1 1-2 2-3 3-4", "6-5 5-4 4-4 5-5 0-0"), PHONE)
    screen.tap("Oracle")
    expect(screen.page.locator(".verdict")).to_contain_text("The first leaves you the fewest")
    screen.tap("Why not this one?")
    sheet = screen.page.get_by_role("dialog", name="Why not this one?")
    expect(sheet).to_contain_text("It cuts your chain from 4 to 0 and strands the 4-3, 3-2 and 2-1")
    best, other = sheet.locator(".plan").all()
    expect(best).to_contain_text(re.compile("on your train.*Chain of 3.*No spares"))
    expect(other).to_contain_text(re.compile("on the Mexican Train.*No chain.*3 spares"))
    expect(other.get_by_role("img", name="which the other plan has in its chain")).to_have_count(3)


def test_in_a_chain_opening_the_oracle_shows_the_whole_chain_and_one_tap_lays_it(at_table):
    record = record_of("6-1 1-2 2-3 3-4", "6-5 5-4 4-4 5-5", preset="traditional")
    screen, seat = at_table(record, PHONE)
    screen.tap("Oracle")
    expect(screen.page.locator(".why").get_by_role("img")).to_have_count(4)
    screen.tap("Lay this chain of 4")
    chain = [f"0 plays {domino} on 0" for domino in ("6-1", "1-2", "2-3", "3-4")]
    assert eventually(lambda: my_moves(seat)) == chain


def test_the_oracle_says_when_the_leaders_are_too_close_to_call(at_table):
    screen, _ = at_table(record_of("6-6 6-1", "6-5 3-2"))
    screen.tap("Oracle")
    expect(screen.page.get_by_text("The first two are too close to call.")).to_be_visible()
