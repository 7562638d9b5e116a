from playwright.sync_api import expect

from tests.support import record_of


def test_each_preset_is_explained_in_its_own_words(server, open_screen):
    page = open_screen(f"{server.url}/how-to-play").page
    lessons = page.locator(".steps")
    expect(lessons).to_contain_text("your locomotive goes on")
    page.get_by_role("radio", name="Deluxe").check()
    expect(lessons.get_by_role("heading", level=3)).to_have_count(7)
    for word in ("station", "locomotive", "boneyard"):
        expect(lessons).not_to_contain_text(word)
    page.get_by_role("radio", name="Traditional").check()
    expect(lessons).to_contain_text("Open with a chain")


def test_a_tables_own_rules_are_explained_and_back_leads_to_the_table(server, open_screen):
    seat = server.stage(record_of("6-6 6-1 1-2", "6-5 5-4 4-2", doubles="free", double_blank=25))
    screen = open_screen(server.url)
    screen.page.goto(f"{seat.address}/how-to-play")
    for words in (
        "dealt 3 dominoes",
        "blank costs 25",
        "After 1 round,",
        "Nobody ever has to cover",
    ):
        expect(screen.page.get_by_role("main")).to_contain_text(words)
    screen.tap(screen.link("Back"))
    expect(screen.hand).to_be_visible()
