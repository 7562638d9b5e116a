import json
import re

import pytest

from mexican_train.cli.review import _print_review
from mexican_train.review.results import totals_of
from mexican_train.rules.records import replay_record
from tests.review.reviewing import (
    BETTER,
    BLUNDER,
    LUCKY_BLUNDER,
    cut_short,
    reviewed,
    twice_the_blunder,
)
from tests.support import run


@pytest.fixture
def review(tmp_path):
    def review(record, *options):
        (tmp_path / "game.json").write_text(json.dumps(record))
        return run("review", tmp_path / "game.json", *options)

    return review


def test_programs_get_the_same_review_as_the_page_for_every_seat(review):
    answer = json.loads(review(LUCKY_BLUNDER, "--json").stdout)
    named = {"round": 0, "index": 0, "seat": 0, "played": BLUNDER, "best": BETTER}
    assert answer["decisions"][0].items() >= (named | {"verdict": "blunder"}).items()
    assert answer["seats"] == [
        {"seat": seat, "name": name, **totals_of([reviewed(LUCKY_BLUNDER, seat=seat)])}
        for seat, name in enumerate(LUCKY_BLUNDER["players"])
    ]


def test_people_get_the_summary_and_the_costliest_choices(review):
    printed = review(LUCKY_BLUNDER, "--seat", 0, "--seed", 3).stdout
    assert re.search(r"You won by 20\. .*ood luck saved", printed)
    assert re.search(r"was a blunder of [\d.]+ pips", printed)
    assert f'Better was "{BETTER}". Your move cuts your chain from 5' in printed
    assert "too little to go on" in printed
    assert "Rosa" not in printed


@pytest.mark.parametrize(
    ("record", "options", "cause"),
    [
        (LUCKY_BLUNDER, ["--seat", 2], "no seat 2"),
        (cut_short(LUCKY_BLUNDER, 4), [], "No round of this game is finished"),
    ],
)
def test_what_cannot_be_reviewed_is_named(review, record, options, cause):
    done = review(record, *options)
    assert (done.returncode != 0, done.stdout, cause in done.stderr) == (True, "", True)


def test_a_game_whose_dominoes_have_prices_is_reviewed_in_points(review):
    record = LUCKY_BLUNDER | {"rules": LUCKY_BLUNDER["rules"] | {"blank": 25}}
    printed = review(record, "--seat", 0).stdout
    assert (bool(re.search(r"of [\d.]+ points", printed)), "pips" in printed) == (True, False)


def printed_for(loss, seat, capsys):
    """Seat 0 scores nothing in this round, and seat 1 scores 20."""
    slip = {"index": 0, "played": BLUNDER, "best": BETTER, "verdict": "slip", "reason": None}
    rounds = [{"decisions": [slip | {"loss": loss}], "swings": []}]
    _print_review(replay_record(LUCKY_BLUNDER), seat, rounds)
    return capsys.readouterr().out


@pytest.mark.parametrize(("loss", "shown"), [(4.97, "4.9"), (2.3, "2.3"), (4.1, "4.1")])
def test_a_slip_is_never_rounded_up_to_the_size_of_a_mistake(loss, shown, capsys):
    assert f"a slip of {shown} pips" in printed_for(loss, 0, capsys)


@pytest.mark.parametrize(("seat", "is_said"), [(0, True), (1, False)])
def test_it_says_why_when_choices_gave_away_more_than_was_scored(seat, is_said, capsys):
    assert ("more than was scored" in printed_for(4, seat, capsys)) == is_said


def test_the_score_sheet_is_not_taken_for_a_broken_record(tmp_path):
    (tmp_path / "game.csv").write_text('"Round","Double","Ada"\r\n1,12,0', "utf-8-sig")
    assert "That is the score sheet" in run("review", tmp_path / "game.csv").stderr


def test_a_habit_that_was_repeated_is_named(review):
    printed = review(twice_the_blunder(), "--seat", 0).stdout
    assert "The costliest habit: Breaking your chain, 2 times" in printed
