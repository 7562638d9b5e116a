"""Which reason is given, in positions where an easier one would be false or beside the point."""

import json
import pickle
from dataclasses import asdict

import pytest

from mexican_train import ask_oracle
from mexican_train.oracle.advice import Advice, RankedMove
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.explaining import plans
from mexican_train.oracle.explaining.position import position_of
from mexican_train.oracle.explaining.weighing import differences
from mexican_train.oracle.reasons import explained, plan_after, why_not
from tests.support import NAMES, game_of, random_turns

OTHER = "5-5 4-4 0-0 5-0 4-0"
FIRST_PLAYS = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
DELUXE = {"preset": "deluxe", "moves": FIRST_PLAYS}


def ranked(game, *moves, evidence=None):
    """The reasons for seat 0's moves, if they were ranked in this order."""
    moves = [RankedMove(f"0 plays {move}", 5 * n, 0.1, 0.2, 1) for n, move in enumerate(moves)]
    assert {each.move for each in moves} <= set(game.legal_moves)
    advice = Advice(0, 1, 1, moves, 0, [], {})
    return explained(advice, evidence or read_evidence(game.view()), NAMES)


def whys(game, *moves):
    return [each.why for each in ranked(game, *moves).moves]


@pytest.mark.parametrize(("preset", "piece"), [("classic", "locomotive"), ("deluxe", "marker")])
@pytest.mark.parametrize(("last", "is_covered"), [("3-3", False), ("10-3", True)])
def test_a_double_closes_your_train_only_if_you_can_cover_it(preset, piece, last, is_covered):
    """Ada had no cover for the 9-9, so her train, which ends in 10, has its locomotive on."""
    game = game_of(
        f"12-12 12-10 12-7 10-10 7-6 4-4 {last}",
        "12-9 9-9 8-8 8-2 2-2 1-1 5-5",
        boneyard="0-0 4-3 9-1",
        moves="0 plays 12-10 on 0, 1 plays 12-9 on 1, 0 plays 12-7 on mexican, 1 plays 9-9 on 1, "
        "1 draws, 1 passes, 0 draws, 0 passes, 1 draws, 1 plays 9-1 on 1",
        top=12,
        preset=preset,
        locomotive_off="own_train",
        mexican_opens="always",
    )
    moves = "0 plays 10-10 on 0", "0 plays 7-6 on mexican"
    assert set(moves) <= set(game.legal_moves)
    found = differences(position_of(read_evidence(game.view())), *moves, NAMES)
    assert any(f"takes your {piece} off" in each.merit() for each, _ in found) == is_covered


def test_a_double_with_no_cover_is_blamed_for_that():
    game = game_of("6-6 6-1 1-1 6-0 3-3", "6-5 5-4 4-4 5-0 4-0", moves=FIRST_PLAYS)
    assert whys(game, "6-0 on mexican", "1-1 on 0")[1] == (
        "It is a double that you have nothing to cover with, so you must draw."
    )


def test_a_trades_gift_is_no_part_of_the_chain_that_it_leaves():
    game = game_of("6-6 6-1 1-2 2-3 3-4 trade", "6-5 5-4 4-4 5-0 4-0 5-5", **DELUXE)
    trade = "trade with 1 giving 4-3"
    best, worse = ranked(game, trade, "trade with 1 giving 2-1").moves
    assert (best.chain, worse.chain) == (["1-2", "2-3"], [])
    assert best.why.startswith("It leaves you a chain of 2 for your own train")
    assert worse.why == (
        "It cuts your chain from 3 to 0 and strands the 3-2, while the best move leaves a "
        "chain of 2."
    )
    plan = plan_after(read_evidence(game.view()), f"0 plays {trade} taking 5-5")
    assert (plan.chain, plan.spares) == (["1-2", "2-3"], [])


@pytest.mark.parametrize(("doubles", "duty"), [("cover", "cover"), ("free", "match")])
def test_a_doubles_last_cover_counts_for_more_than_a_pip(doubles, duty):
    game = game_of("6-6 6-5 6-4 4-4 1-0", "5-5 3-3 0-0 5-0 4-0", doubles=doubles)
    assert whys(game, "6-5 on mexican", "6-4 on mexican") == [
        f"It keeps the 6-4, your only {duty} for the 4-4.",
        f"It parts with the 6-4, your only {duty} for the 4-4, while the best move keeps both.",
    ]


@pytest.mark.parametrize(
    ("gift", "why"),
    [
        ("5-2", "It trades the 5-2 to Rosa, who could then go out with it as the trains stand."),
        ("skip", "It trades your Skip to Rosa, who could then go out with it as the trains stand."),
        ("4-2", "It gives Rosa the 4-2, which fits two numbers, while the best move gives away"),
    ],
)
def test_a_gift_to_a_player_with_one_domino_is_judged_by_what_they_can_do_with_it(gift, why):
    """Rosa's train ends in 5, and the Mexican Train in 6."""
    game = game_of(
        f"6-1 1-0 3-3 {gift} trade",
        "6-6 6-4 4-4 4-5 2-2",
        moves="1 plays 6-4 on 1, 0 plays 6-1 on 0, 1 plays 4-4 on 1, 1 plays 4-5 on 1",
        preset="deluxe",
    )
    trade = "trade with 1 giving"
    assert whys(game, f"{trade} 3-3", f"{trade} {gift}")[1].startswith(why)


def test_a_heavier_domino_is_measured_against_the_other_and_not_against_the_hand():
    game = game_of("12-12 12-6 12-0 11-5 11-3 10-2", "1-1 2-2 3-3 4-4 5-5 7-7", top=12)
    assert whys(game, "12-6 on mexican", "12-0 on mexican") == [
        "It sheds 18 pips, which is 6 more than the 12-0 on the Mexican Train.",
        "It sheds 12 pips, while the best move sheds 18.",
    ]


def test_the_first_move_is_not_praised_for_its_weight_when_a_worse_one_is_heavier():
    game = game_of("12-12 12-5 12-1 12-9 9-8 8-7", "1-1 2-2 3-3 4-4 5-5 7-7", top=12)
    first, light, heavy = whys(game, "12-5 on mexican", "12-1 on mexican", "12-9 on mexican")
    assert first.startswith("It leaves you a chain of 3 for your own train")
    assert light == "It sheds 13 pips, while the best move sheds 17."
    assert heavy.startswith("It cuts your chain from 3 to 1 and strands the 9-8 and 8-7,")


def test_of_two_true_reasons_the_one_that_is_worth_more_is_given():
    game = game_of("6-6 6-3 6-2 3-1 1-1 1-4 4-4", "5-5 0-0 5-0 4-0 2-2 5-2 2-0")
    assert whys(game, "6-3 on 0", "6-2 on 0")[1].startswith("It cuts your chain from 5 to 0")


@pytest.mark.parametrize(("options", "unit"), [({}, "pips"), ({"blank": 1}, "points")])
def test_a_reason_counts_in_the_unit_of_the_rules(options, unit):
    game = game_of("6-6 6-5 6-1 3-3 2-3", OTHER, **options)
    assert whys(game, "6-5 on mexican", "6-1 on mexican")[1] == (
        f"It sheds 7 {unit}, while the best move sheds 11."
    )


def test_where_nothing_plain_tells_two_moves_apart_only_the_advice_gives_a_figure():
    advice = ranked(game_of("6-6 6-2 6-1 3-3 4-3", OTHER), "6-1 on mexican", "6-2 on mexican")
    assert [each.why for each in advice.moves] == [None, None]
    assert advice.why == "It leaves you 5.0 fewer pips than the next best, on average."


@pytest.mark.parametrize(
    ("out", "error", "kind"), [(1, 0, "missed_out"), (0.999, 0.01, "kept_heavy")]
)
def test_a_way_out_is_called_sure_only_when_the_search_proved_it(out, error, kind):
    evidence = read_evidence(game_of("6-6 6-5 6-1 3-3 2-3", OTHER).view())
    better = RankedMove("0 plays 6-5 on mexican", 0, error, out, 1)
    played = RankedMove("0 plays 6-1 on mexican", 9, 0.1, 0.5, 1)
    assert why_not(evidence, NAMES, played, better).kind == kind


def test_chains_are_solved_only_when_they_are_read_and_once_for_a_search(monkeypatch):
    solved, solve = [], plans.longest_chain
    monkeypatch.setattr(plans, "longest_chain", lambda *args: solved.append(1) or solve(*args))
    game = game_of("6-6 6-1 1-2 2-3 3-4 trade", "6-5 5-4 4-4 5-0 4-0 5-5", **DELUXE)
    evidence = read_evidence(game.view())
    moves = [move.removeprefix("0 plays ") for move in game.legal_moves]
    advice, counts = ranked(game, *moves, evidence=evidence), [len(solved)]
    for each in (advice, ranked(game, *moves, evidence=evidence)):
        asdict(each)
        counts.append(len(solved))
    assert counts[0] < counts[1] == counts[2]


def test_a_ranked_move_is_plain_data_however_it_is_read():
    def asked():
        return ask_oracle(game_of("6-6 6-5 6-1 1-2 2-3", OTHER).view(), playouts=50, seed=1).moves

    last = asked()[-1]
    assert (type(last.chain), bool(last.why)) == (list, True)
    assert pickle.loads(pickle.dumps(asked()[-1])) == last == asked()[-1]
    assert json.dumps(vars(asked()[-1])) == json.dumps(asdict(asked()[-1]))
    assert hash(asked()[-1]) == hash(last)


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
def test_the_advice_always_comes_with_one_sentence(preset):
    for game in random_turns(3, {"preset": preset, "set": 6, "rounds": 1}, seed=4):
        sentence = ask_oracle(game.view(), playouts=12, seed=1, threads=1).why
        assert sentence[0].isupper()
        assert sentence.endswith(".")
        assert ". " not in sentence


@pytest.mark.parametrize("price", [50, 1000])
def test_the_double_blanks_price_is_the_reason_to_be_rid_of_it(price):
    moves = "0 plays 6-1 on 0, 1 plays 6-0 on mexican"
    game = game_of(
        "6-6 6-1 1-2 0-0 0-3 2-4", "6-0 5-5 4-4 5-3 3-3 5-4", moves=moves, double_blank=price
    )
    assert f"costs {price} " in whys(game, "0-0 on mexican", "1-2 on 0")[1]
