from playwright.sync_api import expect

from mexican_train.storage.damage import DAMAGED
from tests.damaging import execute, put_nul_in_an_event
from tests.support import record_of

STUCK = record_of("6-6 1-2 5-5 3-3", "6-5 5-4 4-2 4-4", boneyard="2-2")


def test_a_player_is_told_of_damage_and_is_not_left_reconnecting(own_server, open_screen):
    damaged, sound = own_server.stage(STUCK), own_server.stage(STUCK)
    put_nul_in_an_event(damaged)
    screen = open_screen(damaged.address)
    for address in (damaged.address, f"{own_server.url}/tv/{damaged.id}", own_server.url):
        screen.page.goto(address)
        expect(screen.page.get_by_text(DAMAGED)).to_be_visible()
    screen.page.goto(sound.address)
    screen.tap("Draw")
    expect(screen.button("Pass")).to_be_visible()
    execute(own_server.database, "ALTER TABLE events RENAME TO lost")
    screen.tap("Pass")
    expect(screen.page.get_by_role("heading", name="This game can't go on")).to_be_visible()
    expect(screen.page.get_by_text(DAMAGED)).to_be_visible()
    assert (own_server.log.count("is damaged"), "Traceback" in own_server.log) == (1, False)
