"""The codes and values that a review gives the page beside its English."""

import json

import pytest

from mexican_train.review import older_reasons
from mexican_train.review.older_reviews import brought_up_to_date
from mexican_train.review.results import RoundReview
from mexican_train.review.summary import in_words
from mexican_train.rules.messages import wording_of
from mexican_train.storage.shapes import parsed
from scripts.extract_messages import catalog
from tests.review.reviewing import LUCKY_BLUNDER, played_out, reviewed

# What the first release stored after "The better move", with the merit and values it stands for.
RELEASED_MERITS = [
    ("lets you go out every time that it is tried.", "always_out", {}),
    ("lets you go out more often: 35% of the time.", "out_more_often", {"percent": 35}),
    ("leaves you a chain of 12 for your own train.", "chain", {"chain": 12}),
    ("takes your locomotive off, so the others can't play on your train.", "locomotive_off", {}),
    ("takes your marker off, so the others can't play on your train.", "marker_off", {}),
    ("sheds a domino that your chain of 4 doesn't need.", "spare", {"chain": 4}),
    ("is a double that you can follow up, so two dominoes go in one turn.", "double", {}),
    ("sheds 21 pips, and leaves you the lighter dominoes.", "pips", {"pips": 21}),
    ("sheds 50 points, and leaves you the lighter dominoes.", "points", {"points": 50}),
    (
        "sheds 9 pips now, while 007 is down to 1.",
        "pips_in_time",
        {"pips": 9, "name": "007", "left": 1},
    ),
    (
        "sheds 9 points now, while {Zoë} is down to 2. is down to 3.",
        "points_in_time",
        {"points": 9, "name": "{Zoë} is down to 2.", "left": 3},
    ),
    ("saves your Wild for a turn when nothing else fits.", "saves_word", {"word": "Wild"}),
]


def read_from_the_first_release(reason):
    review = brought_up_to_date({"decisions": [{"reason": reason}], "swings": []})
    (decision,) = review["decisions"]
    assert decision["reason"] == reason
    return decision["reason_wording"], decision["reason_about"]


def test_a_reason_has_a_code_and_says_which_move_it_is_about():
    (decision,) = reviewed(LUCKY_BLUNDER)["decisions"]
    assert decision["reason_wording"]["code"] == "reason.broken_chain.fault"
    assert decision["reason_about"] == "played"


@pytest.mark.parametrize(("english", "merit", "values"), RELEASED_MERITS)
def test_each_merit_that_the_first_release_stored_gets_its_code(english, merit, values):
    assert read_from_the_first_release(f"The better move {english}") == (
        {"code": f"merit.{merit}.better", "values": values},
        "best",
    )


def test_a_stored_fault_is_about_the_move_played_and_an_unknown_reason_is_shown_as_it_stands():
    assert read_from_the_first_release("You had nothing to cover that double with.") == (
        {"code": "fault.no_cover", "values": {}},
        "played",
    )
    assert read_from_the_first_release("Who knows?")[0] == wording_of("Who knows?")
    assert read_from_the_first_release(None) == (None, None)


def test_a_review_that_has_its_codes_is_read_back_as_it_was_stored():
    review = reviewed(played_out(preset="deluxe", rounds=1, seed=2, set=9))
    assert {decision["reason_about"] for decision in review["decisions"]} == {"played", None}
    assert brought_up_to_date(parsed(json.dumps(review), RoundReview)) == review


def test_the_page_can_still_word_every_code_that_a_release_has_stored():
    stored = {"fault.broke_chain", "fault.no_cover"} | {
        f"merit.{merit}.{ending}" for _, merit, _ in RELEASED_MERITS for ending in ("it", "better")
    }
    assert stored <= catalog().keys()


def test_the_page_can_swap_a_merits_two_sentences_by_the_end_of_its_code():
    for say in vars(older_reasons).values():
        if getattr(say, "__annotations__", {}).get("return") is older_reasons.Merit:
            it, better = say(*range(1, 1 + say.__code__.co_argcount))
            assert it.code == better.code.removesuffix(".better") + ".it"
            assert it.values == better.values
            assert it == better.replace("The better move", "It")


@pytest.mark.parametrize(
    ("scores", "finished", "standing"),
    [
        ([40, 12, 9], True, "You won by 3."),
        ([40, 9, 12], True, "You lost by 3."),
        ([9, 12, 9], True, "You shared the win."),
        ([40, 12, 9], False, "You lead by 3."),
        ([9, 10, 12], False, "You trail by 3."),
        ([9, 12, 9], False, "You share the lead."),
    ],
)
def test_the_summary_says_how_the_game_stands(scores, finished, standing):
    summary = in_words({"luck": 0, "loss": 0}, scores, 2, finished=finished)
    assert summary == f"{standing} Luck was even, and your choices cost you nothing."


@pytest.mark.parametrize(
    ("luck", "loss", "causes"),
    [
        (-44, 12, "Bad luck cost you more than your choices did."),
        (-17, 42, "Your choices cost you more than bad luck did."),
        (-44, 40, "Bad luck and your choices cost you about the same."),
        (-0.5, 0.49, "Luck was against you, and your choices cost you nothing."),
        (30, 12, "Good luck saved you more than your choices cost."),
        (3, 12, "Your choices cost you more than good luck saved."),
        (2.5, 4.49, "Good luck saved you about as much as your choices cost."),
        (20.4, 0, "Luck was with you, and your choices cost you nothing."),
        (-0.49, 0.5, "Luck was even, but your choices could have been better."),
    ],
)
def test_the_summary_weighs_luck_and_loss_with_no_figure_to_add_to_the_margin(luck, loss, causes):
    summary = in_words({"luck": luck, "loss": loss}, [131, 100], 0, finished=True)
    assert summary == f"You lost by 31. {causes}"


def test_the_summary_is_two_whole_sentences_for_the_page_to_word():
    assert wording_of(in_words({"luck": -44, "loss": 0}, [131, 100], 0, finished=True)) == {
        "code": "summary.whole",
        "values": {
            "standing": {"code": "summary.lost", "values": {"points": 31}},
            "causes": {"code": "summary.only_bad_luck", "values": {}},
        },
    }
