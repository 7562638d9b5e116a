"""Random hands in random styles, from a writer that shares nothing with the reader."""

import random
import unicodedata

import pytest

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import PRESETS
from mexican_train.solver.hands import read_hand

RULES = PRESETS["deluxe"]
SPELLED = "blank one two three four five six seven eight nine ten eleven twelve"
JOINS = ["-", " - ", "–", "|", " | ", "/", ":", "x", " X ", "×", ".", ",", ", ", " ", "\t", " and "]
BRACKETS = ["{}", "{}", "{}", "({})", "[{}]", "{{{}}}", "<{}>", '"{}"', "[ {} ]"]
LINE_ENDS = ["\n", "\r\n", "\r"]
BETWEEN = [" ", ",", ", ", "; ", "\t", " and ", " / ", " - ", ". ", *LINE_ENDS]
MARKERS = ["{}. ", "{}) ", "({}) ", "{}: ", "{}.", "{}\t", "- ", "* ", "• "]


def number(rng, value):
    wide = "".join(chr(0xFF10 + int(digit)) for digit in str(value))
    return rng.choice([str(value)] * 4 + [wide, SPELLED.split()[value]])


def domino(rng, tile, join):
    if isinstance(tile, str):
        return str(tile)
    a, b = rng.sample(tile, 2)
    if a == b and rng.random() < 0.5:
        return "double" + rng.choice(" -") + number(rng, a)
    if max(tile) <= 6 and rng.random() < 0.1:
        lying = rng.choice(["HORIZONTAL", "VERTICAL"])
        return unicodedata.lookup(f"DOMINO TILE {lying}-0{a}-0{b}")
    return number(rng, a) + join + number(rng, b)


def written(rng, hand, joins, brackets, betweens, marker):
    text = ""
    for place, tile in enumerate(hand, start=1):
        text += rng.choice(betweens) * (place > 1) + marker.format(place)
        text += rng.choice(brackets).format(domino(rng, tile, rng.choice(joins)))
    return rng.choice([str, str.upper, str.title])(text)


def dealt(rng):
    return rng.sample(RULES.dominoes, rng.choice([1, 2, 2, 3, 4, 7, 15]))


@pytest.mark.parametrize("join", JOINS)
def test_a_hand_in_one_clear_style_is_read(join):
    rng = random.Random(join)
    for _ in range(60):
        hand, bracket = dealt(rng), rng.choice(BRACKETS)
        between = rng.choice(LINE_ENDS if bracket in ("{}", '"{}"') else BETWEEN)
        marker = rng.choice(["", "", "{}. ", "{}) ", "- ", "• "]) * (between in LINE_ENDS)
        text = written(rng, hand, [join], [bracket], [between], marker)
        assert read_hand(text, RULES) == hand, text


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_in_any_mixture_of_styles_is_read_right_or_refused(seed):
    rng, read = random.Random(seed), 0
    for _ in range(1000):
        hand, marker = dealt(rng), rng.choice([""] * 12 + MARKERS)
        joins, brackets, betweens = (
            rng.sample(styles, rng.choice([1, 1, 2, 4])) for styles in (JOINS, BRACKETS, BETWEEN)
        )
        # On one line, nothing tells such a numbering from the numbers of dominoes.
        betweens = LINE_ENDS if marker in ("{}\t", "{}.", "{}: ") else betweens
        text = written(rng, hand, joins, brackets, betweens, marker)
        try:
            assert read_hand(text, RULES) == hand, text
            read += 1
        except BadInputError:
            pass
    assert read > 800
