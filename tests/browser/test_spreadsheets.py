"""Excel splits a CSV file at its region's list separator, so the page must ask for that one."""

import pytest

from tests.support import record_of


def downloaded(screen, link):
    with screen.page.expect_download() as download:
        screen.tap(screen.link(link))
    return download.value.path().read_text("utf-8")


@pytest.mark.parametrize(("locale", "separator"), [("en-US", ","), ("de-DE", ";")])
def test_a_download_has_the_separator_of_the_players_region(server, open_screen, locale, separator):
    heading = f'\ufeff"Round"{separator}"Double"{separator}"Ada"'
    game = server.stage(record_of("6-6 6-1", "6-5 5-4", moves="0 plays 6-1 on 0"))
    screen = open_screen(f"{server.url}/review/{game.id}/0", locale=locale)
    assert downloaded(screen, "Download the scores").startswith(heading)
    screen.page.request.post(f"{server.url}/page/player")
    pad = screen.page.request.post(f"{server.url}/page/pads", data={"names": ["Ada", "Ben"]})
    screen.page.goto(f"{server.url}/pad/{pad.json()['id']}")
    assert downloaded(screen, "Save as a spreadsheet").startswith(heading)
