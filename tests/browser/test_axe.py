import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, fits_twice, my_turn, serious_faults
from tests.support import record_of, stored_record


@pytest.mark.parametrize("path", ["/", "/new", "/how-to-play"])
def test_axe_finds_nothing_serious_on_the_pages(server, open_screen, path):
    page = open_screen(server.url + path).page
    page.wait_for_load_state("networkidle")
    assert serious_faults(page) == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_axe_finds_nothing_serious_at_the_table(at_table, size):
    screen, _ = at_table(my_turn(4, 55, fits_twice), size)
    screen.tap(screen.fitting)
    assert serious_faults(screen.page) == []
    screen.tap("Oracle")
    expect(screen.page.get_by_text("The first")).to_be_visible()
    assert serious_faults(screen.page) == []
    screen.tap(screen.button("Why not this one?").first)
    assert serious_faults(screen.page) == []
    screen.tap("Back to the moves")
    screen.tap("Menu")
    assert serious_faults(screen.page) == []
    ending, _ = at_table(stored_record("classic-4-players"), size)
    expect(ending.button("Rematch")).to_be_visible()
    assert serious_faults(ending.page) == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_axe_finds_nothing_serious_among_the_word_dominoes(at_table, size):
    moves = "0 plays 6-1 on 0, 1 plays reverse, 0 plays 1-2 on 0, 1 plays derail taking 5-4 3-3"
    record = record_of(
        "6-6 6-1 1-2 wild 3-3", "reverse derail 5-4 4-4 0-0", preset="deluxe", moves=moves
    )
    screen, _ = at_table(record, size)
    assert serious_faults(screen.page) == []
    screen.tap(screen.word("Wild"))
    expect(screen.button("Wild as 2-0")).to_be_visible()
    assert serious_faults(screen.page) == []
