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
FOUR_MOVES = game_of("12-12 12-11 12-10 10-9 9-8 8-7", ROSAS_HAND, top=12).view()
CROWD = game_of("12-12 12-11 wild 10-9 9-8 8-7", ROSAS_HAND, top=12, word_dominoes=True).view()


@pytest.fixture
def batches():
    """The moves that met each batch of deals, and how many deals it had."""
    return []


@pytest.fixture
def grade(monkeypatch, batches):
    """Grades BLUNDER. `gaps` says how many more pips each move leaves than the best does.

    The `noisy` move's pips are `noise` too high in one deal, and as much too low in the next.
    BLUNDER's gap is `later_gap` once the ordinary search is over. A move in `winning` gains on the
    other players.
    """

    def grade(gaps, noise=0, later_gap=None, winning=(), view=TWO_MOVES, noisy=BLUNDER):
        def play(search, sizes):
            tally, (deals,) = search.tally, sizes
            batches.append((list(tally.moves), deals))
            is_later = later_gap is not None and tally.batches >= grading.MAX_BATCHES
            outcomes = np.zeros((len(Measure), deals, len(tally.moves)), np.int64)
            for place, move in enumerate(tally.moves):
                pips = np.full(deals, 50.0 + gaps.get(move, 0))
                if move == noisy:
                    pips += noise * (-1) ** np.arange(deals)
                if move == BLUNDER:
                    pips += later_gap - gaps[move] if is_later else 0
                outcomes[Measure.PIPS, :, place] = np.rint(pips * UNIT)
                outcomes[Measure.UTILITY, :, place] = 0 if move in winning else -pips * UNIT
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
    slip, winning = "0 plays 12-10 on 0", "0 plays 12-10 on mexican"
    decision = grade({slip: 3, winning: 6, BLUNDER: 12}, winning=[winning], view=FOUR_MOVES)
    assert [tuple(each.values()) for each in decision["moves"]] == [
        (BETTER, 0, "best"),
        (winning, 0, "fine"),
        (slip, 3, "slip"),
        (BLUNDER, 12, "blunder"),
    ]


def test_a_loss_is_scaled_as_the_oracles_own_forecast_is(grade, monkeypatch):
    monkeypatch.setattr(Search, "calibration_factor", lambda _: 0.9)
    decision = grade({BLUNDER: 10})
    assert (decision["loss"], decision["verdict"]) == (9, "mistake")


@pytest.mark.parametrize(
    ("gap", "noise", "played"),
    [(1, 0, 5), (20, 30, 5), (1, 60, 14)],
    ids=["no noise", "an error that is small beside the loss", "too noisy to settle"],
)
def test_a_search_with_no_blame_in_doubt_takes_5_to_14_batches(grade, batches, gap, noise, played):
    grade({BLUNDER: gap}, noise=noise)
    assert len(batches) == played


def test_sure_blame_needs_no_more_deals(grade, batches):
    assert (grade({BLUNDER: 6})["verdict"], len(batches)) == ("mistake", 5)


def test_the_search_goes_on_while_a_noisy_rival_may_yet_prove_the_best(grade, batches):
    rival = "0 plays 12-10 on 0"
    grade({BLUNDER: 1, rival: 0.5}, noise=60, noisy=rival, view=FOUR_MOVES)
    assert (len(batches), rival in batches[-1][0]) == (14, True)


def test_a_crowd_of_moves_gets_small_batches_and_is_cut_to_eight_and_the_one_played(grade, batches):
    grade({BLUNDER: 1}, noise=60, view=CROWD)
    (first, deals), (last, _) = batches[0], batches[-1]
    assert (len(first), deals, len(last)) == (28, 15, 9)


def test_doubtful_blame_is_checked_against_the_leader_alone(grade, batches):
    decision = grade({BLUNDER: 3}, noise=36, view=FOUR_MOVES)
    assert set(batches[-1][0]) == {decision["best"], BLUNDER}


def test_a_choice_that_is_not_blamed_lists_no_moves(grade):
    assert grade({BLUNDER: 1})["moves"] == []


def test_a_loss_of_nothing_is_never_stored_as_minus_zero(grade, monkeypatch):
    """A gap can be a hair below zero, since a tie in pips is settled by other measures."""
    monkeypatch.setattr(Search, "leader", lambda search: search.tally.moves.index(BETTER))
    assert str(grade({BLUNDER: -0.01})["loss"]) == "0.0"
