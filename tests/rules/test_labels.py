import random

import pytest

from mexican_train import Game
from mexican_train.rules.labels import told_apart
from mexican_train.rules.names import MAX_NAME_LENGTH, free_bot_name
from tests.support import stored_record

SCOTLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"
    for code in ("gbsct", "gbwls")
)
ORDINARY = [
    *["Ada", "Ada B.", "Ada 2", "Zoe", "Zoe\u0308", "José", "李明", "김민수", "Иван", "שרה\u200f"],
    *["علی\u200cرضا", "ශ්\u200dරී", "അവന്\u200d", "น้ำ", "葛\U000e0100", SCOTLAND, WALES],  # noqa: RUF001
    *["👩\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "👩🏽\u200d⚕\ufe0f", "❤\ufe0f", "1\ufe0f\u20e3"],
]
UNSEEN = ["\u200b", "\u3164", "\u202e", "\u2800", "\u200d", "\ufe0f", "\u115f\u1160", "\u200f"]


def test_ordinary_names_come_back_unchanged():
    assert told_apart(ORDINARY) == ORDINARY


@pytest.mark.parametrize("name", [*UNSEEN, "\u0308", "\u200b \u2060", "\U000e0041", "\u00ad"])
def test_a_name_that_cannot_be_seen_gives_way_to_its_place(name):
    assert told_apart(["Ada", name]) == ["Ada", "Player 2"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ada", "Ada", "ada"], ["Ada", "Ada (2)", "ada (3)"]),
        (["Ada", "Ada", "Ada (2)"], ["Ada", "Ada (3)", "Ada (2)"]),
        (["Zoë", "Zoe\u0308"], ["Zoë", "Zoe\u0308 (2)"]),
        (["Ada", "A\u200bd\u200da\u3164"], ["Ada", "Ada (2)"]),
        (["Ada", "\u0410da"], ["Ada", "\u0410da (2)"]),
        (["Ada", "\u202eadA"], ["Ada", "adA (2)"]),
        (["\u2067Ben\u200f", "שרה", "שרה"], ["Ben", "שרה", "שרה (2)"]),
        (["\u200b", "Player 1"], ["(2) Player 1", "Player 1"]),
        (["x" * 40] * 2, ["x" * 40, "(2) " + "x" * 35 + "…"]),
        (["x" * 34 + "e\u0308" * 3] * 2, ["x" * 34 + "e\u0308" * 3, "(2) " + "x" * 34 + "…"]),
    ],
)
def test_names_that_look_alike_are_numbered(given, shown):
    assert told_apart(given) == shown


def test_any_names_end_up_distinct_and_stay_so_when_they_are_read_again():
    rng = random.Random(1)
    parts = ["Ada", "Ada", " (2)", "Player 2", "x" * 30, "\u0308", *UNSEEN, *ORDINARY[-12:]]
    for _ in range(1000):
        pool = ["".join(rng.choices(parts, k=rng.randint(1, 4)))[:40] for _ in range(3)]
        shown = told_apart(rng.choices(pool, k=8))
        assert len(set(shown)) == 8
        assert all(0 < len(name) <= MAX_NAME_LENGTH for name in shown)
        assert told_apart(shown) == shown


def test_a_program_gets_back_the_names_that_it_gave():
    given = ["Ada", "Ada", "Mexican Train"]
    assert Game(given).view()["players"] == given
    record = stored_record("round-blocked") | {"players": given}
    assert Game.from_record(record).record()["players"] == given


def test_a_bot_is_not_named_like_somebody_at_the_table():
    assert free_bot_name(["Ro\u200bsa", None]) == "Otto"
