import json

import pytest

from mexican_train.rules.errors import BadInputError
from mexican_train.rules.options import PRESETS
from mexican_train.solver.hands import read_hand, read_pieces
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
        "12 -\n5\u200b3 - 0",
        "(12,5) (3,0)",
        "[[12,5],[3,0]]",
        '[["12", "5"], ["3", "0"]]',
        "{12, 5}, <3; 0>",
        "【12、5】【3、0】",
        "12,5 3,0",
        "12 5, 3 0",
        "12 5,3 0",
        "12, 5 3, 0",
        "12 5 3 0",
        "12,5,3,0",
        "12 5 | 3 0",
        "12-5/3-0",
        "12-5 - 3-0",
        "[12|5]-[3|0]",
        "12-5 -> 3-0",
        "12x5 3X0",
        "12 × 5 & 3*0",
        "12.5 3.0",
        "12.5, 3.0.",
        "12--5 3_0",
        "Twelve-Five and three-BLANK",
        "twelve five, three blank",
        "a twelve and a five, and the 3 by 0",
        "twelvexfive 3xblank",
        "12 5\r3 0\r",
        "12\t5\r\n3\t0\r\n",
        "12\t5 3\t0",
        "12;5\n3;0",
        '"12,5","3,0"',
        "| 12 | 5 |\n| 3 | 0 |",
        "My hand: “12-5”, ‘3-0’",  # noqa: RUF001
        "1. 12-5\n2. 3-0",
        "1) 12 5 2) 3 0",
        "1.12-5\n2.3-0",
        "(1) 12,5 (2) 3,0",
        "#1: 12:5\n#2: 3:0",
        "1 - 12-5\n2 - 3-0",
        "a) 12-5\nb) 3-0",
        "- 12 5\n- 3 0",
        "-12-5\n-3-0",
        "- 12 5 - 3 0",
        "Tiles:\n* 12*5\n* 3*0",
        "• 12-5 • 3-0",
        "\u200e١٢-٥ ٣-٠",  # noqa: RUF001
        "12-5 🁆",
        "12-5🁦",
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
        ("12.5.3", "classic", '"12.5.3" is not a domino'),
        ("(19,5)", "classic", "no 19-5 in a double-12 set"),
        ("double six 🂓", "classic", "The 6-6 is there twice"),
        ("12-5 sicks-3", "classic", '"sicks" is not a domino'),
        ("12-5 🀰", "classic", "face down"),
        ("65 43", "classic", "If you mean the 6-5"),
        ("12-5 -3-1", "classic", "is not a domino"),
        ("wild", "classic", "no Wild"),
        ("Skip SKIP skip", "deluxe", "Skip is there 3 times"),
    ],
)
def test_a_duplicate_or_an_impossible_domino_is_named(text, preset, cause):
    with pytest.raises(BadInputError, match=cause):
        read_hand(text, PRESETS[preset])


@pytest.mark.parametrize(
    "text", ["double six", "Double-6", "DOUBLE SIXES", "dbl 6's", "double 6-6", "6 6", "🁡", "🂓"]
)
def test_a_double_is_read_by_any_of_its_names(text):
    assert read_hand(f"{text} 1-0", PRESETS["classic"]) == [(6, 6), (1, 0)]


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("1: 5\n2: 3", [(5, 1), (3, 2)]),
        ("1.5\n2.3", [(5, 1), (3, 2)]),
        ("1 5\n2 3", [(5, 1), (3, 2)]),
        ("5 - 1. 3 - 2.", [(5, 1), (3, 2)]),
        ("12\n- 5", [(12, 5)]),
        ("1\t12\t5\n2\t3\t0\n3\t4\t4", [(12, 5), (3, 0), (4, 4)]),
        ("12 11", [(12, 11)]),
        ("½ ¾", [(2, 1), (4, 3)]),
    ],
)
def test_a_domino_is_not_taken_for_anything_else(text, hand):
    assert read_hand(text, PRESETS["classic"]) == hand


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("112", "11-2 or 1-12"),
        ("12-5 (110)", "11-0 or 1-10"),
        ("111 3", "11-1 or 1-11"),
        ("12 5 3", "more than one way"),
        ("12 5 3, 4 6 1", "more than one way"),
        ("12,5,3 4,6,1", "more than one way"),
        ("12.0,5.0\n3.0,1.0", "decimal points"),
        ("[[12.0, 5.0]]", "decimal points"),
        ("01 12", "1-12, or 0-1 and 1-2"),
        ("1\t2\t3\t4\n5\t6\t7\t8", "across or down"),
    ],
)
def test_what_could_mean_two_hands_is_said_to(text, cause):
    with pytest.raises(BadInputError, match=f"could .*{cause}"):
        read_hand(text, PRESETS["classic"])


@pytest.mark.parametrize(
    "text",
    [
        "12-5-5-3",
        "7 12-5 3",
        "7, 12 - 5, 3",
        "12\n11",
        "(12) (11)",
        "[12, 5, 3], [4]",
        '"12","5 5","3"',
        "- 12\n- 5",
        "1. 12\n2. 5",
        "12. 5 5",
        "-1-5",
        "(3, -1)",
        "3 12-, 5 4",
        "double 6-5 4",
        "double",
        "wild x2, 3",
        "1 wild\n2 skip",
        "5 1\u200b2 3",
        "1½",
        "1,000",
        "12/5/2026",
        "5-Dec",
        "6-?",
        "\u202e21-5",
        "-",
    ],
)
def test_a_slip_is_refused_and_never_read_as_some_other_hand(text):
    with pytest.raises(BadInputError):
        read_hand(text, PRESETS["deluxe"])


@pytest.mark.parametrize("text", ["1 " * 500_000, "(" * 1_000_000, "9" * 30_000], ids=len)
def test_long_text_is_refused_unread(text):
    with pytest.raises(BadInputError, match="too long"):
        read_hand(text, PRESETS["classic"])


def test_pieces_are_read_apart_and_checked_together():
    rules = PRESETS["classic"]
    assert read_pieces(["6-6", "1. 12 5 2. 3 0"], rules) == [(6, 6), (12, 5), (3, 0)]
    for pieces, cause in [(["12", "5"], '"12" is not'), (["12-5", "5 12"], "twice")]:
        with pytest.raises(BadInputError, match=cause):
            read_pieces(pieces, rules)


@pytest.mark.parametrize(
    "arguments", [["12", "5", "double", "five"], ["12 5", "5", "5"], ["12", "-", "5", "(5,", "5)"]]
)
def test_solve_reads_a_hand_that_the_shell_has_split(arguments):
    done = run("solve", "--from", 12, *arguments, "--json")
    assert json.loads(done.stdout)["longest"] == ["12-5", "5-5"]


def test_solve_makes_no_domino_from_two_quoted_arguments():
    done = run("solve", "--from", 12, "12 5 3", "4 6 1")
    assert (done.returncode, done.stdout) == (1, "")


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
