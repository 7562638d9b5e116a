import pytest

from mexican_train import Game
from mexican_train.review.grading import grade
from mexican_train.review.results import BLAME
from mexican_train.rules.options import PRESETS
from tests.review.reviewing import (
    ADAS_CHAIN,
    BETTER,
    BLUNDER,
    LUCKY_BLUNDER,
    choices_of,
    cut_short,
    finished,
    played_out,
    reviewed,
)
from tests.support import game_of


def test_a_blunder_is_one_even_when_it_comes_off():
    (decision,) = reviewed(LUCKY_BLUNDER)["decisions"]
    assert (decision["index"], decision["played"], decision["best"]) == (0, BLUNDER, BETTER)
    assert (decision["verdict"], decision["loss"]) == ("blunder", pytest.approx(22, abs=5))
    assert decision["reason"].startswith("Your move cuts your chain from 5 to ")
    assert [each["move"] for each in decision["moves"]] == [BETTER, BLUNDER]


def test_the_best_move_gives_nothing_away_and_needs_no_reason():
    decision = grade(Game.from_record(cut_short(LUCKY_BLUNDER, 0)).view(), BETTER, 0)
    assert (decision["verdict"], decision["loss"], decision["reason"]) == ("best", 0, None)


def test_a_grade_is_the_same_whatever_was_hidden_and_whatever_came_next():
    moves = f"{BLUNDER}, 1 plays 11-0 on mexican"
    record = finished(ADAS_CHAIN, "11-0 0-0 0-1 0-2 0-3 0-4", moves=moves)
    assert reviewed(record)["decisions"][0] == reviewed(LUCKY_BLUNDER)["decisions"][0]


def test_noise_seldom_brings_blame_even_where_it_is_at_its_worst():
    """These four moves are really within a pip or so, and the 0-0 makes each play-out wild."""
    view = game_of("12-12 12-9 12-8 9-1 8-2 0-0", "1-1 1-2 2-3 3-4 4-5 5-6", top=12).view()
    verdicts = [grade(view, move, seed)["verdict"] for move in view["legal"] for seed in range(10)]
    assert verdicts.count("slip") <= len(verdicts) / 20
    assert not {"mistake", "blunder"} & set(verdicts)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_real_choice_is_graded_and_no_forced_move(preset):
    record = played_out(preset=preset, rounds=1, seed=2, set=9)
    moves, choices = record["rounds"][0]["moves"], choices_of(record, 0)
    decisions = reviewed(record)["decisions"]
    assert [decision["index"] for decision in decisions] == list(choices)
    assert any(decision["verdict"] in BLAME for decision in decisions)
    for decision in decisions:
        assert decision["played"] == moves[decision["index"]]
        assert decision["best"] in choices[decision["index"]]
        if decision["verdict"] in BLAME:
            assert decision["loss"] >= max(BLAME[decision["verdict"]], 2.5 * decision["error"])
            assert {each["move"] for each in decision["moves"]} == set(choices[decision["index"]])
            assert decision["reason_about"] == ("played" if decision["reason"] else None)
        else:
            assert (decision["loss"] >= BLAME["slip"]) == bool(decision["excuse"])


def test_neither_threads_nor_later_rounds_change_a_review():
    record = played_out(rounds=2)
    first = record | {"rounds": record["rounds"][:1]}
    assert reviewed(record, threads=3) == reviewed(first) != reviewed(first, seed=1)
