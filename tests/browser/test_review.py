"""The review, its replay and its puzzles, the history and the daily deal."""

import json
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from mexican_train import Game
from mexican_train.server.cookies import PLAYER_COOKIE
from tests.browser.driving import DESKTOP, PHONE, SIDEWAYS, SIZES, TABLET
from tests.releases.databases import restore_sqlite
from tests.releases.frozen import HERE, read
from tests.review.reviewing import LUCKY_BLUNDER, cut_short, finished, played_out, twice_the_blunder
from tests.serving import Server, eventually, player_key


def held(screen, whose):
    hand = screen.page.get_by_role("region", name=f"{whose} hand")
    return hand.get_by_role("img").evaluate_all("all => all.map(one => one.ariaLabel).join(' ')")


def says(screen, words):
    expect(screen.page.get_by_text(words).first).to_be_visible()


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_from_the_score_sheet_to_the_worst_moment_and_through_the_round(at_table, size):
    screen, _ = at_table(LUCKY_BLUNDER, size)
    page = screen.page
    screen.tap(screen.link("Review"))
    says(screen, re.compile(r"You won by 20\. .*ood luck saved"))
    screen.tap(screen.link("1: The 12-11 on the Mexican Train"))
    says(screen, "Your move cuts your chain from 5")
    expect(page.locator('[data-laid="mexican:0"]')).to_be_visible()
    screen.enter("Show a better move")
    expect(page.locator('[data-laid="0:0"] .ghost')).to_be_visible()
    expect(page.locator('[data-laid="mexican:0"]')).to_have_count(0)
    expect(page.get_by_role("region", name="Rosa's hand")).to_have_count(0)
    screen.enter("All hands")
    screen.enter("Show my move")
    says(screen, "Your move cuts your chain from 5")
    screen.enter("Later ›")
    says(screen, "Rosa played the 12-1 on her own train.")
    assert held(screen, "Rosa's") == "6-5 5-4 4-3 3-2 2-1"
    screen.enter("All hands")
    screen.enter("To the end")
    says(screen, "You went out. You scored 0 points.")
    page.keyboard.press("ArrowLeft")
    page.wait_for_url(re.compile("/0/1/8$"))
    page.reload()
    says(screen, "Rosa played the 4-3")
    assert held(screen, "Your") == "8-7"
    screen.enter(screen.link("Back"))
    says(screen, "How it went")


def test_a_replay_fits_every_screen_and_goes_on_to_the_next_round(server, open_screen):
    record = played_out(8, preset="deluxe", rounds=2, set=12)
    screen = open_screen(f"{server.url}/review/{server.stage(record).id}/0/1/9999")
    screen.tap("All hands")
    under_the_mouse = screen.page.get_by_role("button", name="All hands", pressed=True)
    filled = under_the_mouse.evaluate("button => getComputedStyle(button).borderTopColor")
    expect(under_the_mouse).to_have_css("background-color", filled)
    for size in SIZES:
        screen.resize(size)
        for control in (
            screen.link("Back"),
            screen.button("‹ Earlier"),
            screen.button("Next round"),
        ):
            expect(control).to_be_in_viewport(ratio=1)
        assert screen.trains.bounding_box()["height"] > 130
    screen.enter("Next round")
    expect(screen.page.locator(".facts")).to_contain_text("The deal")
    dealt = Game.from_record(cut_short(record, 0)).view(7)["hand"]
    assert sorted(held(screen, "Hazel's").lower().split()) == sorted(dealt)


def test_a_step_of_a_replay_outlasts_a_reload_that_comes_at_once(server, open_screen):
    screen = open_screen(f"{server.url}/review/{server.stage(LUCKY_BLUNDER).id}/0/1/1")
    expect(screen.button("Later ›")).to_be_visible()
    screen.stop_timers()
    screen.tap("Later ›")
    screen.page.reload()
    says(screen, "Rosa played the 12-1 on her own train.")


def test_a_round_in_play_is_not_shown(server, open_screen):
    seat = server.stage(cut_short(LUCKY_BLUNDER, 2))
    page = open_screen(f"{server.url}/review/{seat.id}/1/1/0").page
    expect(page.get_by_role("alert")).to_contain_text("only once it is over")


def test_a_mistake_is_dealt_back_and_each_new_choice_is_ranked(server, open_screen):
    screen = open_screen(f"{server.url}/review/{server.stage(LUCKY_BLUNDER).id}", PHONE)
    screen.tap(screen.link("Try again: 1 puzzle"))
    for train, verdict in (
        ("the Mexican Train", "That is what you played in the game. It ranks 2nd of your 2 moves."),
        ("your train", "That is the best move. It ranks 1st"),
    ):
        screen.tap("12-11")
        screen.tap(screen.page.locator(".prompt").get_by_label(f"Play on {train}"))
        expect(screen.page.locator(".answered > p")).to_contain_text(verdict)
        screen.tap("Finish" if train == "your train" else "Choose again")
    screen.page.reload()
    says(screen, "You solved 0 of 1 puzzle on the first try.")


def test_a_habit_leads_to_its_moments_the_two_plans_and_its_puzzles(server, open_screen):
    screen = open_screen(f"{server.url}/review/{server.stage(twice_the_blunder()).id}", PHONE)
    page = screen.page
    habit = page.locator("section", has_text="Breaking your chain")
    expect(habit).to_contain_text("You did this twice")
    screen.enter(habit.get_by_role("link", name="Round 1, move 1"))
    screen.enter("Why not another?")
    screen.enter(page.get_by_role("button", name="Played in the game"))
    plans = page.get_by_role("group", name="The two plans")
    expect(plans).to_contain_text(re.compile("on your train.*Chain of 4.*Mexican Train.*No chain"))
    says(screen, re.compile(r"It gives away about \d+ pips\. .*chain"))
    screen.resize(SIDEWAYS)
    expect(screen.button("Close")).to_be_in_viewport(ratio=1)
    screen.enter("Close")
    screen.enter(screen.link("Back"))
    screen.enter(screen.link("Practice this: 2 puzzles"))
    says(screen, "Puzzle 1 of 2")


def test_a_chain_that_was_ended_too_soon_is_a_puzzle_too(server, open_screen):
    hands = "12-11 11-10 10-9 9-8 8-7 7-6", "12-12 12-1 1-2 2-3 3-4 5-6"
    rosas = "".join(f"1 plays {domino} on 1, " for domino in ("12-1", "1-2", "2-3", "3-4"))
    record = finished(*hands, opening="chain", moves=f"{rosas}0 plays 12-11 on 0, 0 stops")
    screen = open_screen(f"{server.url}/review/{server.stage(record).id}/0/again")
    screen.tap("End my chain")
    says(screen, "That is what you played in the game.")
    screen.enter("Choose again")
    screen.enter("11-10")
    says(screen, "That is the best move.")


def test_a_game_is_downloaded_and_opened_from_its_file(server, open_screen, tmp_path):
    record = LUCKY_BLUNDER | {"players": ["Ada", "<b>Ben</b>"]}
    screen = open_screen(f"{server.url}/review/{server.stage(record).id}", TABLET)
    page = screen.page
    with page.expect_download() as download:
        screen.tap(screen.link("Download the game"))
    (tmp_path / "cut.json").write_text(json.dumps(record)[:200])
    page.goto(f"{server.url}/history")
    page.locator("[type=file]").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_role("alert")).to_contain_text("cut.json can't be opened as a game")
    page.locator("[type=file]").set_input_files(download.value.path())
    says(screen, "You won by 20.")
    page.get_by_label("Whose play").select_option(label="<b>Ben</b>")
    says(screen, "You lost by 20.")
    says(screen, "“You” are <b>Ben</b>")


def test_the_history_adds_up_the_games_that_are_chosen(server, own_server, open_screen):
    deluxe = played_out(preset="deluxe", rounds=1)
    stations = 2 + ("6-6" in deluxe["rounds"][0]["hands"][0])
    for record in (LUCKY_BLUNDER, LUCKY_BLUNDER, deluxe):
        own_server.stage_friends(record)
    screen = open_screen(f"{own_server.url}/healthz", PHONE)
    page = screen.page
    page.context.add_cookies(
        [{"name": PLAYER_COOKIE, "value": player_key(0), "url": own_server.url}]
    )
    page.goto(f"{own_server.url}/history")
    says(screen, "On your own (3)")
    page.get_by_label("Rules").select_option(label="Classic with house rules")
    figures = re.compile(r"Wins2 of 2 games\s*Points0\.0 a round\s*Given away\d\d\.\d pips a round")
    expect(page.locator(".tallied")).to_have_text(figures)
    expect(page.get_by_role("img", name="Chart")).to_be_visible()
    expect(page.get_by_role("row", name="Station").get_by_role("cell").first).to_have_text(
        f"{stations}"
    )
    says(screen, "You did this twice in 2 games")
    says(screen, "There is too little to go on.")
    game = screen.link("Won").last
    game.evaluate("link => link.scrollIntoView()")
    scrolled = page.evaluate("scrollY")
    screen.enter(game)
    says(screen, "How it went")
    page.go_back()
    expect(page.locator(".tallied")).to_have_text(figures)
    eventually(lambda: 0 < scrolled == page.evaluate("scrollY"), 20)
    page.get_by_role("radio", name="Assisted (0)").check()
    says(screen, "no game of this kind")
    screen.enter(screen.link("Try your mistakes again"))
    says(screen, "Puzzle 1 of")


def test_the_daily_deal_is_played_once_and_its_result_names_no_domino(
    server, own_server, open_screen
):
    screen = open_screen(f"{own_server.url}/daily", PHONE)
    page = screen.page
    expect(page.get_by_text("Today's par is")).to_be_visible(timeout=120_000)
    screen.tap("Play today's deal")
    expect(screen.hand).to_be_visible()
    expect(screen.button("Oracle")).to_have_count(0)
    table = page.url.replace("/t/", "/api/tables/")
    page.goto(f"{own_server.url}/daily")
    expect(screen.button("Continue")).to_be_visible()
    while not (view := page.request.get(table).json())["finished"]:
        if view["legal"]:
            page.request.post(f"{table}/moves", data={"seq": view["seq"], "move": view["legal"][0]})
        elif view["to_move"] is None:
            page.request.post(f"{table}/ready")
    screen.tap("Continue")
    screen.enter(screen.link("See your result"))
    says(screen, f"You scored {view['totals'][0]}, which is")
    result = re.compile(r"^Mexican Train, \w+ \d+, \d+\n\W+ (\d+ (over|under)|Even with) par$")
    expect(page.get_by_label("Your result")).to_have_value(result)


def test_each_pin_has_room_for_a_finger_and_a_whole_hand_is_in_sight(server, open_screen):
    record = played_out(4, set=12, rounds=3, seed=2)
    screen = open_screen(f"{server.url}/review/{server.stage(record).id}", SIZES[0])
    first_deal = cut_short(record | {"rounds": record["rounds"][:1]}, 0)
    pins = screen.page.locator(".pin")
    expect(screen.page.locator(".summing-up")).to_be_visible()
    expect(pins).to_have_count(6)
    for one, other in combinations([pin.bounding_box() for pin in pins.all()], 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) > 43
    screen.tap(screen.link("Step through the game"))
    hand = screen.page.get_by_role("region", name="Your hand").get_by_role("img")
    expect(hand).to_have_count(len(Game.from_record(first_deal).view(0)["hand"]))
    for domino in hand.all():
        expect(domino).to_be_in_viewport(ratio=0.99)


def test_a_review_that_the_first_release_stored_reads_as_it_did(open_screen, tmp_path):
    """Its reasons are only English. The words expected here are those of that release's page."""
    release = HERE / "bd63f6d"
    keys = read(release, "sqlite")["keys"]
    database = restore_sqlite(release / "sqlite.sql", tmp_path / "games.db")
    merit = "sheds 30 points now, while Ben is down to 3."
    with Server(tmp_path, database=database) as server:
        screen = open_screen(f"{server.url}/review/{keys['finished']}/0", TABLET)
        page = screen.page
        says(screen, "You won by 5. Your choices cost you more than good luck saved.")
        says(screen, "Cost 18")
        says(screen, "An earlier Oracle reviewed this game.")
        screen.tap(screen.link("Mistake in round 1"))
        remarks = page.locator(".remarks p > span")
        expect(remarks).to_have_text(
            f"Mistake It gave away about 5 points. The better move {merit}"
        )
        screen.enter("Show a better move")
        says(screen, "Better was Reverse.")
        expect(remarks).to_have_text(f"It saves about 5 points. It {merit}")
        screen.enter(screen.link("Back"))
        screen.enter(screen.link("Try again: 2 puzzles"))
        screen.enter("1-0")
        says(screen, "That is worse than what you played. It ranks 5th of your 5 moves.")
        moves = page.locator(".answered li")
        expect(moves.first).to_have_text(f"BestReverse The better move {merit}")
        expect(moves.nth(3)).to_have_text("MistakeThe 6-1 on your train Played in the game costs 5")
        screen.enter("Next puzzle")
        says(screen, "You made a slip here.")
        assert "Traceback" not in server.log
