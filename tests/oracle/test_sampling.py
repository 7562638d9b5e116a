import numpy as np
import pytest

from mexican_train import ask_oracle
from mexican_train.kernel import playouts, state
from mexican_train.kernel.coding import code_hidden
from mexican_train.oracle.evidence import read_evidence
from mexican_train.oracle.matching import perfect_matching, usable_choices
from mexican_train.oracle.slots import lay_out_slots
from mexican_train.rules.dominoes import Domino
from tests.oracle.enumeration import exact_holds
from tests.support import random_turns, recorded, stored_record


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
    for seed in range(12):
        for game in random_turns(players, {"set": 6, "hand_size": hand_size}, seed):
            view = game.view()
            unseen = view["boneyard"] + sum(view["hand_sizes"]) - len(view["hand"])
            if unseen <= 9 and len(view["moves"]) % 3 == 0:
                assert_close(ask_oracle(view, playouts=1, seed=seed).holds, exact_holds(view))
                checked += 1
    assert checked >= 5


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_the_true_deal_is_never_ruled_out(players):
    for game in random_turns(players, {}, seed=players):
        slots = lay_out_slots(read_evidence(game.view()))
        owners = {
            str(domino): {slots.owners[slot] for slot in choices}
            for domino, choices in zip(slots.dominoes, slots.choices, strict=True)
        }
        for seat in set(range(players)) - {game.to_move}:
            assert all(seat in owners[domino] for domino in game.view(seat)["hand"])


def test_the_sampler_reaches_deals_that_no_swap_of_two_dominoes_can():
    ring = [[0, 1], [1, 2], [2, 0]]
    hidden = code_hidden([0, 1, 2], [0, 1, 2], [Domino(1, 0), Domino(2, 0), Domino(2, 1)], ring)
    counts = np.zeros((3, state.SEATS), np.int64)
    playouts.count_holders(np.zeros(state.STATE_SIZE, np.int64), hidden, 20_000, counts)
    assert counts[0, :3] / 20_000 == pytest.approx([0.5, 0.5, 0], abs=0.02)


def test_a_slot_that_another_domino_needs_is_no_choice():
    allowed = [0b111, 0b011, 0b001]
    assert usable_choices(allowed, perfect_matching(allowed)) == [[2], [1], [0]]


def test_two_dominoes_cannot_share_one_slot():
    assert perfect_matching([0b001, 0b001, 0b111]) is None
