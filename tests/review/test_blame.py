"""How the grader turns play-outs into blame. The play-outs are scripted, so figures are exact."""

import numpy as np
import pytest

from mexican_train.oracle.outcomes import UNIT, Measure
from mexican_train.oracle.search import Search
from mexican_train.review import grading
from tests.review.reviewing import ADAS_CHAIN, BETTER, BLUNDER
from tests.support import game_of

ROSAS_HAND = "12-1 1-2 2-3 3-4 4-5 5-6"
TWO_MOVES = game_of(ADAS_CHAIN, ROSAS_HAND, top=12).view()


@pytest.fixture
def grade(monkeypatch):
    """Grades BLUNDER. `gaps` says how many more pips each move leaves than the best does.

    BLUNDER's pips are `noise` too high in one deal, and as much too low in the next. Its gap is
    `later_gap` once the ordinary search is over. A move in `winning` gains on the other players.
    """

    def grade(gaps, noise=0, later_gap=None, winning=(), view=TWO_MOVES):
        def play(search, sizes):
            tally, (deals,) = search.tally, sizes
            is_later = later_gap is not None and tally.batches >= grading.MOST_BATCHES
            outcomes = np.zeros((len(Measure), deals, len(tally.moves)), np.int64)
            for place, move in enumerate(tally.moves):
                pips = np.full(deals, 50.0 + gaps.get(move, 0))
                if move == BLUNDER:
                    pips += noise * (-1) ** np.arange(deals)
                    pips += later_gap - gaps[move] if is_later else 0
                outcomes[Measure.PIPS, :, place] = np.rint(pips * UNIT)
                outcomes[Measure.WORTH, :, place] = 0 if move in winning else -pips * UNIT
            tally.add(outcomes)

        monkeypatch.setattr(Search, "play", play)
        return grading.grade(view, BLUNDER, seed=0)

    return grade


@pytest.mark.parametrize(
    ("gap", "verdict"),
    [
        (1.95, "fine"),
        (2, "slip"),
        (4.95, "slip"),
        (5, "mistake"),
        (9.95, "mistake"),
        (10, "blunder"),
    ],
)
def test_each_grade_begins_exactly_at_its_loss(grade, gap, verdict):
    decision = grade({BLUNDER: gap})
    assert (decision["best"], decision["loss"], decision["verdict"]) == (BETTER, gap, verdict)


def test_a_gap_that_noise_could_explain_is_no_loss(grade):
    decision = grade({BLUNDER: 1}, noise=30)
    assert (decision["loss"], decision["verdict"]) == (0, "fine")


def test_a_move_that_plays_to_win_is_not_blamed_for_its_pips(grade):
    decision = grade({BLUNDER: 6}, winning=[BLUNDER])
    assert (decision["loss"], decision["verdict"]) == (0, "fine")


def test_the_search_goes_on_until_the_error_is_small_and_no_longer(grade):
    assert 0.55 < grade({BLUNDER: 1}, noise=12)["error"] <= 0.6


def test_doubtful_blame_stands_if_more_deals_bear_it_out(grade):
    decision = grade({BLUNDER: 3}, noise=36)
    assert (decision["loss"], decision["verdict"]) == (3, "slip")
    assert decision["error"] == pytest.approx(36 / 2160**0.5, abs=0.01)


def test_doubtful_blame_is_dropped_if_the_gap_fades_on_more_deals(grade):
    """The gap ends at 2.5 pips, which would be a slip, but that is only 3.2 errors."""
    decision = grade({BLUNDER: 3.2}, noise=36, later_gap=2)
    assert (decision["loss"], decision["verdict"]) == (0, "fine")


def test_the_moves_of_a_blamed_choice_are_listed_by_their_loss_and_not_by_their_pips(grade):
    view = game_of("12-12 12-11 12-10 10-9 9-8 8-7", ROSAS_HAND, top=12).view()
    slip, winning = "0 plays 12-10 on 0", "0 plays 12-10 on mexican"
    decision = grade({slip: 3, winning: 6, BLUNDER: 12}, winning=[winning], view=view)
    assert [tuple(each.values()) for each in decision["moves"]] == [
        (BETTER, 0, "best"),
        (winning, 0, "fine"),
        (slip, 3, "slip"),
        (BLUNDER, 12, "blunder"),
    ]


def test_a_loss_is_scaled_as_the_oracles_own_forecast_is(grade, monkeypatch):
    monkeypatch.setattr(Search, "share_kept", lambda _: 0.9)
    decision = grade({BLUNDER: 10})
    assert (decision["loss"], decision["verdict"]) == (9, "mistake")
