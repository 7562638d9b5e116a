import random
from itertools import islice, pairwise

import numpy as np
import pytest

from mexican_train import Game, ask_oracle
from mexican_train.kernel import api
from mexican_train.kernel.layout import codes, hidden, state
from mexican_train.kernel.layout.arrays import write
from mexican_train.oracle import dealer
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.hidden import code_matching
from mexican_train.oracle.matching import perfect_matching, usable_choices
from mexican_train.oracle.wording import proofs_in_words
from tests.mixes import random_rules
from tests.oracle.enumeration import count_unseen, exact_holds
from tests.rules.positions import play
from tests.support import NAMES, game_of, random_turns, recorded, stored_record


def assert_close(holds, exact):
    assert holds.keys() == exact.keys()
    for seat, chances in exact.items():
        assert holds[seat] == pytest.approx(chances, abs=0.025)
        for certainty in (0, 1):
            certain = [domino for domino, chance in chances.items() if chance == certainty]
            assert all(holds[seat][domino] == certainty for domino in certain)


@pytest.mark.parametrize("name", ["proofs-2-players", "proofs-3-players"])
def test_holds_match_the_known_chances(name):
    view, known = recorded(name).view(), stored_record(name)["expected"]["holds"]
    assert_close(ask_oracle(view, playouts=20_000, seed=1).holds, known)
    assert_close(exact_holds(view), known)


@pytest.mark.parametrize(("players", "hand_size"), [(2, 5), (3, 5), (3, 9), (4, 5), (4, 7), (5, 4)])
def test_holds_match_exact_enumeration_late_in_random_rounds(players, hand_size):
    checked = 0
    for seed in range(6 * players):
        for game in random_turns(players, {"set": 6, "hand_size": hand_size}, seed):
            view = game.view()
            if count_unseen(view) <= (9 if players == 2 else 6) and len(view["moves"]) % 3 == 0:
                assert_close(ask_oracle(view, playouts=1, seed=seed).holds, exact_holds(view))
                checked += 1
    assert checked >= 5


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "traditional", "hand_size": 8},
        {"preset": "deluxe", "hand_size": 14},
        {"preset": "traditional", "hand_size": 13, "word_dominoes": True},
    ],
    ids=["traditional", "deluxe", "traditional with words"],
)
def test_holds_match_exact_enumeration_under_house_rules(rules):
    checked = 0
    for seed in range(8):
        for game in islice(random_turns(3, {"set": 6, **rules}, seed), 0, None, 2):
            view = game.view()
            unseen_picks = "".join(view["moves"]).count("?")
            if count_unseen(view) <= 4 and unseen_picks <= 2:
                assert_close(ask_oracle(view, playouts=1, seed=seed).holds, exact_holds(view))
                checked += 1
    assert checked >= 5


def a_double_was_passed_over(view):
    evidence = read_evidence(view)
    return set(evidence.public.start.passed_over(evidence.public.rules)) & set(evidence.unseen)


def the_station_was_drawn(view):
    return view["station_draws"] and a_double_was_passed_over(view)


def another_drew_twice(view):
    others = {f"{seat} draws" for seat in range(3) if seat != view["seat"]}
    return any(one == other and one in others for one, other in pairwise(view["moves"]))


@pytest.mark.parametrize(
    ("players", "rules", "has_proof"),
    [
        (3, {"station": "highest", "hand_size": 8}, a_double_was_passed_over),
        (2, {"station": "highest", "hand_size": 8}, the_station_was_drawn),
        (3, {"draws": "until_play", "hand_size": 4}, another_drew_twice),
        (
            2,
            {"draws": "until_play", "opening": "chain", "last_double": "cover"},
            another_drew_twice,
        ),
        (2, {"preset": "deluxe", "draws": "until_play", "hand_size": 14}, another_drew_twice),
        (2, {"preset": "deluxe", "station": "highest", "hand_size": 17}, a_double_was_passed_over),
    ],
)
def test_holds_match_exact_enumeration_with_the_proofs_of_a_start_and_of_many_draws(
    players, rules, has_proof
):
    most_unseen = 9 if players == 2 else 6

    def can_be_counted(view):
        return count_unseen(view) <= most_unseen and has_proof(view)

    rounds = (views for seed in range(200) for views in views_by_round(players, rules, seed))
    found = (next(filter(can_be_counted, views), None) for views in rounds)
    views = list(islice(filter(None, found), 6))
    assert len(views) == 6
    for view in views:
        assert_close(ask_oracle(view, playouts=1, seed=1).holds, exact_holds(view))


def views_by_round(players, rules, seed):
    game, rng = Game(NAMES[:players], {"set": 6, **rules}, seed=seed), random.Random(seed)
    while not game.finished:
        if game.to_move is None:
            game.deal()
        views = []
        while game.to_move is not None:
            views.append(game.view())
            game.play(rng.choice(game.legal_moves))
        yield views


def test_nobody_was_dealt_a_higher_double_than_the_station_but_anyone_may_draw_one():
    hands = "4-4 4-1 1-2", "3-3 6-5 5-1"
    game = game_of(*hands, boneyard="6-1 6-6", station="highest")
    advice = ask_oracle(game.view(), playouts=1, seed=1)
    assert (advice.holds["1"]["6-6"], advice.holds["1"]["5-5"]) == (0, 0)
    assert advice.holds["1"]["2-2"] == pytest.approx(3 / 23, abs=0.01)
    assert advice.proofs == [
        "Nobody began the round with the 6-6 or 5-5, or it would have been the station."
    ]
    drawn = ask_oracle(play(game, "0 plays 4-1 on 0, 1 draws, 1 passes").view(), playouts=1, seed=1)
    assert drawn.holds["1"]["6-6"] > 0


def test_after_drawing_for_the_highest_double_nobody_holds_any_double():
    game = game_of("4-1 1-2", "6-5 5-1", boneyard="6-1 3-1 2-2", station="highest")
    holds = ask_oracle(game.view(), playouts=1, seed=1).holds["1"]
    assert {tile for tile, chance in holds.items() if not chance} == {
        f"{number}-{number}" for number in (0, 1, 3, 4, 5, 6)
    }


def test_each_draw_but_the_first_proves_the_one_before_it_a_misfit():
    moves = "0 plays 6-1 on 0, 1 draws, 1 draws, 1 draws, 1 plays 6-2 on 1"
    game = game_of(
        "6-6 6-1 1-2", "5-4 4-3 3-2", boneyard="5-0 4-0 6-2", moves=moves, draws="until_play"
    )
    advice = ask_oracle(game.view(), playouts=1, seed=1)
    assert not any(chance for tile, chance in advice.holds["1"].items() if "6" in tile)
    assert advice.proofs == ["Rosa had no 6 when she drew. She still has none."]


@pytest.mark.parametrize("seed", range(6))
def test_whoever_is_said_to_have_none_of_a_number_has_none(seed):
    rng, said = random.Random(seed), 0
    rules = random_rules(rng, 3, set=9, draws=["one", "until_play"][seed % 2], hand_size=5)
    for game in random_turns(3, rules, seed):
        for proof in proofs_in_words(read_evidence(game.view(0), any_turn=True), NAMES):
            if proof.endswith("none."):
                then = proof.values["then"].values
                hand = game.view(NAMES.index(then["name"]))["hand"]
                held = {half for tile in hand for half in tile.split("-")}
                assert not held & {number.replace("blank", "0") for number in then["lacked"]}
                said += 1
    assert said


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_the_true_deal_is_never_ruled_out(players, monkeypatch):
    monkeypatch.setattr(dealer, "HOLDS_DEALS", 2000)
    mixes = [
        {},
        {"preset": "deluxe"},
        random_rules(random.Random(players), players, set=9, word_dominoes=True),
        {"set": 9, "station": "highest", "draws": "until_play", "word_dominoes": players % 2 == 1},
    ]
    for rules in mixes:
        for game in islice(random_turns(players, rules, seed=players), 0, None, 5):
            holds = ask_oracle(game.view(), playouts=1, seed=1).holds
            for seat, chances in holds.items():
                hand = game.view(int(seat))["hand"]
                assert all(chances[tile] > 0 for tile in hand)
                assert all(tile in hand for tile, chance in chances.items() if chance == 1)


STARTED = "0 plays 6-1 on 0, 1 plays 6-2 on 1, 2 plays 6-3 on 2"
TRADED = f"{STARTED}, 0 plays trade with 1 giving 5-5 taking 4-0"
HANDS = "6-6 6-1 trade 5-5 1-1", "6-2 4-0 derail 2-3 2-5", "6-3 3-4 0-0 1-0 3-5"


def test_the_oracle_remembers_where_your_gift_went():
    moves = f"{TRADED}, 1 plays 2-3 on 1, 2 plays 3-4 on 2"
    advice = ask_oracle(game_of(*HANDS, preset="deluxe", moves=moves).view(), playouts=1, seed=1)
    assert (advice.holds["1"]["5-5"], advice.holds["2"]["5-5"]) == (1, 0)
    assert advice.proofs == ["Rosa holds the 5-5 that you had."]


def test_after_a_derail_your_gift_may_have_moved_on():
    moves = f"{TRADED}, 1 plays derail taking 0-0 1-1 2-3, 2 plays 3-4 on 2"
    holds = ask_oracle(
        game_of(*HANDS, preset="deluxe", moves=moves).view(), playouts=1, seed=1
    ).holds
    # One pick in three takes it, and leaves three slots, not four, that the 3-4 could have been in.
    assert (holds["1"]["5-5"], holds["2"]["5-5"]) == pytest.approx((8 / 11, 3 / 11), abs=0.02)
    assert holds["1"]["1-1"] == 1


def test_a_player_who_stops_a_chain_early_is_known_to_hold_its_next_number():
    moves = "0 plays 6-1 on 0, 0 stops"
    view = game_of("6-1 1-2", "6-5 1-3", preset="traditional", moves=moves).view()
    holds = ask_oracle(view, playouts=1, seed=1).holds["0"]
    assert {tile for tile, chance in holds.items() if chance} == {"1-0", "1-1", "2-1", "4-1", "5-1"}


def table_of(*rows):
    return np.array([[mark == "1" for mark in row] for row in rows])


def test_the_sampler_reaches_deals_that_no_swap_of_two_dominoes_can():
    ring = hidden.blank_hidden(3, 3)
    ring[hidden.STILL_HIDDEN] = 3
    code_matching(ring, table_of("110", "011", "101"))
    write(ring, hidden.OWNERS, [0, 1, 2])
    write(ring, hidden.CODES, [0, 1, 2])
    counts = np.zeros((2, 3, codes.MAX_SEATS), np.int64)
    api.count_holders(np.zeros(state.STATE_SIZE, np.int64), ring, 20_000, counts)
    assert counts[0, 0, :3] / 20_000 == pytest.approx([0.5, 0.5, 0], abs=0.02)


def test_a_slot_that_another_domino_needs_is_no_choice():
    allowed = table_of("111", "110", "100")
    usable = usable_choices(allowed, perfect_matching(allowed))
    assert (usable == table_of("001", "010", "100")).all()


def test_two_dominoes_cannot_share_one_slot():
    assert perfect_matching(table_of("100", "100", "111")) is None
