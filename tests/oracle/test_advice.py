import json
import pickle
import re
from dataclasses import asdict, replace
from statistics import mean, stdev

import numpy as np
import pytest

from mexican_train import BadInputError, Game, ask_oracle
from mexican_train.kernel.layout.results import UNIT
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.outcomes import Measure
from mexican_train.oracle.search import Search
from mexican_train.oracle.tally import Tally
from mexican_train.oracle.wording import proofs_in_words
from mexican_train.rules.messages import wording_of
from tests.support import NAMES, game_of, random_turns, recorded


def advice_on(game, **options):
    return replace(ask_oracle(game.view(), **{"playouts": 600, "seed": 5, **options}), seconds=0)


@pytest.fixture(scope="module")
def choice():
    turns = random_turns(4, {}, seed=3)
    return next(
        game for game in turns if len(game.view()["moves"]) > 20 and len(game.legal_moves) > 2
    )


def test_every_legal_move_is_played_out_as_often_as_asked_and_ranked(choice):
    advice = advice_on(choice, playouts=777)
    assert sorted(ranked.move for ranked in advice.moves) == sorted(choice.legal_moves)
    assert {ranked.playouts for ranked in advice.moves} == {777}
    assert advice.playouts == 777 * len(advice.moves)
    assert [m.pips for m in advice.moves] == sorted(m.pips for m in advice.moves)


def test_a_seed_gives_one_answer_on_any_number_of_threads(choice):
    one, *others = (advice_on(choice, playouts=3100, threads=threads) for threads in (1, 2, 5))
    assert others == [one, one]
    assert advice_on(choice, playouts=3100, seed=6) != one


def test_two_deals_that_look_the_same_from_the_seat_get_the_same_advice():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    one = game_of("6-6 6-1 1-2 1-3 6-4", "6-5 5-4 3-2 4-4 3-3", boneyard="0-0 2-2", moves=moves)
    other = game_of("1-3 6-4 6-6 1-2 6-1", "0-0 6-5 5-5 2-2 5-0", boneyard="4-4 3-2", moves=moves)
    assert advice_on(one) == advice_on(other)


def moves_ranked(game, seed):
    search = Search(game.view(), seed)
    search.play([20] * 12)
    return search.advice().moves


def test_the_error_is_the_spread_between_seeds(choice):
    runs = [moves_ranked(choice, seed) for seed in range(40)]
    same = [ranked for moves in runs for ranked in moves if ranked.move == choice.legal_moves[0]]
    assert stdev(m.pips for m in same) == pytest.approx(mean(m.error for m in same), rel=0.3)


def test_the_error_takes_in_how_much_the_deals_of_one_batch_resemble_each_other():
    tally, luck = Tally(["a", "b"], np.full(2, 0.01)), np.random.default_rng(1)
    for _ in range(100):
        outcomes = np.zeros((len(Measure), 50, 2), np.int64)
        outcomes[Measure.PIPS] = luck.normal(0, 10 * UNIT) + luck.normal(0, UNIT, (50, 2))
        tally.add(outcomes)
    assert tally.errors(Measure.PIPS) == pytest.approx([1, 1], rel=0.2)
    # What the two moves share cancels out of their difference.
    assert tally.gaps(Measure.PIPS, 0)[1][1] == pytest.approx((2 / 5000) ** 0.5, rel=0.2)


def test_a_certain_way_out_is_found():
    moves = "0 plays 6-1 on 0, 1 plays 6-5 on 1"
    advice = advice_on(game_of("6-6 6-1 1-1 1-2", "6-5 5-4 3-2 4-4", moves=moves))
    assert (advice.best, advice.moves[0].pips, advice.moves[0].out) == ("0 plays 1-1 on 0", 0, 1)
    assert advice.too_close == 0


def test_moves_that_come_to_the_same_are_too_close_to_call():
    assert advice_on(game_of("6-6 6-1", "6-5 3-2")).too_close == 2


def test_a_forced_draw_is_played_out_too():
    (only,) = advice_on(game_of("6-6 1-2 3-3", "6-5 3-2 4-4")).moves
    assert only.move == "0 draws"
    assert 0 < only.out < 1


def test_a_time_limit_ends_the_search_early(choice):
    advice = ask_oracle(choice.view(), playouts=10_000_000, seconds=0.01)
    assert 0 < advice.moves[0].playouts < 10_000_000


def test_the_largest_hands_and_set_are_handled():
    game = Game(NAMES[:2], {"set": 18, "hand_size": 95}, seed=1)
    assert advice_on(game, playouts=20).best in game.legal_moves


def test_proofs_are_put_in_words():
    game = game_of(
        "6-6 6-1 1-2 3-3", "4-4 5-4 3-2 2-2", moves="0 plays 6-1 on mexican, 1 draws, 1 passes"
    )
    (proof,) = advice_on(game).proofs
    assert proof == "Rosa had no 1 or 6 when she drew. She still has none."
    assert wording_of(proof)["values"] == {
        "then": {"code": "proof.she_drew", "values": {"name": "Rosa", "lacked": ["1", "6"]}},
        "now": {"code": "proof.she_has_none", "values": {}},
    }


def test_the_reason_has_a_code_for_the_page_and_is_plain_text_to_a_program():
    advice = advice_on(game_of("6-6 1-2 3-3", "6-5 3-2 4-4"))
    assert wording_of(advice.why) == {"code": "why.only_move", "values": {}}
    assert json.loads(json.dumps(asdict(advice)))["why"] == "It is your only move."
    assert pickle.loads(pickle.dumps(advice)) == advice


@pytest.mark.parametrize("preset", ["classic", "deluxe", "traditional"])
@pytest.mark.parametrize("players", [2, 4, 7])
def test_what_the_proofs_say_of_a_hand_is_true(preset, players):
    said = 0
    for seed in range(10):
        for game in random_turns(players, {"preset": preset, "set": 9}, seed):
            for sentence in proofs_in_words(read_evidence(game.view()), NAMES):
                hand = game.view(NAMES.index(sentence.split()[0]))["hand"]
                assert_true_of(hand, sentence.lower())
                said += 1
    assert said > 30


def assert_true_of(hand, sentence):
    if held := re.search(r"holds the (\S+)", sentence):
        assert held[1] in hand
        return
    lacking, since = re.search(r"had no (.*) when \D*(\d*)", sentence).groups()
    lacked = set(re.findall(r"\d+|wild", lacking.replace("blank", "0")))
    barred = [t for t in hand if lacked & set(t.split("-")) or ("word" in lacking and t.isalpha())]
    assert len(barred) <= int(since or 0)


def test_picks_that_the_seat_did_not_see_change_nothing():
    hands = "6-6 6-1 1-2 1-3", "6-2 trade 4-0 5-5", "6-3 3-4 0-0 1-0"
    start = "0 plays 6-1 on 0, 1 plays trade with 2"
    one, other = (
        game_of(*hands, preset="deluxe", moves=f"{start} {secret}, 2 plays 6-3 on 2")
        for secret in ("giving 4-0 taking 0-0", "giving 5-5 taking 3-4")
    )
    assert advice_on(one) == advice_on(other) == advice_on(one, threads=1)


def test_a_crowd_of_moves_is_narrowed_and_the_leaders_get_the_play_outs():
    game = game_of("12-12 wild 1-2 2-3", "12-5 5-4 3-3 4-4", top=12, word_dominoes=True)
    search = Search(game.view(), seed=1)
    for _ in search.waves(2000):
        search.narrow()
    advice = search.advice()
    assert sorted(ranked.move for ranked in advice.moves) == sorted(game.legal_moves)
    counts = [ranked.playouts for ranked in advice.moves]
    assert counts[:8] == [2000] * 8
    assert counts[7] > counts[8] == counts[12] > counts[13] == counts[-1] > 400
    assert advice.playouts == sum(counts)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"to_move": None}, "round is over"),
        ({"seat": 0}, "seat 0's view"),
        ({"hand": ["99-99"]}, "contradicts"),
        ({"hand": 5}, "wrong type"),
        ({"boneyard": 0}, "contradicts"),
        ({"moves": ["1 plays 6-40 on 1"]}, "contradicts"),
        ({"station_placer": 9}, "contradicts"),
        ({"scores": [[1, 2, 3]]}, "scores don't fit"),
        ({"earlier_rounds": [{"moves": []}]}, "has no 'leftovers'"),
        ({"earlier_rounds": 3}, "wrong type"),
    ],
)
def test_a_view_that_cannot_be_is_refused(change, cause):
    with pytest.raises(BadInputError, match=cause):
        ask_oracle(recorded("proofs-2-players").view() | change)


def test_a_domino_outside_the_set_never_reaches_the_kernel():
    view = game_of("6-6 6-1 1-2 1-3", "6-5 5-4 3-2 4-4").view()
    view |= {"moves": ["0 plays 6-40 on 0", "1 plays 6-5 on 1"], "hand": ["2-1", "3-1"]}
    with pytest.raises(BadInputError, match="contradicts"):
        ask_oracle(view | {"hand_sizes": [2, 3]})


@pytest.mark.parametrize("options", [{"playouts": 0}, {"threads": 0}, {"seconds": float("nan")}])
def test_an_impossible_budget_is_refused(choice, options):
    with pytest.raises(BadInputError, match=next(iter(options))):
        ask_oracle(choice.view(), **options)
