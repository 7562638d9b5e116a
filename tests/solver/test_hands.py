import json

import pytest

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import PRESETS
from mexican_train.solver.hands import read_hand
from tests.support import run


@pytest.mark.parametrize(
    "text",
    [
        "12-5 3-0",
        "5|12,0|3",
        "12/5, 3:0,",
        " 12 - 5\t03 | 00\r\n",
        "[12|5][3|0]",
        '["12-5", "3-0"]',
        "12–5; 3−0.",
        "\ufeff\uff11\uff12\uff0d\uff15\uff0c3-0",
    ],
)
def test_a_hand_is_read_as_people_type_it(text):
    assert read_hand(text, PRESETS["classic"]) == [(12, 5), (3, 0)]


@pytest.mark.parametrize(
    ("text", "preset", "cause"),
    [
        ("12-5 5|12", "classic", "The 12-5 is there twice"),
        ("12-5 5-13", "classic", "no 13-5 in a double-12 set"),
        ("12-5 7", "classic", '"7" is not a domino'),
        ("12-5-3", "classic", '"12-5-3" is not a domino'),
        ("12.5", "classic", '"12.5" is not a domino'),
        ("12-5 -3-1", "classic", "is not a domino"),
        ("wild", "classic", "no Wild"),
        ("Skip SKIP skip", "deluxe", "Skip is there 3 times"),
    ],
)
def test_a_duplicate_or_an_impossible_domino_is_named(text, preset, cause):
    with pytest.raises(BadInputError, match=cause):
        read_hand(text, PRESETS[preset])


HAND = ["12|1,", "0/1", "0:0", "12-11, 11-10", "10-2", "2-3", "18-17"]


def test_solve_answers_programs_and_people_alike():
    assert json.loads(run("solve", "--from", 12, *HAND, "--json").stdout) == {
        "longest": ["12-11", "11-10", "10-2", "2-3"],
        "heaviest": ["12-1", "1-0", "0-0"],
        "exact": True,
    }
    printed = run("solve", "--from", 12, *HAND).stdout
    assert "Most points: 3 dominoes, 64 points\n  12-1 1-0 0-0\n  Spare: 12-11 11-10" in printed


def test_solve_counts_points_by_the_rules_given():
    printed = run("solve", "--from", 12, *HAND, "--preset", "traditional").stdout
    assert printed.startswith("Longest, and most points: 4 dominoes, 61 points")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--from", 19, "1-0"], "start from 19"), (["--from", 1, *HAND, "--rule", "set=12"], "18-17")],
)
def test_solve_refuses_what_the_set_does_not_have(arguments, cause):
    done = run("solve", *arguments, "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
