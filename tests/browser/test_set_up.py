from playwright.sync_api import expect


def test_a_game_that_is_set_up_has_those_seats_and_is_played_out_in_table_view(server, open_screen):
    screen = open_screen(server.url)
    page = screen.page
    screen.tap(screen.link("Set up a game"))
    page.get_by_role("radio", name="3").check()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Name of player 2").fill("<b>Bo</b>")
    page.get_by_label("Level of player 3").select_option("Expert")
    page.get_by_label("Dominoes").select_option("Double-6")
    page.get_by_label("Rounds").select_option("1")
    page.get_by_label("Dealt to each").select_option("3")
    screen.tap("Start the game")
    expect(page.get_by_role("region", name="Players")).to_contain_text("<b>Bo</b>")
    while screen.act():
        pass
    view = page.request.get(page.url.replace("/t/", "/api/tables/")).json()
    assert view["rules"] == {"preset": "classic", "set": 6, "rounds": 1, "hand_size": 3}
    assert [(s["name"], s["bot"]) for s in view["seats"]] == [
        ("Ada", None),
        ("<b>Bo</b>", "planner"),
        ("Otto", "oracle"),
    ]
