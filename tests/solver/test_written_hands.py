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


def number(chance, value):
    wide = "".join(chr(0xFF10 + int(digit)) for digit in str(value))
    return chance.choice([str(value)] * 4 + [wide, SPELLED.split()[value]])


def domino(chance, tile, join):
    if isinstance(tile, str):
        return str(tile)
    a, b = chance.sample(tile, 2)
    if a == b and chance.random() < 0.5:
        return "double" + chance.choice(" -") + number(chance, a)
    if max(tile) <= 6 and chance.random() < 0.1:
        lying = chance.choice(["HORIZONTAL", "VERTICAL"])
        return unicodedata.lookup(f"DOMINO TILE {lying}-0{a}-0{b}")
    return number(chance, a) + join + number(chance, b)


def written(chance, hand, joins, brackets, betweens, marker):
    text = ""
    for place, tile in enumerate(hand, start=1):
        text += chance.choice(betweens) * (place > 1) + marker.format(place)
        text += chance.choice(brackets).format(domino(chance, tile, chance.choice(joins)))
    return chance.choice([str, str.upper, str.title])(text)


def dealt(chance):
    return chance.sample(RULES.dominoes, chance.choice([1, 2, 2, 3, 4, 7, 15]))


@pytest.mark.parametrize("join", JOINS)
def test_a_hand_in_one_clear_style_is_read(join):
    chance = random.Random(join)
    for _ in range(60):
        hand, bracket = dealt(chance), chance.choice(BRACKETS)
        between = chance.choice(LINE_ENDS if bracket in ("{}", '"{}"') else BETWEEN)
        marker = chance.choice(["", "", "{}. ", "{}) ", "- ", "• "]) * (between in LINE_ENDS)
        text = written(chance, hand, [join], [bracket], [between], marker)
        assert read_hand(text, RULES) == hand, text


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_in_any_mixture_of_styles_is_read_right_or_refused(seed):
    chance, read = random.Random(seed), 0
    for _ in range(1000):
        hand, marker = dealt(chance), chance.choice([""] * 12 + MARKERS)
        joins, brackets, betweens = (
            chance.sample(styles, chance.choice([1, 1, 2, 4]))
            for styles in (JOINS, BRACKETS, BETWEEN)
        )
        # On one line, nothing tells such a numbering from the numbers of dominoes.
        betweens = LINE_ENDS if marker in ("{}\t", "{}.", "{}: ") else betweens
        text = written(chance, hand, joins, brackets, betweens, marker)
        try:
            assert read_hand(text, RULES) == hand, text
            read += 1
        except BadInputError:
            pass
    assert read > 800
