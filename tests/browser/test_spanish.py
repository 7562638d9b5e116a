"""The tour in Spanish: every word on every screen is Spanish, and fits.

So any English that has bypassed the catalog fails here. Before the tourist leaves an address, she
taps the controls there one after another, to bring out more of its texts.
"""

import re
from pathlib import Path

import pytest

from mexican_train.rules.names import BOT_NAMES
from tests.browser.driving import PHONE, fits_twice, my_turn
from tests.browser.messages import SPANISH
from tests.browser.tour import TOUR, name_of, sit
from tests.browser.tourist import Tourist
from tests.review.reviewing import played_out
from tests.serving import SEEDED_COMMAND, Server, eventually
from tests.support import NAMES

WATCHER = Path(__file__).with_name("shown_texts.js")
CRAMPED = Path(__file__).with_name("cramped_texts.js").read_text()
SMALL_PHONE = (360, 640)
# Names, addresses and commands are never translated.
ADDRESSES = r"(127\.0\.0\.1|192\.168\.1\.20):\d+/\w+", r"kitchen\.tailnet\.test(/\w+)?"
VERBATIM = re.compile("|".join([*NAMES, *BOT_NAMES, *ADDRESSES, "mexican-train find-games"]))
# In a crowd, a train has only these.
FIRST_LETTERS = {name[:3] for name in ("Mexicano", *NAMES, *BOT_NAMES)}
# These come from the browser, in dates and lists.
FROM_THE_BROWSER = """
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    ene feb mar abr may jun jul ago sep sept oct nov dic
    lunes martes miércoles jueves viernes sábado domingo a p m y e o u"""
TAPS = 45
# The tapping changes settings, so each address starts with the first one's again.
SAME_SETTINGS = """if (location.origin !== "null") {
    sessionStorage.settings ??= localStorage["mexican-train/settings"];
    localStorage["mexican-train/settings"] = sessionStorage.settings;
}"""


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def prose_of(message):
    """Without its placeholders, tags and quoted commands. Braces open those and prose by turns."""
    depth, prose = 0, []
    for piece in re.split(
        "([{}])", re.sub(r'</?\w+>|"[^"]*"|`.*`', " ", VERBATIM.sub("", message))
    ):
        depth += (piece == "{") - (piece == "}")
        prose += [piece] * (depth % 2 == 0)
    return " ".join(prose)


VOCABULARY = words_in(" ".join(map(prose_of, SPANISH.all_messages())) + FROM_THE_BROWSER)


def foreign_in(texts):
    whole = (text for text in texts if text not in FIRST_LETTERS)
    return sorted(text for text in whole if not words_in(VERBATIM.sub("", text)) <= VOCABULARY)


@pytest.fixture(scope="module")
def toured_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tour"), SEEDED_COMMAND) as server:
        eventually(lambda: server.http.get("/healthz").json()["oracle"] == "ready", seconds=200)
        yield server


class Tapper(Tourist):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        # Every walk begins with Ada's key, so a tap that signed it out would spoil those after it.
        self.pretend("/page/me/devices/*", {})

    def tap_around(self):
        self.page.evaluate("count => window.tapAround?.(count)", TAPS)
        # A reply that closed a sheet would step back in the history, and so cancel a `go`.
        self.screen.rest()

    def go(self, address):
        self.tap_around()
        super().go(address)


def other_presets(ada):
    for preset in ("deluxe", "traditional"):
        for record in (
            my_turn(3, 0, preset=preset),
            my_turn(4, 30, fits_twice, preset=preset),
            played_out(3, preset=preset, rounds=1, set=12),
        ):
            sit(ada, record)
            yield preset


def nameless(ada):
    """The server has English stand-ins for a player who typed no name."""
    seat = sit(ada, played_out(2, rounds=1) | {"players": ["You", "Rosa"]})
    yield "the end"
    ada.go(f"/review/{seat.id}")
    ada.sees("review.whosePlay")
    yield "the review"


# Every leg is taken on a small phone. A wide screen has texts of its own, so those walks stay too.
LEGS = dict.fromkeys([*(leg for leg, _ in TOUR), other_presets, nameless])
WALKS = [*((leg, SMALL_PHONE) for leg in LEGS), *(walk for walk in TOUR if walk[1] != PHONE)]


@pytest.mark.parametrize(("leg", "size"), WALKS, ids=name_of)
def test_every_text_is_spanish_and_fits(toured_server, open_screen, leg, size):
    ada, texts, cramped = Tapper(toured_server, open_screen, SPANISH, size), set(), []
    ada.page.expose_function("noteText", lambda text: texts.add(text))
    ada.page.add_init_script(path=WATCHER)
    ada.page.add_init_script(SAME_SETTINGS)
    for stop in ada.stops_of(leg):
        cramped += [f"{stop}: {fault}" for fault in ada.page.evaluate(CRAMPED)]
    ada.tap_around()
    assert len(texts) > 5  # The screens that only wait have six.
    assert [*(f"not Spanish: {text}" for text in foreign_in(texts)), *cramped] == []


def test_english_would_be_noticed_even_where_the_catalog_uses_the_word_as_a_name():
    english = ["You", "Draw", "Skip", "other", "train", "points", "wild", "Player 1", "Dec 29"]
    assert foreign_in([*english, "Tirar en el tren de Rosa", "29 dic"]) == sorted(english)


def test_each_way_of_not_fitting_would_be_noticed(open_screen):
    page = open_screen("about:blank", SMALL_PHONE).page
    page.set_content("""<p style="width: 40px; overflow: hidden">Acomodar</p>
        <button style="width: 30px">Deshacer</button>
        <p style="width: 60px; height: 20px; overflow: hidden">Ver la otra mesa</p>
        <p style="width: 30px; overflow-wrap: anywhere">Revancha</p><p>Cabe bien</p>
        <select style="width: 40px"><option>Sin límite</select>""")
    assert page.evaluate(CRAMPED) == [
        '"Acomodar" is too wide',
        '"Deshacer" is too wide',
        '"Ver la otra mesa" is too tall',
        '"Revancha" breaks within a word',
        '"Sin límite" is too wide',
    ]
