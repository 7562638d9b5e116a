"""Chromium stands in for an iPhone, so these show what the page asks of Safari and no more."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36"


@pytest.fixture
def sound_settings(server, open_screen):
    def sound_settings(user_agent, *, audio_session):
        screen = open_screen(server.url, PHONE, user_agent=user_agent)
        session = "{type: 'auto'}" if audio_session else "undefined"
        screen.page.evaluate(
            f"void Object.defineProperty(navigator, 'audioSession', {{value: {session}}})"
        )
        screen.tap("Look and sound")
        sounds = screen.page.get_by_role("group", name="Sounds")
        expect(sounds).to_be_visible()
        return screen.page, sounds.get_by_role("radio")

    return sound_settings


def test_silent_mode_is_obeyed_and_explained_until_the_player_overrides_it(sound_settings):
    page, choices = sound_settings(IPHONE, audio_session=True)
    for name, session, note in [
        ("On", "auto", "Silent Mode mutes"),
        ("Always", "playback", "even in Silent Mode"),
        ("On", "auto", "Silent Mode mutes"),
    ]:
        page.get_by_role("radio", name=name, exact=True).check()
        expect(page.get_by_text(note)).to_be_visible()
        assert page.evaluate("navigator.audioSession.type") == session
    expect(choices).to_have_count(3)


@pytest.mark.parametrize(("user_agent", "notes"), [(IPHONE, 1), (ANDROID, 0)])
def test_no_override_is_offered_where_there_can_be_none(sound_settings, user_agent, notes):
    page, choices = sound_settings(user_agent, audio_session=False)
    expect(choices).to_have_count(2)
    expect(page.get_by_text("Silent Mode")).to_have_count(notes)
